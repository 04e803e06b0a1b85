interactions:
- request:
    body: q=Ferrywick+Lines+annual+revenue+growth+2025&b=&l=us-en
    headers: {}
    method: POST
    uri: https://html.duckduckgo.com/html/
  response:
    body:
      string: '<!DOCTYPE html><html><body>

        <div class="links_main result__body"><h2 class="result__title"><a class="result__a"
        href="https://figures.example.com/ferrywick-lines-revenue-2023">Ferrywick
        Lines revenue, 2023</a></h2><a class="result__snippet" href="https://figures.example.com/ferrywick-lines-revenue-2023">Ferrywick
        Lines annual revenue for 2023 was $3.29B, a 5% increase from 2022.</a></div>

        <div class="links_main result__body"><h2 class="result__title"><a class="result__a"
        href="https://figures.example.com/gullgrog-cruises-revenue">Gullgrog Cruises
        revenue</a></h2><a class="result__snippet" href="https://figures.example.com/gullgrog-cruises-revenue">Gullgrog
        Cruises annual revenue for 2025 was $8.1B, a 17.2% increase from 2024.</a></div>

        <div class="links_main result__body"><h2 class="result__title"><a class="result__a"
        href="https://figures.example.com/ferrywick-lines-revenue">Ferrywick Lines
        revenue</a></h2><a class="result__snippet" href="https://figures.example.com/ferrywick-lines-revenue">Ferrywick
        Lines annual revenue for 2025 was $3.2B, a 4.5% decline from 2024.</a></div>

        </body></html>'
    headers: {}
    status:
      code: 200
      message: OK
metadata:
  answered: true
version: 1
