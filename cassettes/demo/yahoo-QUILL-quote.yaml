interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/v7/finance/quote?symbols=QUILL&formatted=false
  response:
    body:
      string: '{"quoteResponse":{"result":[{"symbol":"QUILL","quoteType":"EQUITY","exchange":"NYQ","shortName":"Quillwhistle
        Sensors, Inc.","longName":"Quillwhistle Sensors, Inc.","exchangeName":"NYSE","currency":"USD","marketState":"CLOSED","regularMarketPrice":75.24,"regularMarketTime":1773432000,"marketCap":10476041400,"fullExchangeName":"NYSE","exchangeTimezoneName":"America/New_York","financialCurrency":"USD","sharesOutstanding":139235000,"epsTrailingTwelveMonths":3.42,"trailingPE":22.0,"dividendYield":1.38224}],"error":null}}'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
