interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/ws/fundamentals-timeseries/v1/finance/timeseries/QUILL?symbol=QUILL&type=annualTotalRevenue,annualOperatingRevenue,annualCostOfRevenue,annualGrossProfit,annualResearchAndDevelopment,annualTotalOperatingIncomeAsReported,annualOperatingIncome,annualTotalUnusualItems,annualInterestExpense,annualNetInterestIncome,annualPretaxIncome,annualTaxProvision,annualNetIncome,annualNetIncomeCommonStockholders,annualDilutedEPS,annualDilutedAverageShares,annualBasicAverageShares,annualOrdinarySharesNumber,annualOperatingCashFlow,annualCapitalExpenditure,annualDepreciationAndAmortization,annualDepreciationAmortizationDepletion,annualReconciledDepreciation,annualAmortizationOfIntangibles,annualAmortizationCashFlow,annualAmortization,annualStockBasedCompensation,annualCommonStockDividendPaid,annualCashDividendsPaid,annualRepurchaseOfCapitalStock,annualCashCashEquivalentsAndShortTermInvestments,annualCashAndCashEquivalents,annualAccountsReceivable,annualInventory,annualCurrentAssets,annualInvestmentinFinancialAssets,annualLongTermEquityInvestment,annualGoodwillAndOtherIntangibleAssets,annualTotalAssets,annualCurrentLiabilities,annualTotalLiabilitiesNetMinorityInterest,annualTotalDebt,annualCapitalLeaseObligations,annualStockholdersEquity,annualCommonStockEquity,annualPreferredStockEquity,annualPreferredStock,annualMinorityInterest,annualRetainedEarnings&period1=1483142400&period2=1798298906
  response:
    body:
      string: !!binary |
        H4sIAAAAAAAAA+1cS2/bOhr9L14zgfgmu8skvRcBeptOH7MZdKHYSiKMLWVkOW3mov99jpQ2sT6n
        w9ohiVncRQH1IOKRLB5+T/LPWV+vqnXV1dV69urPWVetN8t+9uqff85WVV8O0Pp+ddkuAc3+/un8
        zZvZZzbr72+rASibZlMuP7Z9uXxf3VXNppp9/sYehuzL1S3+hhtV+MK5omDcWKGUGi9tIb0rHi6l
        NoUU46WxXHpcguOZsYenusWjtouP4wPMuPhjxmbzTddVzfz+tF0M4KcPZwDL9cXVWdkPgCgEP+Li
        SHLgXXXbdn21+Ee5HEbEG5dfZq+EtFoVvCiK44LNrlb9cBsDyICyES5m376xQ/lFiN84JXb4ATIR
        hV+G+J3SAr/AlB8gAxqBXwX4ZaGdGWbGFr9kABnQCPw6xC/x7koRfoAM6BP/5+EJflkXF3jWsq+b
        6ydt7HX/abvuL64SCWs6eDplca6sLqZfljOADGgGZXHhpTOG8ANkQDMoi0srC0/fHyADmkFZ+KW5
        s57wA2RAMyiLYwpyqQg/QAb0UGX93rXr9buuvar72LrYHjqhKoSwzks6K4VlQHOoQvpCSk1npS8Y
        0ByqUFZwTVUJkAHNoQqYG2uoKgAyoDlUYaXxg7mf8ANkQA9VxXv4cWU3vzlpFmdY15ft7apqogvk
        JywJtYLPNDzM9k+FiQosh2OGmSqn8xTQ+KUyeGXCGjGdJMMSASyDRDAxDFmhADETZX0K6UNgYhaE
        3Fg4w/JQcYyBxKNHdt7M21V1sn7/nX1f14wMFFtjdPh04gKvElNxAWLAMogLXoghi+DgmBgeY36H
        xKWc9HxqAQFh/Y1h/0Li0kYIQg6IiSjkIXEZrbWYxpqAGLAXietTs1nj+ryvVut99XTe9FUH9bz+
        els16+h6osMn1JORbjqjYSkAZVBTQuqQlhJSBzMH6aiDSYMg9X4qelv1Pybqo1nZa4B3Hf7yaxqT
        NBk7oX7wCIrYoyEiUFnskdRCEnuEcAhYDnukrCYRmRqyJFHisaA9EtoRckDMRSEP2iPuuSL2iHsG
        7GB7VH5FCH9Xr+u2iZ6R3h47nRCsk2KaNbKOAcogA6+tnn4OrxmgDCLwTunpW3vHAOVICXBtHMlT
        wR0bcvAZ8gHSCE5iXBgTYC8yJikMwdPACcsx1lpOqhHWMmA5/CjpFUmYAmIqSro06EkpX1g7JVcg
        xtunlwAWYU6UD4jxKNIPSUA54cX0ZwfEgL1YAqftatU2H/p2/q+bdrmounUyUTxD9ZdM/pLJ/7NM
        zurlBjSv332IrYqtkROmh4+dfbSZuE6aDT6W/FFpuE6a/D1WW1zqRVzBXO+xM09cziSNmo8Ry/3Q
        LK4Pna8nd1VXXlcfbkoEzIlm7pQj4RxWTnFSDVRwfHmWWqAy41I6ITcMWJZCoC4MqUMqBJ0mR9TL
        lZS0NUFJJqM0JgRdfnxdR785Z8AOXcj/Vq7rOZXFfmWNblE3ZXf/cPfbzeqy6qLXNp7jSCktM/b1
        kNmtVI6ULFfK0iqvUnDQ8khLFlbtzG5gWaTFBcnpDLNbqBw+0jDjaHMDXFOxnc06sJXrtFzf/LZs
        vySr+D0SJMyxOq9JmhMQ01HSnMEcqxGqmBbUATFgOXKsXhg3TbMAYsCy1Pxg4qd6BARrkyPBhEWQ
        k1YCQIyLg6sVp+Vt3ZfLsaS2qPtNF79FcZchnSiOOHe0I2jAIjUEhWRxxKUSxFQMGBNZbMURV0IY
        SejhqAPMII0jroUnPT4DxnyUJp+QOI4wO4uC0pshl3Bw/vWsuu2qeY01vW1OmsXJCrz1f8b/Rg9W
        /gdVOsF4XfDpOu5hXnmMZTzoVhVWGuK3F5YBy+FWwW2nPh3iNBdFp0G3SgipSNukEAxYFrdKGrJH
        ARAzxcF1usnM3Zq2wJfVd6ns2QI5b5t5vawW20PvO8r2o1xcnTd92VzXl8v946ntgbY8x4PH2Pfe
        MQ+NsLBanLarofUlyfrzE5akTQKS9ggwk6UfVBXUTCKQjGMkg86rMCTfDvtsoqTbgxlvTbcQKJ1p
        /wCsDFlzNCbh4UvOVoHmrL6rF3At35X13g2gg5p/3L/+PkBk55cSJPR9nZSkjgSIySx1pCN8TEe2
        Xg0YcyoGfdjzLRS+DqVXDGAWz1cgANSEXmA9UTlab+DjKyrtAZuKe99tCLebbn4De3Bx9T2EG+UW
        fyPCT3iSBom8cPRrcSxGLsbX+oUgUVtP4xTYPoBZpCK9kZzSe5jeGFm9sFTMQ+ZoGqVBpSZHt+cR
        95Jb+uN7ial5cJA4LPLDv9f/3tR35bJq+jUCuA83oP9Ydavz5g5iGbbXRC9w7cGcTk66UNIIYtwV
        4rgcnpz2ypOdD4CYj7LzISQlWxTeTeM4QAxYBiE5IYSeOrGAGLAMMvKGS5KI9EMW9CWJyPWwGY3M
        5r3DrPm83eA+RJAVxkC0F1tyzzAkDJGk0GR/JSCmo+yuDLYGWW0d2cxvYaVcjvwMPoYkO/YAMRll
        x14wUBJOcNIaJBwTPEtrkLFmp7RimdkurewnrcEMNH3b3cffkPNj4NRneky746RlOkvl9+FAjym5
        cUxF2br5a6d5TMmdYkNHf3oJjEd5TMkBMRelo+PXzvEgy94Qxx181MDp+FD9yXpdJfDCJoMnbIIo
        rKKN9XzsBIjTWx8+hEN6TkrOnAFkPMvemqHTxilL+IdWG6BZjhsYMpY7xw3AGEuR57gBI/zO7w+Q
        eXmw3/UUI9TNb3VTNvMaTs4Pnew11Ju2uR7CjsF/6++fBt53nN/bdvGlXi7hDl70N1X3lLo/7LnG
        fa1ppL89dEobCM+e75xr5UQklyRoBrWVlpoiBpDZKMYoaAmtMs5TfoDM+RzGUCDI9KRgANEpz3yU
        mkHQHnIHfmKNGUDwH9wM9d1qvanLy3pZ93X89ttnGNJpBL6SIwlgQMxFyf8GsxD4E0lTIFBnlGJW
        SB162GFIiivjDsMc6TxtBFe0HUowHiXrH2yHKuzY87HdDlVY9tDzcZAoxvV8a8K+rfo/6qbtRnv2
        sKk7iQkJUKY82K2wxtCDvYY+DGNyKIdzbQuSjwW/xhe0OcTDuUNQxSm/G45NzKEfLrjxdMMqzLph
        Ps+WVTGkbqlPLcbc7ctUdFZdptHKOHDCLdvCjuWJ7aTucFxTkSPhkJQ8mM5OSR4SQlLykAp+hfyg
        vto31VDYvFzW12M3TYIC0PM06eThrCRb3J1lkueo9SSkDkkjIXWwzpOOOiSLMPV+otjeUP2QJEjS
        xDZlSHn8p1V6Jx8FkOko+ajwviRujKbHjwJkJkoRMOg7aXwsTX0XPfiNWY6bxlQQfudQXIDM5zkU
        1wvrd/KxAJnfzsce3Nn2KJF9j4+6qvBui2hj7Hv3MxHTnq1HfVk31eJ12TV1cx3daO6Mn9BaOmtJ
        swsgZqP0uoRjK6Glp8cDA2QyStosnK833iqqD4DMRjkOPrg+GG3czvoEkLko61N4ffDKF5TfD+0p
        00oWZibU1nazV81mufz27b9EtHZXz2EAAA==
    headers:
      Content-Encoding:
      - gzip
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
