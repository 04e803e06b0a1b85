interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/v7/finance/quote?symbols=MURKY&formatted=false
  response:
    body:
      string: '{"quoteResponse":{"result":[{"symbol":"MURKY","quoteType":"EQUITY","exchange":"NYQ","shortName":"Murkwater
        Bottling Inc.","longName":"Murkwater Bottling Inc.","exchangeName":"NYSE","currency":"USD","marketState":"CLOSED","regularMarketPrice":18.72,"regularMarketTime":1773432000,"marketCap":757205280,"fullExchangeName":"NYSE","exchangeTimezoneName":"America/New_York","financialCurrency":"USD","sharesOutstanding":40449000,"epsTrailingTwelveMonths":1.17,"trailingPE":16.0,"dividendYield":1.92308}],"error":null}}'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
