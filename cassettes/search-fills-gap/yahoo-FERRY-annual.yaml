interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/FERRY?symbol=FERRY&type=annualTotalRevenue,annualOperatingRevenue,annualCostOfRevenue,annualGrossProfit,annualResearchAndDevelopment,annualTotalOperatingIncomeAsReported,annualOperatingIncome,annualTotalUnusualItems,annualInterestExpense,annualNetInterestIncome,annualPretaxIncome,annualTaxProvision,annualNetIncome,annualNetIncomeCommonStockholders,annualDilutedEPS,annualDilutedAverageShares,annualBasicAverageShares,annualOrdinarySharesNumber,annualOperatingCashFlow,annualCapitalExpenditure,annualDepreciationAndAmortization,annualDepreciationAmortizationDepletion,annualReconciledDepreciation,annualAmortizationOfIntangibles,annualAmortizationCashFlow,annualAmortization,annualStockBasedCompensation,annualCommonStockDividendPaid,annualCashDividendsPaid,annualRepurchaseOfCapitalStock,annualCashCashEquivalentsAndShortTermInvestments,annualCashAndCashEquivalents,annualCurrentAssets,annualInvestmentinFinancialAssets,annualLongTermEquityInvestment,annualGoodwillAndOtherIntangibleAssets,annualTotalAssets,annualCurrentLiabilities,annualTotalLiabilitiesNetMinorityInterest,annualTotalDebt,annualCapitalLeaseObligations,annualStockholdersEquity,annualCommonStockEquity,annualPreferredStockEquity,annualPreferredStock,annualMinorityInterest,annualRetainedEarnings&period1=1483142400&period2=1773439200
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cy27cOBb9l1rTBt+P7Dy2MzCQjgMnPcBgkIVcRdvCqCSPpHLiCfLvfaRK2yXa
        PWopIjGLXgRQDiyeonQP74OX+rZq861vfJ37ZvXm26r2za5oV2/+9W219W3WQc3j9roqAK3enl9d
        /XP1mazax3vfAVlZ7rLiU9VmxZV/8OXOrz5//04m3Ht57+uszcvbmfefVk17eTPz5r/XVdN8qKub
        vMWtZP8o2mx7jz9hWlJHraWUMG24lLK/NFQ4S/eXQmkqeH+pDRMOl6B4OXT3MDHNvNp86ulXjP+y
        Iqv1rq59uX48rTYd+OvHM4BZc3lzlrUdwClnR4wfCQa89vdV3frNP7IC8+xeVPZl9cZYI7ufSI8p
        Wd1sQbUCRICRHqSr/oHMI+cj5E4yqdSAHBABtgC5GCN3XFs9JHecAFuAXI6QM0qdZW7AzsDrCNAF
        +NXY5DV1Ug4nrykB9kz+eZISrrAEZPX67qTcnEFLRXW/9WU7VU/9QvCk6ItyXW39SXP1Yw6zl4b9
        QEsrNBw+nko5Y1oMbRUQAZZApcIwJ4a2AogAS6BSKTijbEAOiABLoFLJhJIBORMEWAKJ4n1rNlwc
        ARFgcyXai+vXctfg+qL122aqni7K1sO9t+df733ZLK6ncPh4etLOdD7v4NFqRwAlUFNE6jEtRaQe
        U1JE6jEdjVNPU9F73/5uqE9uZdIAH2r85dc4Lmkwdjz9MMmsGvojQARYCn+E36cCf0ThElQKfyQ0
        7zzScFXmBFgCFQkpjA7IpSDAEuiIwyzF0B8BIsBm+6PsK/Kbh7zJq3JpIQzGjicEwTgdRvGCEUAp
        HImWZvg6tCaAEojAOMOGS6rBkspSOBKjNA/SVUUApXAksLzhsqMFAfRTjiSGE3geOKIHYBT2N/QA
        MABgCUyfY/ZmKDtABFgC4+eWazZchAEhLk/hAbi2TIghubYEWAoPACoVzJxreH320xI4rbbbqvzY
        Vut/31XFxtdNNFG8QvWXTP6Syf+zTM7yYgea8w8fl1bFwcgRRXDM5JP14zqqzR/LJ67uOqqJHzvx
        zOVEVIs+NvaZy9ioBnws9DOX0HPt9eTB19mt/3iXIVmOZLlDjng27LBqBjsVmgBKsUuijdQvqOUS
        qfboHolWgfcCtVrEeY0ZvNNChBsURCxScx7fHGGGh9SA5i7ff8uafB2KYdpGRr3Jy6x+3N/9fre9
        9vXiuxmvccQUFFUv3i9dpIYzKihlXfB+FQGUQlBK6xfUgFIIai/lITWgFIJSQtiQGtBcQT1tvJ1m
        zd3bovoSbWfviSBiCYkLLoexKiACLIEUpHF9JedwhwvpAbAEYlBaGTsMlAERYAnkoLSURgTkEoJI
        kSIorl2wsQiIODk7RTjN7vM2K/qts03e7urFq0qvMMQTxREXVsvhmtFhyJxTNKYcccvgnwJ62CXA
        BMI44vATQa2xw4i2S/jHMWkcCcqUGxYOOowATCAOPGhLuQ4fPt4717MzaH9f+3WONb0qT8rNyRa8
        +X/7/y6emPwPqpgdIpyJYWQBiABLUWhSVLChuQIiwFIUmjS3Iii3IKAClqbQRK0JyGGpdokUaTRP
        hxXyoMrV7cBysYhMDgwXeOF/iGViV9i6Ktd54TeHQ08d5fCnXN5clG1W3ubXxfQ86nCgg9hx9hhT
        7+2rzkgH/ea02nZNLlFWoD9gibj4aMWC7jRNAKVoBmDcDePXbgPWpQhfBbdhGwKWnUUy2NFGAKGC
        2roQeOBJ2tJgaWG2AtrZS87BdsxZ/pBvEFx+yPLJrZ6dmn+/v/kxwMLhb0gQMfoVgjkRxF+CAEsR
        +xpqaBB7GkqApYh8rTRh4IuY16SJey3te6IH5JQASxH1IpIIeuGPukhCzW6vufL3u3p9Bz9wefMj
        eetltrQy/pAnZnqIaDd4U7yLdlN0cB5JPIHgTUkD8iSpodIqiPkAEcWXWBpGBaKE5iYgFwRYCoFI
        JQwLHrsiXSv67JpJc9f9O//PLn/ICl+2DRK2j3cg/+Tr7UX5AIl0pxgW37yawBxPRNJJGexzACLS
        pEgZlZEsaOQCRNginVyj/WuUOxZ0kVFOgCUQERJTw4fLR5erAktSiTc8yNQBEc5md7F1ZgzbDax5
        cvjWT609aRofQW2DwWM2+whqddAW3TsloAk0xQTsKqhpMyI6w1qkqj0mKyYdkzQ81AaQyEU6YkcP
        1WmhXFCN6Q5JKeKS1GM6XfMget0Lm8/vEn32BXn5Ni+zcp1nxZNOJg31ripvO/fS6bR9fB548qHX
        qtp8yYsCsr9s73z9XJCZ97v6c0lxpH84dERPyixjNnClBCD+pXCmyFC0Dg65wJFTTXSSg0VSU2W1
        C/i7vRKgKc7pGSucCvkBEqAJhC8dVfwFP0DCD/knOta913qXZ9d5kbf58i1UrzDE04jSwvKhRAAR
        YCnOSkjKgjIhIMKS1Ak1MrbgyBAgwpMcGdJGmaCPChAxSRqp+rLwMB4ChIVh9j5ev54fGOx73/6S
        l1Xd+7P9obwoLmSEMmJMaZmzQcsQ6z8SYBfpGhqNKa3TPCi1gN9pwhcptozGlI4zHpx5YwQg4Yuc
        ehuNKR3SNRPGdK5L2EwKCWGJMlqGOQVAouXPqejMX8fRSj9wREXA1WsaWqTouiMW6Voaz7Li8o8q
        IjL/qCIi848q4s/xz2qfeue7KvZ1kd/2W6YR6n6v00RUizZhkQ9QoiJfVPJRncQkHy9FRCQfVcif
        IJ8mj8PTcvvqQZSehSFDxH4FoffNUocdCwQgAZqkX4pRqUJ+gARokpYpi5DCBvxdcyHQFF1TVnFm
        g28JEIAEaJJPGTijWdA5RQASoAs0MjxJZOp3QW485rZZbIypd7+SSk3ccW6zvPSb86wu8/J2cff5
        YvyYXziRiskw7wJIgCZxnYwy9qKWjSUCaArvaakJvxCHvA95x+AbcRHzLkR5Ipy/66I8kaS3kikp
        wyPE/TdmpBgsETBOCK6qV2/KXVF8//4bH3rxAA9TAAA=
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
