interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/FERRY?symbol=FERRY&type=quarterlyTotalRevenue,quarterlyOperatingRevenue,quarterlyCostOfRevenue,quarterlyGrossProfit,quarterlyResearchAndDevelopment,quarterlyTotalOperatingIncomeAsReported,quarterlyOperatingIncome,quarterlyTotalUnusualItems,quarterlyInterestExpense,quarterlyNetInterestIncome,quarterlyPretaxIncome,quarterlyTaxProvision,quarterlyNetIncome,quarterlyNetIncomeCommonStockholders,quarterlyDilutedEPS,quarterlyDilutedAverageShares,quarterlyBasicAverageShares,quarterlyOrdinarySharesNumber,quarterlyOperatingCashFlow,quarterlyCapitalExpenditure,quarterlyDepreciationAndAmortization,quarterlyDepreciationAmortizationDepletion,quarterlyReconciledDepreciation,quarterlyAmortizationOfIntangibles,quarterlyAmortizationCashFlow,quarterlyAmortization,quarterlyStockBasedCompensation,quarterlyCommonStockDividendPaid,quarterlyCashDividendsPaid,quarterlyRepurchaseOfCapitalStock,quarterlyCashCashEquivalentsAndShortTermInvestments,quarterlyCashAndCashEquivalents,quarterlyAccountsReceivable,quarterlyInventory,quarterlyCurrentAssets,quarterlyInvestmentinFinancialAssets,quarterlyLongTermEquityInvestment,quarterlyGoodwillAndOtherIntangibleAssets,quarterlyTotalAssets,quarterlyCurrentLiabilities,quarterlyTotalLiabilitiesNetMinorityInterest,quarterlyTotalDebt,quarterlyCapitalLeaseObligations,quarterlyStockholdersEquity,quarterlyCommonStockEquity,quarterlyPreferredStockEquity,quarterlyPreferredStock,quarterlyMinorityInterest,quarterlyRetainedEarnings&period1=1483142400&period2=1773439200
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cXW/bOBb9L36mC36IpNi3bJIOAnSaIukssFj0QbGVRFhZykhy2mzR/z6HSpta
        TGrXli4xD/NQ1D21eSyS5/J+0V9mXbHK27wp8nb2+susydt12c1e//fLbJV3mYfah9VVXQKavTm9
        uPjP7CObdQ93uQf+XGdNlzflw4e6y8qL/D6v1vns49evbL+Pn9/lTdYV1c3hQxzXbXd+ffjnf2vq
        tn3f1NdFh0+zx2npstUd3iWs0oYryTkTNlHKuseXWshEmMeXTjie9C+NFcq/ASwvju7nFs9b1MsP
        /ZeYqd9nbLZYN01eLfAcS4/9cXkCMGvPr0+yzgOSy2Qu5FwJ4E1+V2Pg5b+zEg/rly37NHstrbAO
        34G/4mx2ver8p6xgwFgP8lk/Kwdx6zlXW7ml0cIOuaVhwCbhNnPFf86tHLdyyK0cAzYJt9vObY1K
        A27LgE3BvWO9tbXhnGvL7Oacf9xXBxcwBlmzuD2qlicQU1nfrfKqO0BQvUl4EvZZtahX+VF78e1J
        xhiJx7EIVBoykClVCGH9wm2sHCAGjF6pqdJ8SJ0qBohep6njxgyZoVJj6FXqOGQ6YHacAaLXqMNG
        U0NmWAerRii0F9Yf1bpdZ+VZl6/aA7R0VuEvKOf0811etRRaChnotGSTRA+lZBkgeiWRMm9VEinz
        ViVRMo9d572V9C7vvm/TpzNl3zHeN3jzZ7IjaTA8mYZcouRwbuEzAqLXEA4EPWT254GOoCErjBQD
        ZvjKgOg1ZKVTAbNkgOg1lHIph85qyhmgMadR9hlxzX3RFnVFsP8Hw9NFTtzqIIDgDFCEMyTRasgs
        EgYowhmirR4GD0LjmaeJ17afIYaHlhyaj3OGGM3DMwTQ2DOEyPj/GJts5+M7Bv4pfFO96Z9S7Xwt
        tBwya8EA0e98rVMzTJPgvAFEv/O1SdNhHKINA0S/843Udmj5jcQ6j7H8T7vzuF6t6uqyqxf/u63L
        Zd60lFp4ge0fdfyjjr+bOk6Kcg2e0/eXBGLYGJxs7/NX1nyfDf+acLPzVzr5QaUTwt2N4dMNqpRw
        O2N4t0HlCPcvf2X0DyqjR2zYo/u8yW7yy9sMYTHd1h3S0AW2RpphqOUMA0RvwMEs+TNmGSHN6gwW
        IGQGFCHNakQQUnjmaUKKXessns+2kGMc+39lbbEI1bB3zaJZFlXWPDwO8G69usobisLFSzR0otJJ
        ULxwmiUxahdgTtQz5iSCVwRmIZ4xiwjZIqeVtSEzoAii0ioobXpmNcYreqqwHWft7Zuy/kRZxXvi
        oKs9QAlq6CwDYsAiZI4UQoTh8gBCjDBJ5XlH7khanQRpK2kZsAjZIzx0UMwT/pljVPOw2awLUlfK
        MWAjNHGc3RVdVvaFsmXRrRuKVNILJGSqmKdCBF4XICZiuF1zY10ScBvLgNGrYm6FCcLIua8p2GkU
        uVUVIBJOPOMGRq+KubVSmIDbMinMmPg5v2vyRQFDXldH1fJoBeLi//0/KaKSLWx02SUpAm/GSiYm
        8ma2V914PwOb+Q7OANFrxCgrhgemUQwQvUKM6k/LITOgCNmlFE89ZE4ZoKnUsbFZgZf5N43s3/m1
        qKtFUebLzdEPGGjzC51fn1VdVt0UV+VBAdTmWBs+45hhDvh4n21GQJgvj+uV72ehskM/IaIL5bgI
        PHwGhN4AwX10Q8sH59FFKPq7ILcN1yBGatv2Z/OQV0QwPakObF7KdDomK7JRfTkp7oslvMn3WXFI
        O6dX8/ch2m9jTO/1hhx0Tq+UYRMyoMmakLc7vQg6g8QbIJZMVMzf7vTC59Uu4DYMWASnV9iwo3Tu
        m5+naSndsd4itUFtEBCzo1o7L/K7dbO4hf0/v/4WsfVSI5DGT6noFCISK3QwYwmcvwhtZnPBFQ+5
        4fLyCI1mc9/tHe4UhGYTlZF3KESE2UPPHSV9iP/WYVgoJNOjwkJv0f2f0z/XxX1W5lXXIl67vAX/
        h7xZnVX30Ii/sUBRu9qDnExFqRI26NUExGyMZs3UOB30TwFiWke5PGCTdHi+AmLAIqTgpXZy6DcC
        YsBiJOF9miDIwvvkSjJSRdi5wV4+JK5aLOo1PorYMccwCPIIZPcCCZm8EuOEHhprQAwYvbySJOVB
        7hIQ4zFyl8TcW+VFy71jvX+Be295+YOg6urmgeRezfexyTSglBZ86NIDYsDoNeCnRgbcvowvIyQH
        iLm3aoCWe8d6/wL3/kdM/726o7bNaXyxwfh0FV6jtEuDPnkGkAGNUOQ1ypqgs0X0uWMTo5VIGKN1
        cDMC9EbD54tR6jVOueBGO+idYm6aO+27bgtILdOQ3nvaQEceD49xQlG9KaqsWhRZ+SSUfUd7W1c3
        Pvrwjly3MfYhv4FQ18tPRVnCNTzvbvPmR+r+4G/XX1YlMwKbo9O5hDZVLkhxJQwgcxMlubZ7hdYp
        EbooDCATURzDVPrb0wF96s8GFeGuUJIarYJ2RtDDAqlpOhp3rL3jWj5be4BM6glOx7dFdlWURVeQ
        tNq+QEImEmN12AkFKE4nlPFppmGiCRADFqGeTcu9vaJNyr1jvX+Be/+7pN6cb2zXd3n3e1HVTX+u
        Pd7TpjpEdrDS+Zcw7taGPoa/DAw0gn/puDWJCek5/Mskgnro6bf7l9T0u9b+l+gPk9FJfkUmln5s
        OknA2/KTMpwWgMxM9Cs1O/pqqem3S4KcfrskqOknWftDe2zf5r7eeVUWN31fDU2N6GUmwgyFTYLG
        A0AsidF4QMy9IzdByr0jMUHJPX6999bH5nXqx0QCVXPbkITuFz1SLUU6rJNKBpABjfBziGmqE/eM
        HtSJi9ByIJ3E9IuAHiBMaYSCjnQa3msS0vvfJkwi5O2kc9YIFdL7H14TY7pzNnrfnjRywM9FXed4
        wuWUwxwwwAtx1f7NSl1WVPnyNGuqorqhOEyfURDGYXA8VJjnd97xmCjNtd1ecISBPNyy3IeBPMLt
        RsktT3ka0lvOgEawF0JwI0N6gMxMc5tth70Q/lppOPn+Ih/QTXuBrQnR1c3sdbUuy69f/wIUq0tz
        PVkAAA==
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
