interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/MURKY?symbol=MURKY&type=annualTotalRevenue,annualOperatingRevenue,annualCostOfRevenue,annualGrossProfit,annualResearchAndDevelopment,annualTotalOperatingIncomeAsReported,annualOperatingIncome,annualTotalUnusualItems,annualInterestExpense,annualNetInterestIncome,annualPretaxIncome,annualTaxProvision,annualNetIncome,annualNetIncomeCommonStockholders,annualDilutedEPS,annualDilutedAverageShares,annualBasicAverageShares,annualOrdinarySharesNumber,annualOperatingCashFlow,annualCapitalExpenditure,annualDepreciationAndAmortization,annualDepreciationAmortizationDepletion,annualReconciledDepreciation,annualAmortizationOfIntangibles,annualAmortizationCashFlow,annualAmortization,annualStockBasedCompensation,annualCommonStockDividendPaid,annualCashDividendsPaid,annualRepurchaseOfCapitalStock,annualCashCashEquivalentsAndShortTermInvestments,annualCashAndCashEquivalents,annualAccountsReceivable,annualInventory,annualCurrentAssets,annualInvestmentinFinancialAssets,annualLongTermEquityInvestment,annualGoodwillAndOtherIntangibleAssets,annualTotalAssets,annualCurrentLiabilities,annualTotalLiabilitiesNetMinorityInterest,annualTotalDebt,annualCapitalLeaseObligations,annualStockholdersEquity,annualCommonStockEquity,annualPreferredStockEquity,annualPreferredStock,annualMinorityInterest,annualRetainedEarnings&period1=1483142400&period2=1773439200
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cXW/cuhX8L/tMG+KH+JE3184tjCZxYCcFiiIP8i5tC92VXEnrxA3y3+9IdmyJ
        9i0rhST6cBEE2IwjzkrmHJ45PNT3VVfubGub0rarN99XjW3322715p/fVzvbFT3U3u8u6y2g1fvP
        53/7x+oLWXX3t7YHiqraF9tPdVdsz+2drfZ29eXHDzLj2rNb2xRdWV0vvP64bruzq4UX/7Wp2/Zj
        U1+VHS4lD4+iK3a3+C9UisxkWmcZoVIxIcTwUWXc6OzhI89lxtnwUSrKDT6C4uXQ/cPEbZb15tNA
        v6Ls/Yqs1vumsdX6/rje9ODnixOARXt2dVJ0PcAyRg8oO+AUeGNv66azm78XW9xn/4sqvq7esEzl
        +JZZdpiR1dWuG65SBBgZwGw1PJBl5MxHTo3Isik5NQRYAHLuI2c6Z3RKzjQBFoBc+Mh5ZqhDzjMC
        LAB57iXPBcsd8pwAeyb/MksG59B/0axvjqrNCYS0rW93turmimmIAk9yPq3W9c4eteeP97A4LjwM
        FFqe7vDxJCqZzMXktyUZAZRAoDLTlE2pMwIogTylVE5okJKoIJHBJ06pBVVTak0AJZCm1IoZlxrQ
        UmEOkvpc7Vt8Pu3srp2rotOqs1jRu7ffbm3VBleRO3w8FSnJpiJSBEgCDUUj9ikoGrFPP9GIferx
        Ec/Tzgfb/ZyeT0vIrAE+Nvif3+IsP5Ox46kmzzM+jcI5kgQeIgr7dJNz2j+dMTUngBIoJzeZklNq
        RGAlU6w9mTLcXXEBpVh7kJBOs0JJCaDFa0/xDfblrmzLugo9/Sdjx5v+FAZhOgeR+wBKMP0pnsU0
        9YI3AJRg+lNmzIu7BpRg+lPO1XQOUk4AJZj+lAvBXGpAv7R8xAj9zwPHm/iCGTZ9GHgQgBJMfEGF
        ngZfQQmgBBNfIPpOJ74ArUox8YUS1KFW8BwhqH0TXygpuUsN6Jcn/nG929XVRVev/3VTbze2aaNJ
        4RWqP8Xxpzj+/8RxUm73IHn78SK0FkYjR0yIDjPxtDzic9QM6DCjIy4aNeU5RIrzxEVZ1BznkMoR
        l4ya1BxSNeJSS+fr0Z1timt7cVPADkeauVOOiOGbMqncGAooSfimbjSBxZIh3J03fNNMCpcaUIrw
        nRnhLFoZMSLEouUN35nmwqUGtDR8/6Voy7UrhnnbEs2mrIrm/uHqD/vdpW2C7028xhFRUJl2TFv/
        kIOYNq+gMmWYSw0ohaAyqalLDSiJoHL54q4BJRGUEMalBrRUUE/baMdFe/Pbtv4abZ/uiSDiHgPT
        avp7UQxCSGEMFFVqOhsVJYBS7DPoXE9rxDAFgBIIQVMtptTQH6AEQtCMOSZQM8LY4nLRcXFbdsV2
        2AjblN2+CV43eoUhnhTwM0Gniz4gmLYQq75PDAecM2Mcck6AJZDDAReSM4dcEGAJBAEm47j0ntwE
        sek+SRxg9r0gz4kck890H/a2sesS8buujqrN0Q6s5X+GfwY3If+FKmL7VU650waUE0Apmq+kFA61
        JFKkWDGYUtk0NjBFAKVovFLGydpAbYJkbd62K52Lqfnr283E8lLSeMaOpivwrX2UyMwurnVdrcut
        3YyHnjvK+KucXZ1WXVFdl5fb+U5pPNAoO1w8xtxrh2oyDJ/dHNe7vj0lStz5A5aY7WTa2WAmQFI0
        k0npNHQRIClayQxz2rkIkBSb+cbkLrFJsZeJSTaNrwqLilycmj5vrpyUd+UG6ePHopzdkNlr+Of1
        7eMAgRNclyBifkvh9aazChDMXooyIn4sRP6CHFiK/JZyzbhDzgmwFPktFYy5dy7gu1Koqid3bUVP
        bhZXP87t7b5Z3yD6n1092rNBZqGV8Yc8EQWicz2tvB70VYEUHZcHmhnlUgNKIQ7DXNdrCAtier3S
        MMJZ2EEtgqzsXmGYnL+gBrS8FtLe9H/f/ntf3hVbW3UtLNnFDag/2WZ3Wt1BGP0Jg+BbUTOYI26y
        CuomDoACpQ7eXdfcKCfCAiIqSIT1bsPqTDr7NYCI5Cm2qVjGldNxCoioIC2nXnPIZP/QJ+Tw4/n4
        wMN8EWHuOrN5toFar+s9roM3tBgDPi605F5hiCctrYyzc6Jh/4PsnPiEZThzatWGExakVu2TlZH4
        M6WGE5EhqqE+URlluEONB85DUPskZYx22liRqGmzuBjZB/+qq5v78Idgfg4c3fWPvSjcSpJG/kff
        P6aG809yxhPO32l6wKRnSZoeeu8vXWpAady/Q60o4fly/z98pe6obW2EjGsyeMRKu2FKT10BIKzu
        KQw7p/jNT5MqQARYAhFwIbXT8ASI6CAdTz4ZcEWlY0sAEZnEl3CjlHN0FhBR+eL+n2cDUFa/lVVR
        rUtkMD+FMWuod3V13XuKPjnr7p8Hnv0KgrrefC23W+R6Z92NbZ4r7su+13BkNI7Wx0NHXOqgNKcN
        Q/ZCS9KHIY3OnSNDgJDHpzi3pjhTbuGXI8bxFPUHJUXutAYBIrlIkeupXunTAKsGpS8+vfa4Lr0r
        i8tyW3Zl+LbXVxgi1hRorpy9eUBEBWkM8NYUGB02XcfkjBJgSU6zSTccAAoUDry93kxR7d65IjRI
        d5S3+ZsZQY1DbgiwX3qdwGjCfrDd+7Kqm2EBezgqHWXN8FDG7M/gGXNqQjlSF5ZCNiw3mbNlyvqD
        yEk2TZnk3GlwA0R4kGNO3lKcFMKxq71rE0H8qrcUB8PqlEtY71jlr8nmxF7GEccwcMSVI2duZRLQ
        tDIZsRodkdy7csQk964cMcm9K8f/QL6ovfWd7fcgL7fl9dDmEmH/5nWaiPJ4qKtNdiwITyOOeNT+
        jZpo1F5hxKP2ysJLPU8U4/PKD2WAKN1lU4aoB+sy4Z4xQ7ogUmz6C26GZzMm50h2RQrjLSQybefO
        ZZ9pp6g0IypTJ83vAzWlKYx3zmnmnEjP+/ZlHaLb7EkTc1+7dGVxY5tgY8y9+hVPNLMtqCvKym7e
        Fk1VVtfBV8kX40c0UDKT7rsm4V9kkHYCr4HS5mHzadxybZDJp3hfAmfUOO8XBURMkveL8jynTkAC
        hJiQ4jVsXGvh1JoAETE9B4LZCIXVzepNtd9uf/z4HZ2xgblIWAAA
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
