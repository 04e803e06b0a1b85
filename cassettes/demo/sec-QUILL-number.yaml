interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://www.sec.gov/files/company_tickers.json
  response:
    body:
      string: '{"0": {"cik_str": 9550651, "ticker": "QUILL", "title": "Quillwhistle
        Sensors, Inc."}}'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
