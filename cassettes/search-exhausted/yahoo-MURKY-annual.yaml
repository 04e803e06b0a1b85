interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/MURKY?symbol=MURKY&type=annualTotalRevenue,annualOperatingRevenue,annualCostOfRevenue,annualGrossProfit,annualResearchAndDevelopment,annualTotalOperatingIncomeAsReported,annualOperatingIncome,annualTotalUnusualItems,annualInterestExpense,annualNetInterestIncome,annualPretaxIncome,annualTaxProvision,annualNetIncome,annualNetIncomeCommonStockholders,annualDilutedEPS,annualDilutedAverageShares,annualBasicAverageShares,annualOrdinarySharesNumber,annualOperatingCashFlow,annualCapitalExpenditure,annualDepreciationAndAmortization,annualDepreciationAmortizationDepletion,annualReconciledDepreciation,annualAmortizationOfIntangibles,annualAmortizationCashFlow,annualAmortization,annualStockBasedCompensation,annualCommonStockDividendPaid,annualCashDividendsPaid,annualRepurchaseOfCapitalStock,annualCashCashEquivalentsAndShortTermInvestments,annualCashAndCashEquivalents,annualCurrentAssets,annualInvestmentinFinancialAssets,annualLongTermEquityInvestment,annualGoodwillAndOtherIntangibleAssets,annualTotalAssets,annualCurrentLiabilities,annualTotalLiabilitiesNetMinorityInterest,annualTotalDebt,annualCapitalLeaseObligations,annualStockholdersEquity,annualCommonStockEquity,annualPreferredStockEquity,annualPreferredStock,annualMinorityInterest,annualRetainedEarnings&period1=1483142400&period2=1773439200
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cW0/cSBb+L/1coLpf8sZCskKbhAiSlVarPJjuAqx12z22m4SJ8t/n2BBwFWRq
        7FSV9mEiRWo+cH1t9/nOpc6p/rbqy63tbFvabvXq26q13b7qV6/++221tX0xQN3d9rKpAFq9+3T+
        r/+sPqNVf7ezA1DU9b6oPjZ9UZ3bW1vv7erz9+9oxrVnO9sWfVlfL7z+uOn6s6uFF/+zbbruQ9tc
        lT1ciu4fRV9sd/AnRHJssNYYIyIV5ZyPLxVmRuP7l0xIzOj4UirCDLwEiudLDw8TbrNsNh9H+hWh
        71Zotd63ra3Xd8fNZgA/XZwAWHRnVydFPwAUU3JA6AEjgLd217S93fy7qOA+hw+q+LJ6RbES8C4x
        PsRodbXtx6sUAgyNIF6ND2QZOQ2RE8MxdsmJQYBFIGchcqoFJS451QiwCOQ8RM6wIR45wwiwCOQi
        SC44FR65QIA9kX+eJYNz0H/Rrm+O6s0JCKlqdltb93PFNHqBRzmf1utma4+684d7WOwX7heKLU9/
        +XQSlVQK7nxakiKAMghUYk2oS40RQBnkKaXyXIOUSEXxDCFxSs2Jcqk1AiiDNKVW1PjUAC0V5iip
        T/W+g9envd12c1V0WvcWInr/+uvO1l10FfnLp1ORktQVkUKAZNBQMuKQgpIRh/STjDiknhDxPO28
        t/0P83wMIbMW+NDCX35NE36ctdOpRgjMXC8sIElgMbxwSDeCkeHpTKkZAiiDcoTBSrrU4IGVzBF7
        sDLMj7gA5Yg9kJC6WaEkCKDFsaf4CuXLbdmVTR3b/J2105k/gQLBtUHIfQDKYP4EnoWbekFtAFAG
        8yfUmGd3DVAG8yeMKdcGCUMAZTB/wjinPjVAvxQ+Urj+p4XTGT6nhroPAx4EQBkMnxOuXefLCQIo
        g+Fz8L6u4XOgVTkMnytOPGoFNUcM6pDhcyUl86kB+mXDP26226a+6Jv1/26aamPbLpkUXqD6Wxx/
        i+P/TxwnZbUHktcfLmJrYbJywoToEPPH8Aivk2ZAh5hMuEjSlOcQUpxHLkKT5jiHRE64ZNKk5pCo
        CZdaaq9Ht7Ytru3FTQHlcCLLdTkSum9CpfJ9KEBZ3DfxvQmUWDJGdRd03wRL7lMDlMN9Y8O9oIWR
        4TGCVtB9Y824Tw3QUvf9j6Ir174Y5rUl2k1ZF+3d/dXv99tL20bvTbzEkVBQWHtF2/CQoxRtQUFh
        ZahPDVAOQWGpiU8NUBZBCfnsrgHKIijOjU8N0FJBPbbRjovu5k3VfEnWp3skSNhjoFq5n4uiIIQc
        hYEiSrnWqAgCKEefQQvt7hFDUQBQBiFoorlLDfoDKIMQNKVeEagponTxdtFxsSv7ohobYZuy37fR
        941eYEgnBfgdJ27QBwiKthhRPySGA8aoMR45Q4BlkMMB45JRj5wjwDIIApiMV6UP5CZKmR6SxAFY
        3zNygeSUfGb1YXetXZfgv5v6qN4cbYG1/H38MXoR8idUCcevBGHeGJBAAOUYvpKSe9QSSZ4jYlCl
        sOsbqEIA5Ri8UsbL2oDaRMnagmNXWnC3+BvGzfjyraSpxU7MFfDKPkhk5hTXuqnXZWU306XnrjJ9
        K2dXp3Vf1NflZTW/UpouNMkOF68x99pxNxkKPrs5brbDeEoSv/MTlpTjZNprMCNAcgyTSekNdCFA
        coySGeqNcyFAcjTzjRE+scnRywQjc/2rgqAiF6emT82Vk/K23ED6+KEoZw9kDhr+cX33sEDkBNcn
        SJjfEqj1XKsCCIq9HNuI8GvOxTNywHLkt4RpyjxyhgDLkd8STql/5xzqrhyqGsj9smIgN4t3P87t
        bt+ub8D7n109lGejzGIr46c8CQWihXZ3Xg+GXYEcE5cHmhrlUwOUQxyG+lWvQTRK0RuUhuFeYAdq
        HiWyB4VhBHtGDdDyvZDuZvj/+rd9eVtUtu47KMkuboD6o223p/UtCGM4YRC9FTWDOWGTlRM/cQAo
        UuoQ7LoKozwPCxBSUTxssA2rsfT6NQAhyXK0qShmyps4BQipKCOnweKQyuGhO+RQj4vpgYf5IgLb
        9ax5dtI23lp/1HU2gdqcxRPuskC6r92IABB8sjmSNUaMkK6gAEKAZRAU41J7zW6AkI7S7Q4Jiiki
        vZAEEJJZYhIzSnnHpgBCSizu/T45/7J+U9ZFvS6L6lEYs5Z629TXQzwZhNnfPS08+/hp02y+lFUF
        Oj/rb2z7tNuy7H2Nx4XSaH26dMLNDVCa14KTg9Cy9OCk0cIbFwcIfHiOMwuKUeUX/Qx8HMuReyrJ
        hdcWBggJHqPhEtzsGJTuOlg1Kn3xyYWHuPS2LC7LquzL+CNPLzAkzCeJUF5fBiCkojSFgvkkJeOG
        +5ScEgRYlpMM0ncHAEVyB8E5P6qI9u9cIRKlMx4c/KMGqgiPHOpB8mtHSScG+97278q6accAdn9M
        LknMCFCm7M0xTL16QEDqQnPIhgqDve1yOhxCy7JhTiVj3nADQIhFGXEPlmGSc+/MIUCIRzl0GCzD
        JPzzvg5DDn2KX5PNib1MI45x4YSRQ1C/KgXIrUoT7kQkJA9GjpTkwciRkjwYOf4C+aLRprd22H++
        rMrrscWZYO/uZZqE8hirW3e3CrE84khHHd6kS0YdFEY66qAsgtTzRDE9q3a/DZBkssBlSHqoAnP/
        fAGkCzxHw4czMz6bKTmDZJfnKLy5hEzbu3M5ZNo59qzBKxMvzR8cNSE5Cm/BCPZOI4phdE3HmDR4
        1MTcr9y4snBjm2hrzL36hZpoZku4L8rabl4XbV3W19Gj5LP1ExZQEkv/e8agfpFRWknBAkqb+4Gj
        6bidgUw+x1lZRonxvlsOIGSyfLccE4J4Dgkg8Ak5voKHac29vSaAEHdngMEaQWFNu3pV76vq+/c/
        ANCVADxEUgAA
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
