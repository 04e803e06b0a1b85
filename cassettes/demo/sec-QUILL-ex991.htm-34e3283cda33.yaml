interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://www.sec.gov/Archives/edgar/data/9550651/000955065126000039/ex991.htm
  response:
    body:
      string: '<DOCUMENT>

        <TYPE>EX-99.1

        <TEXT>

        <html><body><p><b>Quillwhistle Reports Results for the Fourth Quarter of 2025</b></p><p>Revenue
        for the fourth quarter increased 8.6% to $900.1 million, driven by deliveries
        of leak detectors under two new contracts with water utilities.</p><p><b>Outlook</b></p><p>For
        the full year 2026, the company expects revenue of $3.56 billion to $3.64
        billion and diluted earnings per share of $3.66 to $3.86.</p><p><b>Forward-Looking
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
