interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/v10/finance/quoteSummary/FERRY?modules=earningsTrend&formatted=false
  response:
    body:
      string: '{"quoteSummary":{"result":[{"earningsTrend":{"trend":[{"period":"0y","endDate":"2026-12-31","growth":{"raw":0.0254,"fmt":"0.03"},"earningsEstimate":{"avg":{"raw":2.42,"fmt":"2.42"},"yearAgoEps":{"raw":2.36,"fmt":"2.36"},"growth":{"raw":0.0254,"fmt":"0.03"},"numberOfAnalysts":{"raw":11,"fmt":"11.00"},"low":{"raw":2.35,"fmt":"2.35"},"high":{"raw":2.49,"fmt":"2.49"},"earningsCurrency":"USD"}},{"period":"+1y","endDate":"2027-12-31","growth":{"raw":0.0248,"fmt":"0.02"},"earningsEstimate":{"avg":{"raw":2.48,"fmt":"2.48"},"yearAgoEps":{"raw":2.42,"fmt":"2.42"},"growth":{"raw":0.0248,"fmt":"0.02"},"numberOfAnalysts":{"raw":11,"fmt":"11.00"},"low":{"raw":2.41,"fmt":"2.41"},"high":{"raw":2.55,"fmt":"2.55"},"earningsCurrency":"USD"}}]}}],"error":null}}'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
