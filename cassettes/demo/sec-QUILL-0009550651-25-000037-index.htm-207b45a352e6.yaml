interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://www.sec.gov/Archives/edgar/data/9550651/000955065125000037/0009550651-25-000037-index.htm
  response:
    body:
      string: <html><body><table><tr><td>Seq</td><td>Description</td><td>Document</td><td>Type</td><td>Size</td></tr><tr><td>1</td><td>8-K</td><td><a
        href="quill-20251028.htm">quill-20251028.htm</a></td><td>8-K</td><td>1000</td></tr><tr><td>2</td><td>EX-99.1</td><td><a
        href="ex991.htm">ex991.htm</a></td><td>EX-99.1</td><td>1000</td></tr></table></body></html>
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
  version: ''
version: 1
