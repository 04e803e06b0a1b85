interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/QUILL?symbol=QUILL&type=EQ2CG_3M,EQ4P8_3M,EQAFC_3M,EQEZO_3M,quarterlyTotalRevenue,quarterlyCostOfRevenue,quarterlyGrossProfit,quarterlyResearchAndDevelopment,quarterlyTotalOperatingIncomeAsReported,quarterlyOperatingIncome,quarterlyTotalUnusualItems,quarterlyInterestExpense,quarterlyNetInterestIncome,quarterlyNonInterestExpense,quarterlyOperatingExpense,quarterlyCreditLossesProvision,quarterlyTotalPremiumsEarned,quarterlyPretaxIncome,quarterlyTaxProvision,quarterlyNetIncome,quarterlyNetIncomeCommonStockholders,quarterlyNetIncomeDiscontinuousOperations,quarterlyDilutedEPS,quarterlyOperatingCashFlow,quarterlyCapitalExpenditure,quarterlyPurchaseOfBusiness,quarterlyDepreciationAndAmortization,quarterlyDepreciationAmortizationDepletion,quarterlyReconciledDepreciation,quarterlyAmortizationOfIntangibles,quarterlyAmortizationCashFlow,quarterlyAmortization,quarterlyStockBasedCompensation,quarterlyCommonStockDividendPaid,quarterlyCashDividendsPaid,quarterlyRepurchaseOfCapitalStock,quarterlyCashCashEquivalentsAndShortTermInvestments,quarterlyCashAndCashEquivalents,quarterlyAccountsReceivable,quarterlyInventory,quarterlyCurrentAssets,quarterlyInvestmentinFinancialAssets,quarterlyLongTermEquityInvestment,quarterlyGoodwillAndOtherIntangibleAssets,quarterlyTotalAssets,quarterlyCurrentLiabilities,quarterlyTotalLiabilitiesNetMinorityInterest,quarterlyTotalDebt,quarterlyCapitalLeaseObligations,quarterlyCurrentCapitalLeaseObligation,quarterlyStockholdersEquity,quarterlyCommonStockEquity,quarterlyPreferredStockEquity,quarterlyPreferredStock,quarterlyTangibleBookValue,quarterlyMinorityInterest,quarterlyRetainedEarnings,quarterlyDilutedAverageShares,quarterlyBasicAverageShares,quarterlyOrdinarySharesNumber,quarterlySellingGeneralAndAdministration,quarterlyOtherNonInterestExpense,quarterlyOccupancyAndEquipment,quarterlyProfessionalExpenseAndContractServicesExpense,quarterlyDepreciationAndAmortizationInIncomeStatement,quarterlySpecialIncomeCharges,quarterlyPayablesAndAccruedExpenses,quarterlyPayables,quarterlyCurrentAccruedExpenses,quarterlyCurrentProvisions,quarterlyPensionandOtherPostRetirementBenefitPlansCurrent,quarterlyCurrentDeferredLiabilities,quarterlyCurrentDeferredRevenue,quarterlyLongTermProvisions,quarterlyNonCurrentDeferredLiabilities,quarterlyNonCurrentDeferredTaxesLiabilities,quarterlyNonCurrentDeferredRevenue,quarterlyTradeandOtherPayablesNonCurrent,quarterlyNonCurrentAccruedExpenses,quarterlyEmployeeBenefits,quarterlyNonCurrentPensionAndOtherPostretirementBenefitPlans,quarterlyDerivativeProductLiabilities,quarterlyOtherCurrentLiabilities,quarterlyOtherNonCurrentLiabilities,quarterlyLongTermDebt,quarterlyCurrentDebt&period1=1483142400&period2=1773439200
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cXW/cNhb9L/NMB/wSKfbNsd3AQFq7cbIPuygWygxtC9VIU0njxhvkv/dQM7ZH
        nIkmlkQBC/QhqHsS3yNK9/DeS17y66xOl7ayZWqr2U9fZ6Wt1lk9++k/X2dLWycOqh6Xn4sM0Oy3
        T5fv389+J7P6cWUdcPEbP3v3X/HL7PdvZGOoTpYr/A3TIlJUcEoJ01IIbTY/RoxLpjY/GmaobH5U
        mgn3D2D52aJ7ghUeq1h8bMhmwMhsvi5Lm88fz4qFwz7dnANMqqvb86R2AKdcnjB+Ihjw0j1ObRf/
        SrK1bQaX/DX7KeZxDGZK31Ayu11irDNABBhpQDr79o305I5OqOji1jHTbsw73IAIsFG41Ymg3x+3
        pFJH7XFLSoCNwm06uZnW3HvnTBNgY3B3f2/QMqFa3MZ5nVAv3L879h/yd3kdj+zvW4vB/J2+0fHT
        wN3PAd2bvoEzP1PFLKA3w7zYoRIBnRfmox2qKKCv0jdmZ1RGvMo1T38+G9k1txaDuSaTXLG4JU1A
        BFj4qRhEjO9zAws/FTO8eBcFWtyMAAs/FYOISbHHDSz8VMwkVZx53JQA6zMVX/z7auPvP/gbf66T
        srZl9vixqJPsg32wOZ7t9b9+VlT11e3L748kt+/YH0V8q6Lc+xjCxMa0HQEQATau+A5ya2k8RwBE
        zK4jjCG+Q9ySili2hQ+IABtXfIffOUf26b1zToCNK76D44ZPat0et+AE2OvF9+yr78qiqq7L4jat
        Ayhh13owHUhuYt7ODwERYOF1gPlQx8LzRUWATaADoRT3/UFhMtbhdSB5JCXz3nlEgE2gAxXTqF2L
        ACLABujgA0ropJzfn+aLc0zcWbFa2jyEJL5DFEwdSgnaFodSBFB4bSgeeWWb4iQS4zB3KkNpLtqT
        tNIEUHhdqEh6+bCCKsZJh7u/s+aUtQWpERtYj8SsnWZd4WmTOs3vLvN5sbSn1YctfY/Ey7MVQF0+
        QzBZsYjGEW9nwhElwMILi0UosKTHrQiw8NLCZ4hEO+gAgqwnCDpMcRkbj5sTYOHlBXcTnr4AETFc
        YJ/ydbVOssvaLqsemrrM8R8o6OLLyuZVCE35DME0ZahpL2/iu5pxFjc79RSQt1NLAXk7dRSOd9j3
        fbV+frX1k3M+R5RX2yjyfQn1Dmz9TZyVdpHW71EvWVcxPaRVWuR910auS7tM18vqIinzXpEaBurk
        S7Aw3TIfLkZLPIgXq1CgAJsgRktN/VglwTtOrDoSoyMmpZ+bMBRn4+Qm3TE6EsL4uYkgwCaI0cj7
        mfLyAyT+rMdG0Yueki+7chxbCS3z4ZYKGYvbQhAM+eIEOhC8qQF3mTkBFF4FQgjmjRl+yCbIU+EH
        co9Zy1GYj3xnpf3VSbcYFQ+NsYHCwIvtcDGA0SYE7M4JDPWKHscDu2MAZnxv0xzQWJvmR2IAixmP
        PO6YAJsgBjCjPAEAImoKBTBBpb8rKCiRfBQNnBXLZZHf1MX8j/siW9iyCqmKA2z/6OQfnfwf6OQ8
        reZFjoJoXayrbXFU5H2WN87TbI2Hv7i+GVKWnSXV/c9Z8VfIFcdnjoBrjopFnq+6db9ogjUSJiLO
        vJpCRMitx6kpjqw5ShF5a29KEmBTrDlKxfkeN7Ap1hyNEd731oYAG6DRs2SV1knWLFQs0npdBumA
        2CcJpooTyfytSEBjbUV2q+JEGBq3vxAgVPkTrB6eSPdyvHHDK/k4uwCdqjiRNI6Vx00JsPCqOJF4
        4drjdu97SBvE9bqc3yeVvbp9u67S3Fa9YpVdlXaeNrHuNF+cLvH06f+a/w2gsS62cAsJgkVey5Eg
        boEn/EIC48orbRnhauRmv8NjVl67OcasRuo2715I4Jp6zJwAmmIhgdL2vNbs2w8JPC1/3XFW4Jmt
        +y12f7BIM+dpZhe71nsY2n2gq9vLvE7yu/RzZvtMA7u2dhLPIWZ6/HpTNr7FlLZAGek2JULNQ98h
        CpcFc9cI10qKOGka4cLXqdrrM2MMVeoEDS2Y+7yQhzErOsWeO+dK+cyApqhQI+oXHATQkNz3ZUHl
        PH1IF0hOr5O0z/6Y0/WTiWprY/wk2ucIl0O7tXIvh3aBXU+SQyNVNx63JHKkANudQ4tIep1igDCb
        TNAqBqLY2ylz3PEUO2UoUvyzE65uYYNWfz7Y1XMWvS0AG6kFaaL8DlXAKlNy/41JSfhIp026FSLh
        Kdzjdp4ywdrLidTN8miLWxNgU1SZOvYafR13HE2QAJ9EfG9GjHh7Ruyx9lLduz8Xf67ThySzeV2h
        cru5B/9HWy4v8wdoxLUDh9hWeAV5MBXFnHOvfgQEb5qggIwx0SvvCKub59UEcSbWWtP27AEIpdwE
        ccbAHUzbkwERYBN0fCnW5Oq73IoRYANVBM/1fLlPhTWfF2v8KqpICzMo9wLI7gBJwJMwMWf+qYyY
        cDZBGieVVt5BA0AoUiYojwJzd5+ECcp97CTMce5Xy8sFgrwuyscgrcRPtsOtUNIoVt7SFUWypCbY
        JBMCQ2+n9IDAO0FjfmDuIw1PIbmPrUgf5359iGmeqz6tKhsmF2vZD7hhHCnhd1YQgIjAI1+Wcnjv
        VBilfXqABOgU28baCP92goZajHQ/QffKmWZGUG/bmgAkQCc5sMKb0+FtesUJ0IHhYVMnpPnPaZ7k
        8zTJnoXyWmvvi/zOVR8ukat3bPcw9a4oFn+lWYbU8Kq+t+XLIn7vp2t66YNNArvWg00B3EhjVLvk
        ggtIQ4BOEBGpZMzzQtC6+yrEFD3ANEatI3362LhvNkFcZEI38alFD5BsQlTo0MhifPvIp4/dtx/U
        QrKJXu/T5HOapXVqA4bIXZJgIokUZ7L9mQARYBOckqYagarF7TZ23MGF4PIIzN19Ujoo95Ez8T/A
        3e8w5467/mrrX9K8KJu4tjlgFiqIHGENuBXLlPFPIjfnbcxIZ5G780uuuN8K5HpCeLsZKOCmbGD6
        IzuzgemPffsfou8no3P7OZhYGtvBJKG5bs477bwVQMQ9XnA9BObuFENg7k4lhOUe/r379ui+t26D
        83OW3j23zwdq1N1jCrcDpIXXRh4jGx6pi7x7/yck85Hdn4DMncoIyTz0O/ctOw67bN8Oue3Bqs36
        Q6juuDZJuHRMC2721tsAEjPSelt3Oqa1YVz49Nr1lUxwHRqL+V5WzwjAaeoZFutI8D16HRExzoVs
        R7694dpE/mInQAJ0nJa5Z430uEzi1mKEizHN9FnO264Hvi2KPzZv7/U2DpR0r++TqpM0twt3OUea
        34UI63sU4eYcFak48ktAgAToFHOO0JureNtTnhP9FLdhxczE/tG05ib6eJLDaYYKRf3RA0T+OcV9
        G8ZIs09vJB5hyO7b9szn6YMtkzt7c5+Uvfrw3yZVOh9q5KpcpHlSPm4M/LpefrZliFOkh2hCXozD
        pX+NM4r3KY7MMUl15F+MQ4kep6nviFwl5ZrvcXM9xcU4wmhvJwIQ0qMphAp/8w+SgpsPOkh6Y7MM
        seWdzaEwt+t2ulimeVrVZd+EvNm2G+c+rvl8vUrw0vBYLt9Y9dxTdFcX28rdzbM9zFpZ13lW5Bjk
        vL6x5UM6t1X/5+w4w3eZb47S37hr2Hs+/s3KGc+2t0lgarnrNQdeJ4+ub821i57O5+UaecVmxEOM
        9Tl0se2aGPwMW0PPFy/1GgfInV9sd5uvi6pG1pWWzbd6C1HcpvV1luTVlqz/Y55v0972fttAY/1v
        z3/ash/09qDyUUe3b+9j8sVWYxvt/9Y+lsnCPjvLVgMvBIOebrggLparrHi0duu3w17WVhmnO8oo
        Dyqj14RZpg+YHx8s3G+xntfDvnDzgAe3s/vGrlGMPUlsuw3SW+qb38Y/gfMWyCfzdZZ9+/Y37YFW
        BDJsAAA=
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
