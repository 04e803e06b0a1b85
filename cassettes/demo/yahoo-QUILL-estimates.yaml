interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://query2.finance.yahoo.com/v10/finance/quoteSummary/QUILL?modules=earningsTrend&formatted=false
  response:
    body:
      string: '{"quoteSummary":{"result":[{"earningsTrend":{"trend":[{"period":"0y","endDate":"2026-12-31","growth":{"raw":0.0936,"fmt":"0.09"},"earningsEstimate":{"avg":{"raw":3.74,"fmt":"3.74"},"yearAgoEps":{"raw":3.42,"fmt":"3.42"},"growth":{"raw":0.0936,"fmt":"0.09"},"numberOfAnalysts":{"raw":11,"fmt":"11.00"},"low":{"raw":3.63,"fmt":"3.63"},"high":{"raw":3.85,"fmt":"3.85"},"earningsCurrency":"USD"},"revenueEstimate":{"avg":{"raw":3607200000,"fmt":"3,607,200,000.00"},"yearAgoRevenue":{"raw":3340044000,"fmt":"3,340,044,000.00"},"growth":{"raw":0.08,"fmt":"0.08"},"numberOfAnalysts":{"raw":11,"fmt":"11.00"},"low":{"raw":3498984000.0,"fmt":"3,498,984,000.00"},"high":{"raw":3715416000.0,"fmt":"3,715,416,000.00"},"revenueCurrency":"USD"}},{"period":"+1y","endDate":"2027-12-31","growth":{"raw":0.0963,"fmt":"0.10"},"earningsEstimate":{"avg":{"raw":4.1,"fmt":"4.10"},"yearAgoEps":{"raw":3.74,"fmt":"3.74"},"growth":{"raw":0.0963,"fmt":"0.10"},"numberOfAnalysts":{"raw":11,"fmt":"11.00"},"low":{"raw":3.98,"fmt":"3.98"},"high":{"raw":4.22,"fmt":"4.22"},"earningsCurrency":"USD"},"revenueEstimate":{"avg":{"raw":3895800000,"fmt":"3,895,800,000.00"},"yearAgoRevenue":{"raw":3607200000,"fmt":"3,607,200,000.00"},"growth":{"raw":0.08,"fmt":"0.08"},"numberOfAnalysts":{"raw":11,"fmt":"11.00"},"low":{"raw":3778926000.0,"fmt":"3,778,926,000.00"},"high":{"raw":4012674000.0,"fmt":"4,012,674,000.00"},"revenueCurrency":"USD"}}]}}],"error":null}}'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
