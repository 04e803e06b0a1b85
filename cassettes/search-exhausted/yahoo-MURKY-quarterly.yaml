interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/MURKY?symbol=MURKY&type=quarterlyTotalRevenue,quarterlyOperatingRevenue,quarterlyCostOfRevenue,quarterlyGrossProfit,quarterlyResearchAndDevelopment,quarterlyTotalOperatingIncomeAsReported,quarterlyOperatingIncome,quarterlyTotalUnusualItems,quarterlyInterestExpense,quarterlyNetInterestIncome,quarterlyPretaxIncome,quarterlyTaxProvision,quarterlyNetIncome,quarterlyNetIncomeCommonStockholders,quarterlyDilutedEPS,quarterlyDilutedAverageShares,quarterlyBasicAverageShares,quarterlyOrdinarySharesNumber,quarterlyOperatingCashFlow,quarterlyCapitalExpenditure,quarterlyDepreciationAndAmortization,quarterlyDepreciationAmortizationDepletion,quarterlyReconciledDepreciation,quarterlyAmortizationOfIntangibles,quarterlyAmortizationCashFlow,quarterlyAmortization,quarterlyStockBasedCompensation,quarterlyCommonStockDividendPaid,quarterlyCashDividendsPaid,quarterlyRepurchaseOfCapitalStock,quarterlyCashCashEquivalentsAndShortTermInvestments,quarterlyCashAndCashEquivalents,quarterlyAccountsReceivable,quarterlyInventory,quarterlyCurrentAssets,quarterlyInvestmentinFinancialAssets,quarterlyLongTermEquityInvestment,quarterlyGoodwillAndOtherIntangibleAssets,quarterlyTotalAssets,quarterlyCurrentLiabilities,quarterlyTotalLiabilitiesNetMinorityInterest,quarterlyTotalDebt,quarterlyCapitalLeaseObligations,quarterlyStockholdersEquity,quarterlyCommonStockEquity,quarterlyPreferredStockEquity,quarterlyPreferredStock,quarterlyMinorityInterest,quarterlyRetainedEarnings&period1=1483142400&period2=1773439200
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1c227bRhD9Fz2vgr2Qe8mbayeF0SQO7KRAUeSBltY2UYpUScqJG+TfO5QSmxw5
        JCRyFn1ogCDOgTVHy50zuzOzy6+zOl35ypepr2Yvv85KX22yevbyz6+zla+TBqoeVtdFBtDs7cfL
        3/6YfWKz+mHtG+DvTVLWvswePhR1kl36e59v/OzTt2/ssI9frH2Z1Gl+e7yJ06KqL26O//yvZVFV
        78viJq3h02z3WOpktYbfEkbFmivJORMmUsq43Y+xkJHQux+dcDza/qiNUM0vAMuz1ptnC+NNi+WH
        7ZeYqbczNltsytLnCxjHssE+Xp0BmFQXN2dJ3QCSy2gu5FwJwEu/LsDw8vckg8E205Z8nr3UUlj4
        NvwFZ7ObFRDNtGQAsS3GZ9tnchRzPOeqjzmOhTYd5jhmAE3CrOeK/5zZGse7zJYBNAmz62eWNsLM
        AE3BPDDPSiBmrWCeW8yfDvX+SwgBSbm4O8mXZyChrFivfF4fIaNtIHiU83m+KFb+pLr8Po4xoWFn
        i0CbmIFMn8K4hrs1b8IwgOj1CQ8CqURAVJhIJb36FNoJjZmdmCYm9epTaBU5zAwQvT6FU6arT+EY
        QCP0uZXVx3xTbZLsvPar6gglnefwD+jm1Ze1zysKJWEGOiU5jpyKARJAR3S8/Sqi4+3XEBnvuPk9
        WD/vfP3DOR/XkUNtvC/hl7+QLUMd83TK0dzuxWMeYo8oIrxrEVF310KmnpgLtPrFDKAA+omiSOEx
        AxRAQSbSFu81ABqzBiVfIIO5T6u0yAn8v2OezP9VrLqbAsUAofd+JSRHvIDQ+75SXCJeQOg9Xwlj
        8HjNJPngwPxaJDjFbFtvx60cRCH/yTZdvJdx1J0IIRlAAeK94BrFe8EAChDvheEWMwMUIN4LqTVm
        BihAvFdaxl1mxQCawvNPi9WqyK/qYvHXXZEtfVlRauEZtv/V8b86/mvqOEuzDfC8en9FIIaWcTLf
        5y+U+PE0mp8JnZ2/kOaJShpC7wbzrkXlCN0ZzNsWlSX0X5gf1ZorNcJhT+59mdz6q7sEkmE61+3S
        kDlxxB3a30acuYk2uL0+HXFrFGYGiD6AAzNatBrmiRatXo8HZrn3tAGiD+ARN26P2bRL5wfr4Zek
        ShdYDQd3J8plmiflw87Au83q2pcULYrnaAhFFeu9hw1QCFHFSu8xqwAVVmBGNaKGOUSNKOKR3ZMz
        QCFEFaEOScPc7pAcLKrHXtppUt29zorPlP26Rw4yJUjhUJCXgrmJgnx/fmAVR/mBZQDRK0FyjYK8
        5LBXDlAzklwgDQKzmEaDA/Os8MkJqbonJw5WwmmyTusk27bClmm9KSkKSM+QkGlh7iLZjVNzxwCi
        18LcKi26zKAFLei1MLdOKMwMEL0W5hYXMoHZhugczF2Mn7aD1V+MyZX9uvSLFIJ2kZ/ky5MV0Kb/
        bP9LkYH0sJGpw8RR96EZBgi9NrS23WKOZoDQKwOeOx4vIPS6MNzEiBcQelUYjbZKhulRO6WOl7Zc
        FPDMf1fG4ae4FkW+SDO/bFs/wlD7C13cnOd1kt+m19lRKVLbVmtXOMbMER/f1pMh5fPL02LVnE6h
        ij4/IaIrYVuLKpsMkBBHygw6y8YACVC+NhZ11BkgAYrXRjvMq4McJhP4OQMyZmP61F85S+/TJewc
        3yfpMUczGzX/MFF9tzH9Dhdz0G1wlUEtmbmCOZ4m5erf4ColHGYGKMAGV8XIvYA5FgGSPRiz5Xtj
        tgGSvXnE0Z5pDnNsxxyNufTrTbm4g6h/cfM9J9sKjEAQP6Wi04WMOfJOyQAKoAspcfolmZwo/erX
        hVSRxMwABdCFlPH+mOMQiZ80qEkKzGZUk7SJ3s3fV39v0vsk83ldQUZ2dQfsH3y5Os/vQRnNTQOK
        TtQB5HQFRK4MCjYAwY5lmhStVz2SW+Ec4rYMsABFRBHxuLuYAsQAC1BGFA4nxQBNlRYPzLfUjYQ6
        3FJDtOQjVQSei3z5mBxqsSg28FHIEz2YgYSOQHbPkJDJyxmHjnM6w1yI85zOWdf1MZAVQPTSImXu
        FRYl88A8DzIfLKom/Od1UT6Q3IP5YZvurqdzMbrr6RhA9J4P40XMRjA1EfNQzZGOub/qSMg8UHcc
        ZD58Odl+q/qkqjzNvqtjn+4kvxEalYIAgmU+QHcWnkoUY27Homm26QMn+i0wd4MhQEyFOMEJi61D
        eRFAzE2TGA3MtzMGbSkBYiYec6/yKQlI89dpnuSLNMkelXGotTdFftukFs0urW7ZPuZ1BEWx/Jxm
        Gez7Luo7Xz7V4I/+dts7pGSqb1un67LpKMZ9GB2xeJpbvQPrnlH4+jZAk93f7l/5rNASjdtCrJPT
        jLt/7bOO416fBd5pun0D891oHvX7tpofVZTYrU9v0uQ6zdI6JTkG+wwJ4S0GI1AtFSAmpimmDrSB
        pItQ7RogFoUoXhNz97eDSLmH5nuY+/DbnU38brnrO1+/TfOi3C5ku5vTVKvGACtdcU7vbue2izWw
        mgAWoDin4Q8qzmnN9DQtxYHiHC13f3GOlHtovoe5j9PNmb8mU8fWNt3aEUtcsASoW7AkWztouQfe
        CUDK3b92kHKPn+9jz7q+8U1X8jpLb7dnXmh6Os8zER6vUfhxNeewQ6iDkrlfG5TM/cogZB47zwer
        on2FeVcRoDpu1iUh0wIECYH2nU3cEBPtt/vfMMiNkgpxGwZYgHcMisjprnMAxAAL8JZBKRW6jAUQ
        U9PcxhqYb0j70bWIuMn6x92LeDp+9iiKI97EdONheMspzRxh4JkE6fCTQ3WS5n75KinzNL+lWDP3
        KAhfrhMLgUq0zYtARYAzdKAIG6NX+4BIAAtQkjeCozJV04rg8TTncPtL8sY6dPUAIOamuXww9LId
        GxncirAMsHaAAF8ElRXl7GW+ybJv3/4FmK0kh3NYAAA=
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
