"""What could go wrong, each with the sign that would show it coming."""

import re

from research_agent.analysis.business import CYCLICAL
from research_agent.analysis.findings.pen import Pen

# Risks that come with an industry, whatever the figures say: its pattern, the risk, and what to watch.
_BY_INDUSTRY = (
    (
        "Drug Manufacturers - General|Biotech",
        "patents and trials",
        "Sales fall fast when a patent ends",
        "late-stage trial results",
    ),
    ("Semiconductor", "the chip cycle", "Customers over-order in booms, then stop", "inventory outgrowing revenue"),
    ("Aerospace & Defense", "budgets and programmes", "Revenue rests on long contracts", "orders falling behind sales"),
    ("Luxury|Apparel", "discretionary demand", "Buyers can put these purchases off", "discounting and rising stock"),
    ("Telecom", "price competition", "Networks cost the same with fewer customers", "churn and revenue per user"),
    ("Software", "displacement", "The value lies in customers who keep renewing", "slower billings"),
    (
        "Internet Content",
        "advertising and regulators",
        "Advertising is cut early in a downturn",
        "ad prices and rulings",
    ),
    ("Internet Retail", "competition", "Buyers and sellers can switch at a click", "rising costs of winning orders"),
    ("Discount Stores|Grocery|Retail", "household spending", "Costs are largely fixed", "weaker like-for-like sales"),
    ("Household|Beverages|Packaged", "pricing power", "Shoppers can trade down", "volumes falling as prices rise"),
    (
        "Credit Services|Financial Data",
        "fees under pressure",
        "Regulators and large clients push fees down",
        "fees lagging volumes",
    ),
    ("Consumer Electronics", "the product cycle", "Sales rest on customers upgrading", "longer replacement cycles"),
    ("Capital Markets|Asset Manag", "markets", "Fees follow asset prices", "client outflows"),
    ("Railroads|Freight|Airlines", "traffic", "Costs are largely fixed", "falling volumes"),
    ("Building|Construction", "the building cycle", "Demand follows interest rates", "a shrinking order book"),
    (
        "Machinery|Electrical Equip",
        "the investment cycle",
        "Customers can defer equipment",
        "orders falling behind sales",
    ),
)
_COMMODITIES = (
    ("Oil", "oil and gas prices"),
    ("Gold|Silver|Precious", "precious metal prices"),
    ("Uranium", "the uranium price"),
    ("Agricultural", "fertiliser prices"),
    ("Chemicals", "chemical prices and feedstock costs"),
    ("Mining|Copper|Alumin|Steel|Coal", "metal and mineral prices"),
)


def _of_the_business(pen: Pen) -> None:
    match pen.business:
        case "bank":
            cushion = f", and equity is {pen('equity_to_assets')} of assets" if pen.has("equity_to_assets") else ""
            text = f"Loan losses come late in a cycle{cushion}. Watch provisions and overdue loans."
            pen.risk("credit", 0.8, "credit losses", text)
            text = "Income follows the gap between loan and deposit rates. Watch the net interest margin as rates move."
            pen.risk("rates", 0.6, "interest rates", text)
        case "insurer":
            text = "Today's profit rests on estimates of future claims. Watch for additions to past years' reserves."
            pen.risk("claims", 0.7, "claims", text)
            if pen.value("equity_to_assets") < 0.25:
                text = f"Equity is {pen('equity_to_assets')} of assets, so markets move it. Watch solvency."
                pen.risk("portfolio", 0.55, "the investment portfolio", text)
        case "reit":
            text = "Property values and refinancing both follow bond yields. Watch occupancy and the cost of new debt."
            pen.risk("property", 0.7, "rates and tenants", text)
        case "commodity":
            prices = next((words for name, words in _COMMODITIES if re.search(name, pen.industry)), "selling prices")
            text = f"Profit follows {prices}, which {pen.name} does not set{_margin_range(pen)}."
            pen.risk("commodity", 0.85, "commodity prices", f"{text} Watch spot prices against its unit costs.")
        case "carmaker":
            text = f"Factories cost the same when demand drops{_margin_range(pen)}."
            pen.risk("cycle", 0.6, "the vehicle cycle", f"{text} Watch deliveries, discounts and inventory.")
        case "utility":
            text = "Regulators set much of what it may earn on its investment. Watch tariff decisions and bond yields."
            pen.risk("regulation", 0.65, "regulated returns", text)
        case _ if pen.is_holding_company:
            text = "Much of its worth lies in stakes in other companies. Watch their prices, and its debt against them."
            pen.risk("stakes", 0.8, "the value of its stakes", text)
        case _:
            for pattern, point, why, sign in _BY_INDUSTRY:
                if re.search(pattern, pen.industry):
                    pen.risk("industry", 0.5, point, f"{why}. Watch for {sign}.")
                    break


