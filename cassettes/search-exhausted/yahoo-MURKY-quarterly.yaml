interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/MURKY?symbol=MURKY&type=quarterlyTotalRevenue,quarterlyOperatingRevenue,quarterlyCostOfRevenue,quarterlyGrossProfit,quarterlyResearchAndDevelopment,quarterlyTotalOperatingIncomeAsReported,quarterlyOperatingIncome,quarterlyTotalUnusualItems,quarterlyInterestExpense,quarterlyNetInterestIncome,quarterlyPretaxIncome,quarterlyTaxProvision,quarterlyNetIncome,quarterlyNetIncomeCommonStockholders,quarterlyDilutedEPS,quarterlyDilutedAverageShares,quarterlyBasicAverageShares,quarterlyOrdinarySharesNumber,quarterlyOperatingCashFlow,quarterlyCapitalExpenditure,quarterlyDepreciationAndAmortization,quarterlyDepreciationAmortizationDepletion,quarterlyReconciledDepreciation,quarterlyAmortizationOfIntangibles,quarterlyAmortizationCashFlow,quarterlyAmortization,quarterlyStockBasedCompensation,quarterlyCommonStockDividendPaid,quarterlyCashDividendsPaid,quarterlyRepurchaseOfCapitalStock,quarterlyCashCashEquivalentsAndShortTermInvestments,quarterlyCashAndCashEquivalents,quarterlyCurrentAssets,quarterlyInvestmentinFinancialAssets,quarterlyLongTermEquityInvestment,quarterlyGoodwillAndOtherIntangibleAssets,quarterlyTotalAssets,quarterlyCurrentLiabilities,quarterlyTotalLiabilitiesNetMinorityInterest,quarterlyTotalDebt,quarterlyCapitalLeaseObligations,quarterlyStockholdersEquity,quarterlyCommonStockEquity,quarterlyPreferredStockEquity,quarterlyPreferredStock,quarterlyMinorityInterest,quarterlyRetainedEarnings&period1=1483142400&period2=1773439200
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cXW/bOhL9L36mC35I/OhbNuldBNs2RdIusFj0QbGZRFhZ8pXktN2i/31HdptI
        41SCJQ2xD7dAUfcgnhOSc4ac4UjfF3W68ZUvU18tXn9flL7aZfXi9b+/Lza+Thqo+ra5LTKAFu8+
        Xf/jX4vPbFF/2/oG+HOXlLUvs28fizrJrv2jz3d+8fnHD3ba16+2vkzqNL8fb+K8qOqru/Hf/3tZ
        VNWHsrhLa/g2O0xLnWy28FPCqFhzJTlnwkRKGXf4GAsZCX346ITj0f6jNkI1PwAsL1pv5hbGmxbr
        j/tfYqHeLdhitStLn69gHOsG+3RzAWBSXd1dJHUDSC6jpZBLJQAv/bYAw+t/JhkMtlm25MvitZbC
        wm/DX3G2uNsA0UJLBhDbY3yxn5NRzPGSqz7mOBbadJjjmAE0C7NeKv57Zmsc7zJbBtAszK6fWdoI
        MwM0B/PAOiuBmLWCdW4xfz7V+68hBCTl6uEsX1+AhLJiu/F5PUJG+0DwJOfLfFVs/Fl1/XMcU0LD
        wRaBNjEDmT6FcQ13a92EYQDR6xMmAqlEQFSYSSW9+hTaCY2ZnZgnJvXqU2gVOcwMEL0+hVOmq0/h
        GEAT9LmX1ad8V+2S7LL2m2qEki5z+Ad08+br1ucVhZIwA52SHEdOxQAJoCM63n4V0fH2a4iMd9r6
        nqyf977+5ZxP+8ipNj6U8MNfybahjnk65Whuj+IxD3FGFBE+tYioe2ohU0/MBdr9YgZQAP1EUaTw
        mAEKoCATaYvPGgBN2YOSr5DBPKZVWuQE/t8xT+b/KlbdQ4FigNB7vxKSI15A6H1fKS4RLyD0nq+E
        MXi8ZpZ8cGB9LRKcYratt3E7B1HIf7ZNF+9lHHUXQkgGUIB4L7hG8V4wgALEe2G4xcwABYj3QmqN
        mQEKEO+VlnGXWTGA5vD882KzKfKbulj956HI1r6sKLXwAttf6vhLHf9v6rhIsx3wvPlwQyCGlnEy
        3+evlPg1G81nQmfnr6R5ppKG0LvBvGtROUJ3BvO2RWUJ/RfWR7XWSk1w2LNHXyb3/uYhgWSYznW7
        NGROHHGHzrcRZ26mA26vT0fcGoWZAaIP4MCMNq2GeaZNq9fjgVkezTZA9AE84sYdMZt26fxkPfwt
        qdIVVsPJtxPlOs2T8tvBwPvd5taXFFcUL9EQiirWR5MNUAhRxUofMasAFVZgRjWihjlEjSjikT2S
        M0AhRBWhG5KGuX1DcrKonu7SzpPq4Y+s+EJ5X/fEQaYEKRwK8lIwN1OQ788PrOIoP7AMIHolSK5R
        kJcczsoBakaSC6RBYBbzaHBgnRXunJCq2zlxshLOk21aJ9n+Kmyd1ruSooD0AgmZFpYukt04tXQM
        IHotLK3SossMWtCCXgtL64TCzADRa2FpcSETmG2Im4Oli/FsO9j9xZRc2W9Lv0ohaBf5Wb4+2wBt
        +t/9fykykB42MnWYOOpOmmGA0GtDa9st5mgGCL0yYN7xeAGh14XhJka8gNCrwmh0VDJMTzopdby0
        5aKAZ/6nMk7v4loV+SrN/LptfYSh9i90dXeZ10l+n95mo1Kktq3WqXCKmRFf39eTIeXz6/Ni03Sn
        UEWf3xDRlbCtRZVNBkiIljKDetkYIAHK18aiG3UGSIDitdEO8+ogzWQCzzMgUw6mz/crF+ljuoaT
        44ckHdOa2aj5l4nqp435T7iYg+6Aqwy6klkqWON5Uq7+A65SwmFmgAIccFWM3AuYYxEg2YMxW340
        Zhsg2VtGHJ2ZlrDGdkprzLXf7srVA0T9q7ufOdleYASC+C0VnS5kzJF3SgZQAF1IidMvyeRM6Ve/
        LqSKJGYGKIAupIyPxxyHSPykQZekwGwmXZI20bv5++bPXfqYZD6vK8jIbh6A/aMvN5f5IyijedKA
        4ibqBHK6AiJXBgUbgODEMk+K1qseya1wDnFbBliAIqKIeNzdTAFigAUoIwqHk2KA5kqLB9Zb6kZC
        HW6pIVryiSoCz0W+PObAth9gfVZVnkZxHft0PZxGaJQEAAQLHKAuD7MSxZjbsWieAD3Qy2mBuevY
        ADEVondHOe7QjggQc/NsiQPr7YxBwQQgZuIpT9Q8h/80/yPNk3yVJtmTMk619rbI75tNpdFn3bI9
        5kHUolh/SbMMFH9VP/jyufoy+rfbPz1Epvq2dbr6qo5iXIGD1Cye53mufs0bo/CDewDN9uRef53V
        Ci3RuC3EOjnPuPtrrdZxXOW1wDtPnXdgvRvNo0rvXvOTjqOH/eltmtymWVqnJA1QL5AQ9q8agbJo
        gJiYJ40eKABKF6GqBUAsClG2IObuLwSScg+t9zD3uGdLW+763tfv0rwo9xvZ4Zk5ql1jgJUuLdOH
        57Lax3TYTQALkJZp+IPSMq2ZnqeYPJCW0XL3p2Wk3EPrPcw9TjcX/pZMHXvbdHtHLHGqClA3VSXb
        O2i5B54GJeXu3ztIuaev99gup7e+qUffZun9/raTppr3MhPhxarC09V04IVQByVzvzYomfuVQcg8
        dZ1PVkX74bVDRYCq0aBLQqYFCBICnTubuCFmOm/3v1uKGyUV4jYMsABvlxKR013nAIgBFuD9UlIq
        1IYPEFPz9OEPrDek/aghNm6y/mkdsc+NB0+iGPEOjjsPw1vPaWaEgRcSpNPvjOskzf36TVLmaX5P
        sWceURC+ViEWApVom1fAiQDdE6AIG6OXOoBIAAtQkjeCozJVcxXB43k6sPpL8sY61HQKEHPztJ0O
        vWbBRgZfRVgGWDtAgC+Cyopy8TrfZdmPH/8Dl15oem1SAAA=
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
