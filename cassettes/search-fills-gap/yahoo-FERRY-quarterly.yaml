interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/FERRY?symbol=FERRY&type=quarterlyTotalRevenue,quarterlyOperatingRevenue,quarterlyCostOfRevenue,quarterlyGrossProfit,quarterlyResearchAndDevelopment,quarterlyTotalOperatingIncomeAsReported,quarterlyOperatingIncome,quarterlyTotalUnusualItems,quarterlyInterestExpense,quarterlyNetInterestIncome,quarterlyPretaxIncome,quarterlyTaxProvision,quarterlyNetIncome,quarterlyNetIncomeCommonStockholders,quarterlyDilutedEPS,quarterlyDilutedAverageShares,quarterlyBasicAverageShares,quarterlyOrdinarySharesNumber,quarterlyOperatingCashFlow,quarterlyCapitalExpenditure,quarterlyDepreciationAndAmortization,quarterlyDepreciationAmortizationDepletion,quarterlyReconciledDepreciation,quarterlyAmortizationOfIntangibles,quarterlyAmortizationCashFlow,quarterlyAmortization,quarterlyStockBasedCompensation,quarterlyCommonStockDividendPaid,quarterlyCashDividendsPaid,quarterlyRepurchaseOfCapitalStock,quarterlyCashCashEquivalentsAndShortTermInvestments,quarterlyCashAndCashEquivalents,quarterlyCurrentAssets,quarterlyInvestmentinFinancialAssets,quarterlyLongTermEquityInvestment,quarterlyGoodwillAndOtherIntangibleAssets,quarterlyTotalAssets,quarterlyCurrentLiabilities,quarterlyTotalLiabilitiesNetMinorityInterest,quarterlyTotalDebt,quarterlyCapitalLeaseObligations,quarterlyStockholdersEquity,quarterlyCommonStockEquity,quarterlyPreferredStockEquity,quarterlyPreferredStock,quarterlyMinorityInterest,quarterlyRetainedEarnings&period1=1483142400&period2=1773439200
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cTW/buBb9L17TBT9EUuwuL0kfAnSaIukMMHjoQrGVRBhZykhy2k7R/z6HSptI
        TGqPbV3iLWZR1D21eSyS5/J+0V9nXbHK27wp8nb2+uusydt12c1e/+/rbJV3mYfaL6urugQ0e3N6
        cfH77CObdV/ucg/8uc6aLm/KLx/qLisv8vu8Wuezj9++sd0+fn6XN1lXVDf7D3Fct9359f6f/29T
        t+37pr4uOnyaPUxLl63u8C5hlTZcSc6ZsIlS1j281EImwjy8dMLxpH9prFD+DWB5cXQ/t3jeol5+
        6L/ETP0yY7PFumnyaoHnWHrs18sTgFl7fn2SdR6QXCZzIedKAG/yuxoDL3/LSjysX7bs0+y1tMI6
        fAf+irPZ9arzn7KCAWM9yGf9rOzFredcbeSWRgs75paGAZuE28wV/zm3ctzKMbdyDNgk3G4ztzUq
        DbgtAzYF95b11taGc64ts8M5/7irDi5gDLJmcXtULU8gprK+W+VVt4egepPwKOyzalGv8qP24vuT
        HGIkHsYiUGnIQKZUIYT1CzdYOUAMGL1SU6X5mDpVDBC9TlPHjRkzQ6XG0KvUcch0xOw4A0SvUYeN
        psbMsA5WHaDQXli/Vut2nZVnXb5q99DSWYW/oJzTz3d51VJoKWSg05JNEj2WkmWA6JVEyrxRSaTM
        G5VEyXzoOu+spHd592ObPp4pu47xvsGbP5MdSaPhyTTkEiXHcwufERC9hnAg6DGzPw90BA1ZYaQY
        McNXBkSvISudCpglA0SvoZRLOXZWU84AHXIaZZ8R19wXbVFXBPt/NDxd5MStDgIIzgBFOEMSrcbM
        ImGAIpwh2upx8CA0nnmaeG3zGWJ4aMmh+ThniNE8PEMAHXqGEBn/p7HJdj6+Y+CfwjfVQ/+Uaudr
        oeWYWQsGiH7na52acZoE5w0g+p2vTZqO4xBtGCD6nW+ktmPLbyTW+RDL/7g7j+vVqq4uu3rxx21d
        LvOmpdTCC2z/quNfdfy/qeOkKNfgOX1/SSCGweBke5+/subHbPjXhJudv9LJE5VOCHc3hk8HVCnh
        dsbwbkDlCPcvf2X0E5XRB2zYo/u8yW7yy9sMYTHd1h3T0AW2RppxqOUMA0RvwMEs+TNmGSHN6gwW
        IGQGFCHNakQQUnjmaUKKbessns+2kIc49v/J2mIRqmHnmkWzLKqs+fIwwLv16ipvKAoXL9HQiUon
        QfHCaZbEqF2AOVHPmJMIXhGYhXjGLCJki5xW1obMgCKISqugtOmZ1SFe0WOF7Thrb9+U9SfKKt4j
        B13tAUpQY2cZEAMWIXOkECKMlwcQYoRJKs9bckfS6iRIW0nLgEXIHuGhg2Ke8M8co5qHzWZdkLpS
        jgE7QBPH2V3RZWVfKFsW3bqhSCW9QEKminkqROB1AWIihts1N9YlAbexDBi9KuZWmCCMnPuagp1G
        kRtVASLhxDNuYPSqmFsrhQm4LZPCHBI/53dNvihgyOvqqFoerUBc/NX/kyIq2cBGl12SIvBmrGRi
        Im9mc9WN9zMwzHdwBoheI0ZZMT4wjWKA6BViVH9ajpkBRcgupXjqMXPKAE2ljsFmBV7m3zWye+fX
        oq4WRZkvh6PvMdDwC51fn1VdVt0UV+VeAdRwrIHPeMgwe3y8zzYjIMyXx/XK97NQ2aGfENGFclwE
        Hj4DQm+A4D66seWD8+giFP1dkNuGaxAjtW37s3nMKyKYnlQHNi9lOj0kKzKovpwU98US3uT7rNin
        ndOr+ccQ7fcxpvd6Qw46p1fKsAkZ0GRNyJudXgSdQeINEEsmKuZvdnrh82oXcBsGLILTK2zYUTr3
        zc/TtJRuWW+R2qA2CIjZg1o7L/K7dbO4hf0/v/4esfVSI5DGT6noFCISK3QwYwmcvwhtZnPBFQ+5
        4fLyCI1mc9/tHe4UhGYTlZG3KESE2UPPHSV9iP/WYVgoJNMHhYXeovs/p3+ui/uszKuuRbx2eQv+
        D3mzOqvuoRF/Y4GidrUDOZmKUiVs0KsJiNkYzZqpcTronwLEtI5yecAm6fh8BcSARUjBS+3k2G8E
        xIDFSML7NEGQhffJleRAFWHnBnt5Hyeuf8DuqG1zGsWNxqfL4xulXRp0QyJExxqn0/hQm1P5RlkT
        1C9FnyEwMQrGwhitg/5X0BsNZcdI6BunXHBvEfROMTfNzcVtPaFSyzSk9/YU6AEaezoNiupNUWXV
        osjKR6HsOtrburrxZ4yXazcYe5+brnW9/FSUJQzAeXebN08Jmr2/XX8licwIDEcnMwGJTZULAhk4
        pyl24UShzEYTkFinRFC4AD1EIGKULnCM+jtyAT1AxlWEjvAkNVoFTSughwVS0/StbFl7x7V8tvYA
        mRyu/e7H7MPp9bbIroqy6AqShqoXSMhEglA/rHcDilPvNj6YGIcTgBiwCFULWu7NdQtS7i3r/Q+4
        97u/Otiu7/Lul6Kqm/5ce7iNR3WIbGGl8y9h3K0NfQx/5QtoBP/ScWsSE9Jz+JdJBPXQ02/2L6np
        t639P6LfT0Yn+RWZWPqx6SQBb8tPynhaADIz0W8RbOmeoqbfLAly+s2SoKafZO337aR6m/us9lVZ
        3PTVU5pM4MtMhBkKmwTlJUAsiVFeIubekpsg5d6SmKDkPny9d9bH8NLcQyKBqoVhTEJ3bzvVUqTj
        bLhkABnQCD96laY6cc/oQZ24CIUl6SSmXwT0AGFKIzSmS6fhvSYhvf8FqiRC3k46Z41QIb3/eR1x
        SA120OHwqJE9fhTkOscTLqccZo8BXoirdi9Jd1lR5cvTrKmK6obiMH1GQRiHwfFQYZ7fecdjojTX
        ZnvBEQbycMtyHwbyCHdYJLc85WlIbzkDGsFeCMGNDOkBMjPNnYUt9kL4y0Ph5PvrGkCH9gJbE6Kr
        m9nral2W3779DVhw13wjUwAA
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
