interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://www.sec.gov/Archives/edgar/data/9550651/000955065125000037/ex991.htm
  response:
    body:
      string: '<DOCUMENT>

        <TYPE>EX-99.1

        <TEXT>

        <html><body><p><b>Quillwhistle Reports Results for the Third Quarter of 2025</b></p><p>Revenue
        for the third quarter increased 10.6% to $817.7 million, driven by deliveries
        of leak detectors under two new contracts with water utilities.</p><p><b>Outlook</b></p><p>For
        the full year 2025, the company expects revenue of $3.26 billion to $3.33
        billion and diluted earnings per share of $3.06 to $3.23.</p><p><b>Forward-Looking
        Statements</b></p><p>This release contains forward-looking statements, and
        actual results could differ materially from them.</p></body></html>

        </TEXT>

        </DOCUMENT>'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
  version: ''
version: 1
