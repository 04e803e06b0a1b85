interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/FERRY?symbol=FERRY&type=annualTotalRevenue,annualOperatingRevenue,annualCostOfRevenue,annualGrossProfit,annualResearchAndDevelopment,annualTotalOperatingIncomeAsReported,annualOperatingIncome,annualTotalUnusualItems,annualInterestExpense,annualNetInterestIncome,annualPretaxIncome,annualTaxProvision,annualNetIncome,annualNetIncomeCommonStockholders,annualDilutedEPS,annualDilutedAverageShares,annualBasicAverageShares,annualOrdinarySharesNumber,annualOperatingCashFlow,annualCapitalExpenditure,annualDepreciationAndAmortization,annualDepreciationAmortizationDepletion,annualReconciledDepreciation,annualAmortizationOfIntangibles,annualAmortizationCashFlow,annualAmortization,annualStockBasedCompensation,annualCommonStockDividendPaid,annualCashDividendsPaid,annualRepurchaseOfCapitalStock,annualCashCashEquivalentsAndShortTermInvestments,annualCashAndCashEquivalents,annualAccountsReceivable,annualInventory,annualCurrentAssets,annualInvestmentinFinancialAssets,annualLongTermEquityInvestment,annualGoodwillAndOtherIntangibleAssets,annualTotalAssets,annualCurrentLiabilities,annualTotalLiabilitiesNetMinorityInterest,annualTotalDebt,annualCapitalLeaseObligations,annualStockholdersEquity,annualCommonStockEquity,annualPreferredStockEquity,annualPreferredStock,annualMinorityInterest,annualRetainedEarnings&period1=1483142400&period2=1773439200
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cW0/cSBr9L/1coLpf8sYCWSFlQgSZlVarPJhuA9a6bdZ2k7BR/vucMgm0C2Yd
        O67SPsxDpM4RrtN2f6e+a/nrqiu2eZs3Rd6u3nxdNXm7K7vVm399XW3zLvNQ+7C9qktAq7enFxf/
        XH0iq+7hLvdAVlW7rPxYd1l5kd/n1S5fffr2jUy49vwub7KuqG5mXn9ct9359cyL/97Ubfuhqa+L
        DpeSx0fRZds7/AnTkjpqLaWEacOllP1HQ4Wz9PGjUJoK3n/UhgmHj6B4ubR/mLjNot587OlXjP+2
        Iqv1rmnyav1wXG88+PvlCcCsPb8+yToPcMrZAeMHggFv8ru66fLNP7IS9+l/qOzz6o2xRvqvSA8p
        WV1vQbUCRICRHqSr/oHMI+cj5E4yqdSAHBABtgC5GCN3XFs9JHecAFuAXI6QM0qdZW7AzsDrCNAF
        +NXYzWvqpBzevKYE2DP5p0lKuMAWkDXr26NqcwItlfXdNq+6qXrqN4InRZ9V63qbH7UX3+9h9tbw
        uNDSCg2Xj6dSzpgWQ1sFRIAlUKkwzImhrQAiwBKoVArOKBuQAyLAEqhUMqFkQM4EAZZAovi9NRtu
        joAIsLkS7cX1e7Vr8fmsy7ftVD2dVV0O996dfrnLq3ZxPYXLx9OTdsb7vL1Hqx0BlEBNEanHtBSR
        ekxJEanHdDROPU1F7/Puh6E+uZVJC3xo8Jdf4rikwdrx9MMks2rojwARYCn8Eb6fCvwRhUtQKfyR
        0Nx7pOGuzAmwBCoSUhgdkEtBgCXQEYdZiqE/AkSAzfZH2RfkN/dFW9TV0kIYrB1PCIJxOoziBSOA
        UjgSLc3w59CaAEogAuMMG26pBlsqS+FIjNI8SFcVAZTCkcDyhtuOFgTQLzmSGE7geeGIHoBR2N/Q
        A8AAgCUwfY67N0PZASLAEhg/t1yz4SYMCHF5Cg/AtWVCDMm1JcBSeABQqeDOuYbXZ78sgeN6u62r
        y65e//u2Ljd500YTxStUf8nkL5n8P8vkpCh3oDn9cLm0KvZWjiiCQyafrB+fo9r8oXzi8p+jmvih
        E89cTkS16ENjn7mMjWrAh0I/cwk9116P7vMmu8kvbzMky5Esd8gRz4Ydds2gU6EJoBRdEm2kfkEt
        l0i1R3skWgXeC9RqEec1ZvBOCxE2KIhYpOY83hxhhofUgOZu33/L2mIdimFaI6PZFFXWPDxe/X63
        vcqbxbsZr3HEFBRVL35fukgNZ1RQyrrg91UEUApBKa1fUANKIahHKQ+pAaUQlBLChtSA5grqqfF2
        nLW3b8v6c7TO3hNBxBISF1wOY1VABFgCKUjj+krOfocL6QGwBGJQWhk7DJQBEWAJ5KC0lEYE5BKC
        SJEiKK5d0FgERJycnSIcZ3dFl5V962xTdLtm8arSKwzxRHHAhdVyuGd4DJlzisGUA24Z/FNAD7sE
        mEAYBxx+Iqg1eoxou4R/HJPGgaBMuWHhwGMEYAJx4EFbynX48PG7cz07g87vmnxdYE+vq6Nqc7QF
        b/Hf/r+LJyb/gyrmhAhnYhhZACLAUhSaFBVsaK6ACLAUhSbNrQjKLQiogKUpNFFrAnJYql0iRRrN
        02GFPKhy+Q4sF4vIZM9wgZf5d7FMnApb19W6KPPN/tJTV9n/KufXZ1WXVTfFVTk9j9pfaC92nL3G
        1Gv7qjPSwXxzXG/9kEuUHehPWCJuPlqxYDpNE0AphgEYd8P41TdgXYrwVXAbjiFg21kkgx0dBBAq
        qK0LgQeeZCwNlhZmK6CdveXstWNOivtig+DyQ1ZMHvX0av5xfft9gYXD35AgYvQrBHMiiL8EAZYi
        9jXU0CD2NJQASxH5WmnCwBcxr0kT91raz0QPyCkBliLqRSQRzMIf+EhCzR6vucjvds36Fn7g/Pp7
        8tbLbGll/ClPzPQQ0W7wS3Ef7aaY4DyQeALBLyUNyJOkhkqrIOYDRBRfYmsYFYgSmpuAXBBgKQQi
        lTAseOyK+FH02TWT9tb/O/3PrrjPyrzqWiRsl7cg/5g327PqHhLxpxgWb15NYI4nIumkDPocgIg0
        KVJGZSQLBrkAEbbIJNfo/BrljgVTZJQTYAlEhMTU8OH24XNVYEkq8YYHmTogwtnsKTZvxrDdwJon
        J1Xrdb3DdcgXc6yB3G5pyb3CELGmbxgP/JPfp3gS/yQFIonwyIyPJJZID0bP6yjn1NA/ASLAUpzX
        0Y6F5NoRtgj5mLS8PYaHhXyxen5N37uBqqubh+UP2vxYOHJNIKgJaoWvm6LDK+BHXJCbMyTnLskR
        AW5V0O4ERJRI4V18ZSCcSEdgyhYZSf+Z2gAPyDm2PO5me5f+S3VHbZtHiMIGi8ccAhXU6uC4TJ+s
        AE2gBiYQbwS9TkaEDzgW6XaOCYJJxyQNDzsDJHIRsxw9bK2FckGV3h+eVcQlqdP7eI8HVY3HgI/P
        Pz3wnCMU1duiyqp1gSDnh04mLfWurm582uHjt+7heeHJL0Oo683noiwRDp53t3nzXKif973686px
        pL+/dMQMi1nGbJBiEYD4lyLJkpJqHRx+RIJHNdFJDpxKTZXVLuD3PXSgKeJBY4VTIT9AxKMp/KF0
        VPEX/AAJV7/qEt8V2VVRFl2x/GjtKwzxNKK0sHwoEUAEWIozdJKyoH0EiLAk/SOtFQ+OkgIiPMlR
        Um2UCeZrARGTZMC2bxcO4yFA2Bhmz3f0+/mewb7Pu9+Kqm56f/Z4WDuKCxmhjBhTWuZsMErK+pfH
        2EWmSUdjSut0WOIAv9MLFTlGY0rHGQ/OQjMCkPBFTkOPxpROMGPCmM75Qp5JISFsUUbLMKcASLT8
        NRWd5FdxtNIvHFERcPX+eQRZjp+aW2SadTzLiss/qojI/KOKiMw/qoif4581Vvsu993Nq7K46Udp
        IvSDXqeJqBZtwuYPoETNn6jkozqJST5eiohIPqqQnyCfJo/9U9SP1YMos2xDhog1a6Efh2j3i9YE
        IOnLmNF1wRWjUoX8AAnQJKO0FiGFDfj90DnQFNO0VnFmg3fMEIAEaJJX3DijWTBRSwASoAsMuD1J
        ZOr7oq5z3NtmsTWmXv1KKjVxEqnLiirfnGZNVVQ3i7vPF+vHfPOVVEyGeRdAAjSJ62SUsRe1bGwR
        QFN4T0tN+OZQ5H3IOwbvDo2YdyHKE+H9Ox/liSQz90xJGb5aon/3mBSDLQLGCcHVzepNtSvLb9/+
        AIaXAdcnWQAA
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