def _margin_range(pen: Pen) -> str:
    years = pen.years("operating_margin")
    if len(years) < 3:
        return ""
    years += ["operating_margin"] if pen.has("operating_margin") else []
    low, high = min(years, key=pen.value), max(years, key=pen.value)
    return f": operating margin has ranged from {pen(low)} ({pen.period(low)}) to {pen(high)} ({pen.period(high)})"


def _of_margins(pen: Pen) -> None:
    years, now = pen.years("operating_margin", 4), pen.value("operating_margin")
    if len(years) < 3 or not now > 0 or pen.business in CYCLICAL:
        return
    levels = [pen.value(year) for year in years]
    if now <= min(levels) and now < 0.85 * max(levels):
        text = f"The decline may not be over. Watch for an operating margin under the latest {pen('operating_margin')}."
        pen.risk("margin", 0.65, "further margin loss", text)
    elif now >= max(0.2, 0.93 * max(levels)) and now > 1.3 * min(levels) > 0:
        low = min(years, key=pen.value)
        text = f"Operating margin is {pen('operating_margin')}, up from {pen(low)} {pen.when(low)}."
        pen.risk("margin", 0.55, "margins near a peak", f"{text} Watch for costs growing faster than revenue.")


def _of_funding(pen: Pen) -> None:
    if pen.is_financial and pen.value("net_income") < 0:
        text = f"Losses wear down the {pen('equity')} of equity" if pen.value("equity") > 0 else "Losses use up capital"
        pen.risk("funding", 0.8, "new capital", f"{text}. Watch for a share issue if they do not narrow.")
    elif pen.value("net_income") < 0 and pen.value("cash_runway") < 4:
        text = f"It has {pen('cash')} in cash and is spending it. Watch for a share issue or new debt."
        pen.risk("funding", 0.9, "running short of cash", text)
    elif pen.value("net_income") < 0 and not any(finding["topic"] == "risk" for finding in pen.findings):
        pen.risk("funding", 0.7, "continued losses", "Watch whether the loss narrows in the next reports.")
    if 2 <= pen.value("interest_cover") < 4 and pen.value("net_debt") > 0:
        text = f"Operating income covers interest {pen('interest_cover')}. Watch the rate paid as old debt falls due."
        pen.risk("refinancing", 0.8 - pen.value("interest_cover") / 12, "refinancing", text)
    elif pen.value("current_ratio") < 0.65 and pen.value("net_debt") > 0:
        text = f"Current assets are {pen('current_ratio')} current liabilities. Watch short-term borrowing."
        pen.risk("liquidity", 0.35, "liquidity", text)


def _of_investment(pen: Pen) -> None:
    years, now = pen.years("capex_intensity", 3), pen.value("capex_intensity")
    if years and pen.business != "commodity" and now > max(0.1, 1.35 * pen.value(years[0])):
        text = f"Capital spending is {pen('capex_intensity')} of revenue, up from {pen(years[0])} {pen.when(years[0])}."
        pen.risk("investment", 0.7, "the payoff from investment", f"{text} Watch for depreciation outgrowing sales.")
    if pen.value("intangibles_share") > 0.45:
        text = f"Goodwill and intangibles are {pen('intangibles_share')} of assets. Watch for write-downs."
        pen.risk("goodwill", 0.42, "past acquisitions", text)


def _of_the_price(pen: Pen) -> None:
    if pen.value("forward_pe") > 28 and pen.business != "reit":
        text = f"Even on next year's expected earnings it costs {pen('forward_pe')}, so a miss would be costly."
        pen.risk("expectations", 0.6, "disappointment", f"{text} Watch for cuts to analysts' estimates.")
    elif pen.value("return_1y") > 0.6:
        text = f"The price is up {pen('return_1y')} in a year. Watch whether earnings estimates keep pace with it."
        pen.risk("rerating", 0.5, "a reversal", text)
    if pen.has("price", "revenue") and pen.facts["revenue"]["unit"] != pen.facts["price"]["unit"]:
        reported, quoted = pen.facts["revenue"]["unit"], pen.facts["price"]["unit"]
        text = f"It reports in {reported} and is priced in {quoted}. Watch for a weaker {reported}."
        pen.risk("currency", 0.3, "currency", text)
    if pen.value("revenue_growth") > 0.03 and sum(finding["topic"] == "risk" for finding in pen.findings) < 2:
        text = f"Watch for revenue growth under the {pen('revenue_growth')} reported {pen.when('revenue_growth')}."
        pen.risk("slowdown", 0.3, "a slowdown", text)


RULES = (_of_the_business, _of_margins, _of_funding, _of_investment, _of_the_price)
