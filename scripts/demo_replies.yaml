# What a model wrote on Quillwhistle, in answer to the real prompts, for `research-agent demo`.
# A cite with a space in it is a phrase of a passage or a headline, whose id record_cassettes.py looks up in the prompt.

business:
  - text: Quillwhistle sells sensors that warn factories and utilities when their equipment is about to fail, directly and through about 140 distributors.
    cites: [about 140 distributors]
  - text: Industrial Sensors, for pumps, compressors and machine tools, brings {segment:industrial_sensors:revenue_share} of revenue. Flow meters and leak detectors for water and gas networks bring {segment:utility_sensors:revenue_share}.
    cites: ["pumps, compressors and machine tools"]
  - text: "The smallest part earns the best margin: monitoring subscriptions and calibration make {segment:software_and_services:operating_margin}, against {segment:industrial_sensors:operating_margin} on industrial sensors."
    cites: ["pumps, compressors and machine tools", finding_segment_mix, segment:utility_sensors:operating_margin]
  - text: It assembles in Ohio and Malaysia, but relies on one foundry for the silicon inside, and on one distributor for 12% of revenue.
    cites: [made for us by one foundry, "One customer, a distributor"]
market:
  - text: Demand runs on different clocks. Factories order from their maintenance budgets, while utilities plan tenders years ahead and sign for three to five years.
    cites: [follow their maintenance budgets, are awarded by tender]
  - text: The company calls its market “highly competitive”, and meets Brasswick Instruments, Tallowmere Controls and Nettlefold Metering on accuracy, service life and delivery time.
    cites: [Our principal competitors include]
  - text: We would watch Brasswick most closely, since the largest distributor carries its products too.
    cites: [also carries the products of]
advantage:
  - text: We think the advantage is the installed base. Sensors last eight to twelve years, about half of unit sales are replacements, and the software's warnings rest on each machine's own history.
    cites: [Sensors last eight to twelve years]
  - text: Returns suggest that the edge is real, at {return_on_capital_fy2025} on capital before tax, up from {return_on_capital_fy2023} in FY2023.
    cites: [finding_advantage]

results:
  - text: "FY2025 was a good year: revenue rose {revenue_growth} and net income {net_income_growth}."
    cites: []
  - text: The fourth quarter was a little slower, at {revenue_growth_quarter}, and leaned on leak detectors delivered under two new contracts with water utilities.
    cites: [under two new contracts]
drivers:
  - text: Software grew fastest. More sensors under subscription lifted Software and Services by {segment:software_and_services:revenue_growth}, ahead of Utility Sensors at {segment:utility_sensors:revenue_growth}.
    cites: [connected sensors under subscription, finding_segment_mix]
  - text: Utilities bought leak detectors. Management names higher shipments to water utilities first among the causes of the year's growth.
    cites: [higher shipments of leak detectors]
  - text: Factories lagged. Industrial Sensors grew {segment:industrial_sensors:revenue_growth} on higher prices and demand for vibration sensors, held back by weaker orders from machine builders in Asia.
    cites: [weaker orders from machine builders]
outlook:
  - text: Management guides 2026 revenue to between {guidance_1_low} and {guidance_1_high}, in line with the consensus.
    cites: [finding_guidance]
  - text: Its guidance dates from February, before a March headline reported that a chip shortage is delaying flow sensors.
    cites: [the company expects revenue of, chip shortage hits flow sensors]
financials:
  - text: The operating margin rose from {operating_margin_fy2024} to {operating_margin_fy2025}, which management puts down to the mix of software and the cost of freight.
    cites: [the mix of software revenue]
  - text: "The accounts place the gain below the gross line: gross margin barely moved, while other operating costs fell from {overhead_share_fy2024} to {overhead_share_fy2025} of revenue."
    cites: [finding_margin_bridge, gross_margin_fy2024, gross_margin_fy2025]
  - text: Profit turns into cash, with free cash flow at {cash_conversion} of net income, and cash exceeds debt by {|net_debt|}.
    cites: [finding_cash, finding_balance]

risks:
  - text: One foundry in Taiwan. It makes the silicon for sensors that bring 70% of revenue, and a second source would take about 18 months to qualify. A March headline reports that a chip shortage is already causing delays.
    cites: [qualifying a second would take, chip shortage hits flow sensors]
  - text: Public money for water. Bonds and federal grants pay for most utility orders. When a grant program lapsed in 2022, tenders in eleven states were postponed and orders fell for three quarters.
    cites: [municipal bonds or federal grants]
  - text: A distributor that can leave. It brings 12% of revenue, also sells for Brasswick Instruments, and can end its agreement on 90 days' notice.
    cites: [also carries the products of]
  - text: Tariffs on fixed prices. Duties on meters assembled in Penang cost $21 million in 2025, and cannot be passed on until utility contracts are renewed.
    cites: [that we assemble in Penang]
  - text: Faulty gauges. They guard boilers and gas lines, where a wrong reading can injure. Insurance covers claims up to $75 million a year, but not the cost of replacement.
    cites: [guard boilers and gas lines]
  - text: An attack on the software. It is connected to water networks, and several contracts let the customer leave after an outage of more than two days.
    cites: [An intruder who altered readings]

