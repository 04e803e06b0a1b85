interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/v10/finance/quoteSummary/MURKY?modules=earningsTrend&formatted=false
  response:
    body:
      string: '{"quoteSummary":{"result":[{"earningsTrend":{"trend":[{"period":"0y","endDate":"2026-12-31","growth":{"raw":0.0427,"fmt":"0.04"},"earningsEstimate":{"avg":{"raw":1.22,"fmt":"1.22"},"yearAgoEps":{"raw":1.17,"fmt":"1.17"},"growth":{"raw":0.0427,"fmt":"0.04"},"numberOfAnalysts":{"raw":11,"fmt":"11.00"},"low":{"raw":1.18,"fmt":"1.18"},"high":{"raw":1.26,"fmt":"1.26"},"earningsCurrency":"USD"}},{"period":"+1y","endDate":"2027-12-31","growth":{"raw":0.041,"fmt":"0.04"},"earningsEstimate":{"avg":{"raw":1.27,"fmt":"1.27"},"yearAgoEps":{"raw":1.22,"fmt":"1.22"},"growth":{"raw":0.041,"fmt":"0.04"},"numberOfAnalysts":{"raw":11,"fmt":"11.00"},"low":{"raw":1.23,"fmt":"1.23"},"high":{"raw":1.31,"fmt":"1.31"},"earningsCurrency":"USD"}}]}}],"error":null}}'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
