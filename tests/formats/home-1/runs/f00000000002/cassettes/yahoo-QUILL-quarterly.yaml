interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/QUILL?symbol=QUILL&type=quarterlyTotalRevenue,quarterlyOperatingRevenue,quarterlyCostOfRevenue,quarterlyGrossProfit,quarterlyResearchAndDevelopment,quarterlyTotalOperatingIncomeAsReported,quarterlyOperatingIncome,quarterlyTotalUnusualItems,quarterlyInterestExpense,quarterlyNetInterestIncome,quarterlyPretaxIncome,quarterlyTaxProvision,quarterlyNetIncome,quarterlyNetIncomeCommonStockholders,quarterlyDilutedEPS,quarterlyDilutedAverageShares,quarterlyBasicAverageShares,quarterlyOrdinarySharesNumber,quarterlyOperatingCashFlow,quarterlyCapitalExpenditure,quarterlyDepreciationAndAmortization,quarterlyDepreciationAmortizationDepletion,quarterlyReconciledDepreciation,quarterlyAmortizationOfIntangibles,quarterlyAmortizationCashFlow,quarterlyAmortization,quarterlyStockBasedCompensation,quarterlyCommonStockDividendPaid,quarterlyCashDividendsPaid,quarterlyRepurchaseOfCapitalStock,quarterlyCashCashEquivalentsAndShortTermInvestments,quarterlyCashAndCashEquivalents,quarterlyAccountsReceivable,quarterlyInventory,quarterlyCurrentAssets,quarterlyInvestmentinFinancialAssets,quarterlyLongTermEquityInvestment,quarterlyGoodwillAndOtherIntangibleAssets,quarterlyTotalAssets,quarterlyCurrentLiabilities,quarterlyTotalLiabilitiesNetMinorityInterest,quarterlyTotalDebt,quarterlyCapitalLeaseObligations,quarterlyStockholdersEquity,quarterlyCommonStockEquity,quarterlyPreferredStockEquity,quarterlyPreferredStock,quarterlyMinorityInterest,quarterlyRetainedEarnings&period1=1483142400&period2=1798298906
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cTXPbOBL9LzrDKXwRH7l57cyUqzJxNh972cqBlmibtRTpoSgn3lT++z7QSSxC
        DjWS2Kg9zCEV55XTjwTw0N3oBr/OunJZrIq2LFazl19nbbFaV93s5b+/zpZFlwdo9bC8aipAs39+
        vHj9evaJzbqHuyIAf67ztiva6uFD0+XVu+K+qNfF7NM39mi1y5d3+DVhVWa4kpwzYbVS1j/+mAmp
        hXn80QvPdf+jsUKFXwDN8+bDs93hgZvFh/4xZuqPGZvN121b1POHs2YRsI/vzwHmq8vr87wLgORS
        nwh5ogTwtrhrYHnxr7wKBvHa+efZSyedw2Nw/oKz2fUSozADxICxHuSzb9/YgdzZCVdj3NYJGwZg
        gxsQAzYJtzlR/Nfvrbm22fC9NWfAJuH2o9zCWhmNubAM2BTc4/MNWqHMgNuHJajME/enwL6PEi7x
        qHlX1jdPatjXxFmz6i6v6dQ0tE8mJ+Wd92owvIAYMHo5Kau9FENuqxkwejlprpx2A25ADBi9nDDX
        2MSiMZcMGL2cNNaktcP3VpIBO0JOv7fNavW2ba7LjkAJm9bJdKCld3K4zQBiwOh1oLmxTkVr0TBg
        CXSgjJHxejAMGL0OtMy0FtGYZwxYAh0Yx7OhSwPEgB2hg3eI0fJ2fntaL86xcVfN3bKoKSTxCyIy
        dRij+FAcxjBA9NowMou8v5EsU9MwjyrDWKmGm7SxDBC9LkymRcQMVYgE3sFKLoaCtPANQhyhiT4r
        +BlvXdTzZlmcrt59pz8g8IpsEagrZiCTlci4y+RgvAExYPTCEpkRTkfchgGjlxamIVNDpwMIsk7g
        dISR2vmIWzJg9PLCclORvgAxdbzAPtbr1TqvLrpiuTpAUxc1/oKCXn25K+oVhaZiBjJNee6HWTLm
        1U+TI4/qiZB3VEuEvKM6ouM9bn731s+bovuxOH96lH1tvG3xy1/IHNLAPJ030niQaFdGKA4sgTfS
        lse7sgbvNLvyDm+UCa1jLyyQhkzjhce9UaaUj72wYsASeCNEuMJEnhAhrjjmZO1D/gWp+n25Kpua
        4ox50zzdoZgQbigEJRAZJdCBkn22s8ksGSB6FSilRPTOWIciQUSGdaC3mK2ehHnHPBsbn8OFYxd3
        rDchcgNPtul8gOC9C9jcEwQiczvNChz3AdjxoyoDoKmqDDt8gHBCZhG3Y8AS+ADhTSQAQMykUIBQ
        XMuhBAAxYFNo4KxZLpv6fdfM/3PbVIuiXVGq4hm2v3Xyt07+f3VyXlZrML16+55AFhvGyVTAX1j3
        YzjCz4SLnr9w4onKCcI1DvNqg0oRLmmYzzaoMsIVzF/4jbfy6ogFe3pftPlN8f42R9JMt3SHNIRp
        rzTRcTsgZqY5b9+V9koRbyvgFnIa7vGtHLOhIxeGdB9Ygq1cw2OpLW5gCbZyzU3UdQCIGXnMIew/
        8lU5j3Wxd2WjXZR13j48GnizXl4VLUV54zkaylMlqePhFkxOU+TdJS9us/hUiTObpYiUNJdWbnFL
        m+JUSXlro1Ml5RmwFJGSlyrb4gY2Rb/WWb66/a1qPlNW/X5yENb9jMiiMQq1tyxBnUKoDD4nmp+M
        AUtR99Mqi/YCoxmwFHU/baTc4gaWou7nfawJ65k/ShNn+V3Z5VVfUFuU3bol6ULcJiFTxYkWcTsQ
        oKnagcZVcaI8d8MZAsSA0aviRIfBid4bq1JOU4kfVcWJ5s6ZiJszYPSqONEYcBtxh/E+phXxvLhr
        i3mJjbypT+vF6RLE5X/7f1JkKiNsdNUJJbKoY1exUDWir04IaaLzckRyJkGyopSJmv7xzmainv/x
        6oS0PGKWDFCK6gTnwy2pb3s7xmcM1uvGYgVeFd81sn/T47yp52VVLDatH2Bo84Eury/qLq9vyqvq
        oFRq09ZGzHiMmQP+e38WjdSwWJw1y9D3QrUP/YKILoCVoY98EM9I1veR0x9+26hNWwhmJ+rSHg9e
        wWvjdzY8RcualMbEzIBSJHMZj3MFBuiYsPWpSnNe3pcLxJVv8/KQRtCg6x8mVt9tTB//xhx04W8o
        wEfhb3DsNkn4iyjbR9ya6Ykc7Hj4qzIdNVoDwm6SoNMaRC5qvwncLkX7DfKL+Ow3pBziqJLSu+Ju
        3c5v4Qkur7/nbr3USO4g/IKKMEHUMh4xrZmc6LR8XCEaK0VG3GGlJDg2OdG2r7kOuC0DliJBtC46
        Qg3cbpoj1B3zncmtHTGTwx3xgGOT1W348+rPdXmfV0XdrZC5vb8F/4eiXV7U99BIuE1DUdnag5zw
        ArWUUf4ICKspQQLpsNGb6CJx2OdNAj/jrLV8uHsAQiqXwM94LAc/XMmAGLAEDdNG9LH6JrcRDNiR
        KsLKjdbyIRnWfN6s8V+RRRYwg3SPQHbPkBBeJHVSxJcaHZMiQRinjTXRPT1ASFISpEfE3OMXSUm5
        d10k3c29t7yCI6i7pn0guYnzwzbdCSXPnImOrjiCJZOgvqUUXn0Y0gMCb4J7bcTcO7qoKbl3nUjv
        5t7fxfTP1Z2uVgVNLDawT1jrzYyK2zUZQHjgBJ+sEUZ5Y2N6gAxoioqv9Sruruqp1UT9VeMnZ1Z4
        xaOKMwPIgCa57yn7j6sM6Y1kQI90D495Qln/VtZ5PS/z6qdQ9rX2uqlvQvYRArluw/YBpn5vmsXn
        sqoQGl52t0X7dIh/8NP111vJNoFN62RbgPTaezNMubAEtGdAE3hEroWIViFoQ7+dSnGxiDvkOjqm
        dz7MWQK/KJTt/dOAHiB7dFHUrlE4zH0W07sw90d1fzx6r9dlflVWZVeSNOI+Q0ImksxIoYfTBIgB
        S/CREW7hqAbcobATbkOSy4OYe/xDI6TcOz4p8xe49799GrbzjeX6puj+KOum7f3a4x1vKieyg5Ww
        FCuMjz/k0V/i9RN9ymM8vpRGxl08oSdEDvt4CIuyxPQ7KrPE9Lvm/i/RHyaj8+KKTCy9bTJJWGn7
        S9QbowKIhccj1wMx96gYiLlHlUDLffx8H9pe+7oIBc6rqrzpW2poikLPM9FVgKyKOsAdouGJGsDH
        6z+UzDuqP4TM4x/PJWQ+dp73VsXm7erH8wKqbrYhCV34ZJX0W+djAJmf6HxsPHyy1gupYnob+kAS
        fP1TOLkVhQsGME3+IZzNlNyitxlT03x/dMfce2l9Fh9OAmRAp2lx+6mRA74odV3gDRdTmjnAwDPp
        0/49SV1e1sXiVd7WZX1D4UK3KOj2C5MZl8XpFkAGNMV+oezjtd3hdhUEm+LDjU54F9/g6r+975Lc
        4fJcGR6/PUDEeimuNnqv/Ta913iEQaULSxOia9rZy3pdVd++/Q8L5k4twGEAAA==
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