capital:
  - text: From FY2021 to FY2025 operations brought in {total_operating_cash_flow}, which covered {total_capex} of capital spending, {total_buybacks} of buybacks and {total_dividends} of dividends.
    cites: [finding_uses]
  - text: We think it has reinvested well, since added capital earns {return_on_added_capital} before tax. Next comes a second calibration line in Ohio.
    cites: [finding_earned, second calibration line]
control:
  - text: The founder chairs the board and, with a family trust, holds 23% of the votes, in a single class of stock.
    cites: [Our founder chairs the Board, one class of common stock]
  - text: Seven of nine directors are independent, and all stand for election each year, next on 22 April 2026.
    cites: [seven of our nine directors, Our founder chairs the Board, to elect nine directors]
  - text: The chief executive's pay of $7.4 million is 67% stock, and performance units vest on return on capital and relative shareholder return.
    cites: [was base salary, Performance stock units vest]
  - text: "We think outside shareholders are well placed: the founder has influence, but no majority."
    cites: [one class of common stock, seven of our nine directors]

thesis:
  - text: We think Quillwhistle's value turns on selling software for the sensors that it has installed. Software and services bring only {segment:software_and_services:revenue_share} of revenue, but grew {segment:software_and_services:revenue_growth} and earn a {segment:software_and_services:operating_margin} margin.
    cites: [connected sensors under subscription]
  - text: The hardware is less secure, since sensors that bring 70% of revenue depend on one foundry in Taiwan.
    cites: [qualifying a second would take]
  - text: The price already pays for a good business, and we see no cushion in it for a stoppage.
    cites: [finding_stance, finding_profitability, qualifying a second would take]
difference:
  - text: We differ little. The price needs a margin of {implied_margin}, just under the {assumed_margin} that we assume.
    cites: [finding_base_case]
  - text: That leaves little room for a retreat, and the margin was only {operating_margin_fy2023} as lately as FY2023.
    cites: [finding_margin, finding_base_case]
catalysts:
  - text: "22 April 2026: shareholders elect the board and give their advice on executive pay."
    cites: [to elect nine directors]
  - text: "28 April 2026: the next results should show whether the reported chip shortage threatens guidance for revenue of at least {guidance_1_low}."
    cites: [finding_next_date, chip shortage hits flow sensors]
wrong:
  - text: We are too hopeful if lost supply or postponed tenders hold back growth.
    cites: [qualifying a second would take, municipal bonds or federal grants]
  - text: We are too cautious if growth stays above {turning_growth} for five years, or software lifts the margin above {turning_margin}.
    cites: [the mix of software revenue, finding_test]
assumptions:
  - text: Our five-year growth of {assumed_growth} a year is below the record of {revenue_cagr}, and analysts expect {expected_growth_fy2026} for FY2026, so it is no stretch.
    cites: [finding_record]
  - text: "Our margin of {assumed_margin} may prove cautious: it rose to {operating_margin} in a year that bore $21 million of new duties."
    cites: [finding_base_case, finding_margin, that we assemble in Penang]
  - text: Our tax rate of {assumed_tax_rate} is the one that it bore in FY2025.
    cites: [effective_tax_rate]
case_for:
  - text: Sales that come back. About half of the units sold replace its own earlier sensors.
    cites: [Sensors last eight to twelve years]
  - text: A richer mix. Software and Services grew {segment:software_and_services:revenue_growth}, and management credits software with part of the rise in margin.
    cites: [the mix of software revenue]
  - text: High returns, with net cash. Capital earned at least {return_on_capital_fy2023} before tax in each of the last four years.
    cites: [finding_profitability, finding_balance]
case_against:
  - text: No second source. A long stoppage at the foundry would halt the Ohio plant.
    cites: [qualifying a second would take]
  - text: Growth on public money. Leak detectors drove the latest quarter, and utilities pay mostly with bonds and grants.
    cites: [under two new contracts, municipal bonds or federal grants]
  - text: Little discount. At {pe_ratio} earnings, the shares return {implied_return} a year in our base case, against the {discount_rate} that the risk calls for.
    cites: [finding_return]
scenarios:
  - text: If the foundry in Taiwan stops until a second is qualified
    cites: [qualifying a second would take]
    growth_points: -8
    margin_points: -1.5
    discount_rate_points: 0
  - text: If the largest distributor leaves for Brasswick Instruments
    cites: [also carries the products of]
    growth_points: -3
    margin_points: -0.5
    discount_rate_points: 0
  - text: If grants lapse again and utilities postpone tenders
    cites: [municipal bonds or federal grants]
    growth_points: -2
    margin_points: 0
    discount_rate_points: 0
