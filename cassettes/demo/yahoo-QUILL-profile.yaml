interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/v10/finance/quoteSummary/QUILL?modules=quoteType,price,summaryDetail,financialData,assetProfile,defaultKeyStatistics,incomeStatementHistory,calendarEvents&formatted=false
  response:
    body:
      string: '{"quoteSummary":{"result":[{"quoteType":{"symbol":"QUILL","quoteType":"EQUITY","exchange":"NYQ","shortName":"Quillwhistle
        Sensors, Inc.","longName":"Quillwhistle Sensors, Inc.","timeZoneFullName":"America/New_York","gmtOffSetMilliseconds":-14400000},"price":{"symbol":"QUILL","quoteType":"EQUITY","exchange":"NYQ","shortName":"Quillwhistle
        Sensors, Inc.","longName":"Quillwhistle Sensors, Inc.","exchangeName":"NYSE","currency":"USD","marketState":"CLOSED","regularMarketPrice":75.24,"regularMarketTime":1773432000,"marketCap":10476041400},"assetProfile":{"longBusinessSummary":"Quillwhistle
        Sensors, Inc. designs and makes pressure, vibration and flow sensors for factories
        and utilities. It also sells calibration services and monitoring software
        by subscription.","sector":"Technology","industry":"Scientific & Technical
        Instruments"},"summaryDetail":{"currency":"USD","previousClose":75.96,"fiftyTwoWeekLow":63.27,"fiftyTwoWeekHigh":81.1,"marketCap":10476041400,"beta":1.08,"trailingPE":22.0,"forwardPE":18.35122,"dividendRate":1.04,"dividendYield":0.01382,"priceToSalesTrailing12Months":3.1365},"defaultKeyStatistics":{"sharesOutstanding":139235000,"impliedSharesOutstanding":139235000,"beta":1.08,"bookValue":13.84679,"priceToBook":5.43375,"trailingEps":3.42,"forwardEps":4.1,"netIncomeToCommon":482929000,"lastFiscalYearEnd":1767139200,"mostRecentQuarter":1767139200},"financialData":{"financialCurrency":"USD","currentPrice":75.24,"targetLowPrice":63.95,"targetMeanPrice":82.01,"targetHighPrice":97.81,"numberOfAnalystOpinions":11,"totalRevenue":3340044000,"revenueGrowth":0.086,"ebitda":789122000,"totalCash":961320000,"totalDebt":727600000,"debtToEquity":37.73941,"currentRatio":2.90353,"returnOnEquity":0.25049,"operatingCashflow":644120000,"grossMargins":0.52003,"operatingMargins":0.19626,"profitMargins":0.14459},"calendarEvents":{"earnings":{"earningsDate":[1777406400]}},"incomeStatementHistory":{"incomeStatementHistory":[{"endDate":{"raw":1767139200,"fmt":"2025-12-31"},"totalRevenue":{"raw":3340044000,"fmt":"3,340,044,000.00"},"netIncome":{"raw":482929000,"fmt":"482,929,000.00"}},{"endDate":{"raw":1735603200,"fmt":"2024-12-31"},"totalRevenue":{"raw":3058648000,"fmt":"3,058,648,000.00"},"netIncome":{"raw":410151000,"fmt":"410,151,000.00"}},{"endDate":{"raw":1703980800,"fmt":"2023-12-31"},"totalRevenue":{"raw":2845254000,"fmt":"2,845,254,000.00"},"netIncome":{"raw":349077000,"fmt":"349,077,000.00"}},{"endDate":{"raw":1672444800,"fmt":"2022-12-31"},"totalRevenue":{"raw":2684201000,"fmt":"2,684,201,000.00"},"netIncome":{"raw":339479000,"fmt":"339,479,000.00"}}]}}],"error":null}}'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
