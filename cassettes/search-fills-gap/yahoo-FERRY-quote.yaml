interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/v7/finance/quote?symbols=FERRY&formatted=false
  response:
    body:
      string: '{"quoteResponse":{"result":[{"symbol":"FERRY","quoteType":"EQUITY","exchange":"NYQ","shortName":"Ferrywick
        Lines Corporation","longName":"Ferrywick Lines Corporation","exchangeName":"NYSE","currency":"USD","marketState":"CLOSED","regularMarketPrice":30.68,"regularMarketTime":1773432000,"marketCap":2924969840,"fullExchangeName":"NYSE","exchangeTimezoneName":"America/New_York","financialCurrency":"USD","sharesOutstanding":95338000,"epsTrailingTwelveMonths":2.36,"trailingPE":13.0,"dividendYield":2.34681}],"error":null}}'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
