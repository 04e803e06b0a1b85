interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/QUILL?symbol=QUILL&type=EQ2CG_12M,EQ4P8_12M,EQAFC_12M,EQEZO_12M,annualTotalRevenue,annualCostOfRevenue,annualGrossProfit,annualResearchAndDevelopment,annualTotalOperatingIncomeAsReported,annualOperatingIncome,annualTotalUnusualItems,annualInterestExpense,annualNetInterestIncome,annualNonInterestExpense,annualOperatingExpense,annualCreditLossesProvision,annualTotalPremiumsEarned,annualPretaxIncome,annualTaxProvision,annualNetIncome,annualNetIncomeCommonStockholders,annualNetIncomeDiscontinuousOperations,annualDilutedEPS,annualOperatingCashFlow,annualCapitalExpenditure,annualPurchaseOfBusiness,annualDepreciationAndAmortization,annualDepreciationAmortizationDepletion,annualReconciledDepreciation,annualAmortizationOfIntangibles,annualAmortizationCashFlow,annualAmortization,annualStockBasedCompensation,annualCommonStockDividendPaid,annualCashDividendsPaid,annualRepurchaseOfCapitalStock,annualCashCashEquivalentsAndShortTermInvestments,annualCashAndCashEquivalents,annualAccountsReceivable,annualInventory,annualCurrentAssets,annualInvestmentinFinancialAssets,annualLongTermEquityInvestment,annualGoodwillAndOtherIntangibleAssets,annualTotalAssets,annualCurrentLiabilities,annualTotalLiabilitiesNetMinorityInterest,annualTotalDebt,annualCapitalLeaseObligations,annualCurrentCapitalLeaseObligation,annualStockholdersEquity,annualCommonStockEquity,annualPreferredStockEquity,annualPreferredStock,annualTangibleBookValue,annualMinorityInterest,annualRetainedEarnings,annualDilutedAverageShares,annualBasicAverageShares,annualOrdinarySharesNumber,annualSellingGeneralAndAdministration,annualOtherNonInterestExpense,annualOccupancyAndEquipment,annualProfessionalExpenseAndContractServicesExpense,annualDepreciationAndAmortizationInIncomeStatement,annualSpecialIncomeCharges,annualPayablesAndAccruedExpenses,annualPayables,annualCurrentAccruedExpenses,annualCurrentProvisions,annualPensionandOtherPostRetirementBenefitPlansCurrent,annualCurrentDeferredLiabilities,annualCurrentDeferredRevenue,annualLongTermProvisions,annualNonCurrentDeferredLiabilities,annualNonCurrentDeferredTaxesLiabilities,annualNonCurrentDeferredRevenue,annualTradeandOtherPayablesNonCurrent,annualNonCurrentAccruedExpenses,annualEmployeeBenefits,annualNonCurrentPensionAndOtherPostretirementBenefitPlans,annualDerivativeProductLiabilities,annualOtherCurrentLiabilities,annualOtherNonCurrentLiabilities,annualLongTermDebt,annualCurrentDebt&period1=1483142400&period2=1773439200
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cW2/bOBb+L35mCvFOzluapEWATpNp2n3YRbFQbSYRRpa8kpw2W/S/76HsJBbt
        DiuZJLDAPBRwv1b8dDkfz4WH/D7riqVpTVOYdvbb91lj2nXZzX771/fZ0nS5hdrH5Ze6BGj2x6fL
        d+9mn9Gse1wZC1z8Qc7e/huT32eff6DNSF2+XME/YcEynSmVZQgLSRhj/U+ZUa2yzU/KRUZJ/1NI
        TDX8hKFfhrT3sIIbqxcfe7qZBdFsvm4aU80fz+qFBT/dnAOYt1e353lnAZIRfILJCcWAN/aGOrP4
        R16uTf98+dfZb4RKzjKcZdmrDM1ul529DAGIAEU9nM1+/EBT+YmPXyhG9vgBRCQIP/XxK8YJvIEh
        P4AI0AD8zMNPM66ENYgdfooARIAG4Oc+fgrPzpjDDyAC9IX/s72DX1IBu1ahVfA0ZDwV4FdKPj29
        /R3V4l9R/Gxp8Duqdb9iO1zsKC6fJZNXSrxwKRHVal8x8myt8HuUhZ6+OQttoU9DRrRQphimA5kC
        hABLMEljJqTMHHKBAEswQ2PGM8Edco4ASzA9Y0ZpphxymB+zFHMzhq+r3G+OEWBTJuaLf15tzf4X
        L8mrap2XH+suLz+YB1PBnY289qxuu6vbl4sD6e3Q4GGUt6qb/a+AmeSuDSAAEQ9iBcTHTzRVQjj8
        ACJAA+vvID+VNNPu8wOIAA0swYP8TGIltcMPIAI0sAoP8oMJYsocfgARoOOFuDHet03dttdNfVt0
        oXWxO3REVRAilaauVRKJAE2hCqozSrlrlTpDgKZQBZMEc1eVACJAU6gC0gYpXFUAiABNoQpJhcZO
        TIAARIBOVcUHyL7zZn5/Wi3OYV4v69XSVMEF8hOWiFqBz2RvZvdVgaEClkAoBCyVDu0UoP5LxVcJ
        zAeCDI3EThGAJZAIGIZwZiiAkAgyP/n0QcAwM4dcSATYVHH0gdgV3G3eFdXdZTWvl+a0/bBlHxua
        OQOF1pg7fDxxAS8jQ3EBhABLIC6IQoQzCdrARODQidFBckU1HnpAgGD+DZ0YHSLnghCHHCBEgpD7
        xCU452RYMwQIAXaUuD5V6xZ+X3Zm2Y7V02XVGZvFXXxbmaoNrid3+Ih6ElQNLRo8BUAJ1BSR2qel
        iNQ+JUWk9unITz1ORe9N92Soz25l3AB1tS+kaX5t4vVnjVkU3TtIoYxNoh6KtqirSTWT68Ysi/Wy
        vcibarx/hqu7/Fsc5zwYO+JMArfAHM9scyOWxDNTTqjjmSExBCyFZ2aSO7kps/WiIJmp1zMTrhxy
        gJAKQu71zFhj5nhmrJEtW071zPm3XR0GFcJg7HhCkIqSYf1MKgRQAhloLvnwc2iOAEogAq0YHz61
        VgigFMURzIVyKnYQmNpV5QSVESoIdrJ9cKuAHeVWYziCl4HjGT+RUmJnfV1KBFiKiJJq5pSOAUIs
        SOHYG1MynfXLZjvkDIjh6eNLACZh7CgfIISDSN8nAaaIJsPXDhAC7GgJnNXLZV3ddPX8z/u6XJim
        jSaKA1R/y+RvmfxfyOS8aOd1BXnQul6325yorkZXNc6Lcg23fXF9MzkPO8vb+zdl/TVahfGZIGIm
        ozR3kgmAIJ5PURVhgrBsWMAHCAGWIpPRRKhhMAMQRFIhcjh/jRHTbDgnAoQAS5HJMIadpQuAECaT
        qyNn+aro8rIvTCyKbt2Eb4nYZ4gnihOMlbsCabFAC5A+WZxgyohTe7cYBNopUvwTzAgR1KFnBAGY
        QBonmBPtrClaDOkgi4o+cZyAdWaZSy+sx56c5Vyvm/l93pqr29frtqhMO95bmVVj5kXv6k6rxekS
        7rz4b//X0Er7K6p4ktM8w0NPANk8QCn6LTJJhdMElEkEWIpmC0yV22uAKVJBlO4tJhBCmdPoQQgC
        LEkxgQqnOx4gJLLJ9bSB5e6YLeCl6SYUuz8YiDTnRWkWu0OPHWX3Vq5uL6sur+6KL6UZPQnsDrQT
        e04eY+y1fb74GuaxBeSPdgkiyvzzE5aoxXzq1vKRSNLBwjLX0bIskJv1hr9EOHkxeHgRJC32Zqbc
        bXpkPFHHI3gZZ87hYITTp5ydQsp58VAsIDi9zovRS2JWzU/Xt9sBAofPLkHE6FlR6tR7AEI0Sb3n
        BD6mcjb9WAwpFoLeHztnDL6OS88QgEliZwIpJHfoCcwnLMUSGWQJzJW2xYbiHts4uXqOnrdJYC+3
        8K2TP+GJmmbiTLlfC8NkpEJ8rV9IM7nUbqYDvg/AJFKhWlDs0mtwvSEqlH6piE3taZjngUpFiv6U
        E6wplu7L1xRMc3KaaSd5++fiP+viIS9N1bWQwN3cA/1H0ywvqwcQi20IDr6wMII5npx4xqggjnNn
        kMeliOS4Ztrp1QQI6SC9mj4pySzTapjHAYQASyAkRQjhwyAWIARYAhlpgalTytS2jnpMKbO17fOO
        NY9Os+bzeg3XQQZpYAzI9kJL7gBDxBSJEu7sCAEI8SD7QbxLeJJL5Wwjl+ClVIr6DHwM6uwxAAjR
        IHsMvIkSUQQ7S3hEIYKTLOEJKfYWZyQSu4sz46Rl3UDV1c1j+Bbip4EjrmL3p0kMV7GpRJylWCjb
        HCUxJBcKsSCbTbw7XfpzJIbkiiHbeRdfAv0hEkNygJAKskXa20TcnyDhTHs2j5u8OfKsv6nutG1N
        hChsMHjETV+ZZG4DHMxIkgXqgfNvG6YaO4vWGAGIcJIeWLt1XTHp8Nu964Am2SBpK5Z7GyTBGVOS
        ZoOkIHrv/QOINJ0cd73kCEX1pqjyal5AkPOkk1FDvaurO5t22Pite3wZeOw4b+t68bUoSwgHr7p7
        07yU7qfdV987H0f6u0PH9IEQ2eO9E5UUCRSSeN0gl1S6rggBiGQQZ+T1hJIJpV1+AJHSKZwhgSRT
        OwsGIDqmkQ6yZuD1h1gBv+ONEYDAz490ie+K/EtRFl1hYvnFXYZ4GoFYSTkFYICQClL/9VYh4L9Q
        twQC6gyymOVTB7c7AZzFlX4nQIpyHhcEM7ehiiAcpOrvbajKZN81sttQlUm06RqZJIp+Pt8x2Pem
        +72o6qb3Z5tdZFFciIcy5lE0mRTCPYrE9mEIkUI5GHOZOfVY4OfwBWUK8WCsIKnCLr+yB/al0A8m
        WGh3Ywm4dYF0mq0lxJZu3Zia9LXb41R0br7E0Uo/cMStVUT2yxO7RV17wESWouAQldxbzo5J7hNC
        VHKfCn6FfFJn7jtjFza/lMXdc7d8jPbcPZp48lCSOlvRlEQUp1jriUjtk0ZEau86Tzxqnyz81JNS
        jsNGO6krbruLalNxiNIRN2SIefqZZHyvuAUg4kGKW95AjGEhuHv6GoBIBFlR9AZiHD4WdwMhboPQ
        4Kcm/+T0MaL3zgQEEOk0ZwJqIvVecRdApHeLu5Pb5J4lMvbMiFsDz7YINsbo4t229Pe6rv/cvLGR
        AxzI30Y2QnV5UZmFPXSjqO6Cu/C98SP6biWl03oDEJJBOm/8mR7hVLvHKwKIaJAinn/1QGjJXIEB
        iGSQY9G9E4zgQu1NcAAiFWSC808wmunM5de2WWb6utp2N+fpg2nyO3Nznzfj2+tf520xP2qEq2ZR
        VHnzuLn6/Xr5xTTBN4ce4ogYDjDBnGVvez42S7LsjRmT7uYYxpBMsg0OM5pJx0wZ7Zc5E4iUYeJW
        gxiEYUFqQf6dOZq4589SjQidXOO/MWUJPuWtqUBddj3tdLEsqqLtmkkhd78aF+BArfl8vcrhXcEN
        2ZBiNWWR0B5HbFp7zM52d2prbPtYXcGzzbsb0zwUc9NOvMO/2It3WW22w9/Y09Wn3PjNyo5cbg+E
        gNnkbvyEd50/2s4z2+x5Op83a4geNg86eaTROye2PQ/HsW9HeT4xafztA601ge1K8XXddhBPFU3/
        ZV6D2d8W3XWZV+2WaeINnm8j2OFi2TEjTTz+/mmJffobA/mGe6j9wT7m30wbdMSJb+pjky/Ms11s
        rfxl9On3daTJXyxXZf1ozNY4j3hBW9s/3bH95qDtj5/9muIBJrsHA2a2WM+7I75nf2sHl5oneZ7j
        R3pS0HZ5YpqGN5fCv4OF1hAGVuuy/PHjfzTLGmHuawAA
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
