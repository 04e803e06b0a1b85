interactions:
- request:
    body: q=Murkwater+Bottling+annual+revenue+growth+2025&b=&l=us-en
    headers: {}
    method: POST
    uri: https://html.duckduckgo.com/html/
  response:
    body:
      string: '<!DOCTYPE html><html><body>

        <div class="links_main result__body"><h2 class="result__title"><a class="result__a"
        href="https://figures.example.com/murkwater-bottling-outlook">Murkwater Bottling
        outlook</a></h2><a class="result__snippet" href="https://figures.example.com/murkwater-bottling-outlook">Murkwater
        Bottling expects revenue to grow 6% in 2026.</a></div>

        <div class="links_main result__body"><h2 class="result__title"><a class="result__a"
        href="https://figures.example.com/murkwater-bottling-quarter">Murkwater Bottling
        quarter</a></h2><a class="result__snippet" href="https://figures.example.com/murkwater-bottling-quarter">Murkwater
        Bottling revenue rose 3% in the third quarter of 2025.</a></div>

        <div class="links_main result__body"><h2 class="result__title"><a class="result__a"
        href="https://figures.example.com/jobs-at-murkwater-bottling">Jobs at Murkwater
        Bottling</a></h2><a class="result__snippet" href="https://figures.example.com/jobs-at-murkwater-bottling">Murkwater
        Bottling is hiring drivers at all six plants.</a></div>

        </body></html>'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
