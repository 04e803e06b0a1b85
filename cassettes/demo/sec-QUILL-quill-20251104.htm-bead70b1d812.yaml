interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://www.sec.gov/Archives/edgar/data/9550651/000955065125000038/quill-20251104.htm
  response:
    body:
      string: <Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>
    headers: {}
    status:
      code: 404
      message: Not Found
metadata:
  answered: true
version: 1
