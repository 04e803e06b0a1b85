"""The base case year by year, and the bridge from its present value to a value a share."""

from research_agent.domain.fact import shown
from research_agent.domain.memo import Block, Cell
from research_agent.domain.text import figure, mid_sentence
from research_agent.writing.blocks import fact_cell, paragraph, plain, table
from research_agent.writing.brief import Brief

# By method: the key in a forecast's rows, and its heading.
BASES = {
    "dcf": ("revenue", "Revenue"),
    "price_to_book": ("book_value", "Book value"),
    "ffo": ("funds_from_operations", "Funds from operations"),
}
MARGINS = {
    "dcf": ("margin", "Margin"),
    "price_to_book": ("return_on_equity", "Return on equity"),
    "ffo": ("share_after_upkeep", "Left after upkeep"),
}
_FLOWS = {
    "profit": "Profit after tax",
    "reinvestment": "Reinvested",
    "cash_flow": "Cash flow",
    "present_value": "Present value",
}
_STATEMENT = {
    "operating_income": "Operating income",
    "interest": "Net interest paid",
    "tax_rate": "Tax rate",
    "tax": "Tax",
    "net_income": "Net income, with associates' and less minorities'",
    "eps": "EPS",
    "capex": "Capital spending",
    "depreciation": "Depreciation",
    "working_capital": "Added working capital",
}
_STATEMENT_YEARS = 6  # by when every line has reached the long-run rule
_CLAIMS = {"leases": "leases counted in debt, whose rent is already in the margin"}


def blocks(brief: Brief) -> list[Block]:
    valuation = brief.valuation
    if "forecast" not in valuation:
        return []
    (base, base_label), (margin, margin_label) = BASES[valuation["method"]], MARGINS[valuation["method"]]
    columns = {base: base_label, "growth": "Growth", margin: margin_label, **_FLOWS}
    rows = [
        [
            Cell(text=f"FY{row['year']}"),
            *(_cell(row[key], "fraction" if key in ("growth", margin) else valuation["currency"]) for key in columns),
        ]
        for row in valuation["forecast"]
    ]
    return [
        *table(["Year", *columns.values()], rows),
        *_statement(brief),
        *_timing(brief),
        *table(["From the forecast to a share", ""], _bridge(brief)),
    ]


def _cell(amount: float, unit: str) -> Cell:
    return Cell(text=figure(amount, unit) if amount else "0")


def _statement(brief: Brief) -> list[Block]:
    years, currency = brief.valuation["forecast"][:_STATEMENT_YEARS], brief.valuation["currency"]
    rows = [
        [
            Cell(text=label),
            *(_cell(year[key], "fraction" if key == "tax_rate" else currency) for year in years),
        ]
        for key, label in _STATEMENT.items()
        if key in years[0]
    ]
    return table(["Down to a share", *(f"FY{year['year']}" for year in years)], rows)


def _timing(brief: Brief) -> list[Block]:
    name, share = brief.valuation["base"], brief.valuation["scenarios"]["base"]["drivers"]["first_year_share"]
    opening = brief.facts[name]
    whose = ", as analysts count it" if opening["basis"] == "consensus" else ""
    text = f"The first year grows from {shown(opening)} ({opening['period']}{whose})"
    text += ". "
    if brief.valuation["method"] == "dcf":
        text += "By year six, reinvestment is what growth needs at the return on new capital. "
    text += "Cash flows are discounted from mid-year"
    text += (
        f", and only {share:.0%} of the first counts, since the rest is past, and its cash is not added."
        if share < 1
        else "."
    )
    return paragraph([plain(text, name)])


def _bridge(brief: Brief) -> list[list[Cell]]:
    valuation, facts, terms = brief.valuation, brief.facts, brief.valuation["per_share"]

    def row(label: str, amount: float, fact: str = "") -> list[Cell]:
        cell = Cell(text=figure(amount, valuation["currency"]))
        return [Cell(text=label), cell | {"fact": fact} if fact else cell]

    years = sum(year["present_value"] for year in valuation["forecast"])
    rows = [
        row("Ten years' present value", years),
        row("Plus the terminal value, discounted", valuation["terminal_present_value"]),
    ]
    for name, sign in valuation["bridge"].items():
        if name != "minorities" and (effect := sign * facts[name]["value"]):
            words = (
                "net cash"
                if name == "net_debt" and effect > 0
                else _CLAIMS.get(name, mid_sentence(facts[name]["label"]))
            )
            day = f" ({facts[name]['period']})" if name == "net_debt" and facts[name]["basis"] != "user" else ""
            rows.append(row(f"{'Plus' if effect > 0 else 'Less'} {words}{day}", abs(effect), name))
    whole = years + valuation["terminal_present_value"] + terms["claims"]
    if minorities := max(terms["minorities"], terms["minority_share"] * whole):
        basis = (
            "at book value"
            if minorities == terms["minorities"]
            else f"at {shown(facts['minority_share'])} of the whole"
        )
        rows.append(row(f"Less minorities, {basis}", minorities))
    rows += [
        row("Shareholders' value", whole - minorities),
        [Cell(text="Over shares of all classes"), Cell(text=figure(terms["shares"], "shares"))],
    ]
    if terms["exchange_rate"] != 1:
        rows.append(
            [Cell(text="Times the exchange rate"), Cell(text=f"{terms['exchange_rate']:.4g}", fact="exchange_rate")]
        )
    return [*rows, [Cell(text="Value a share"), fact_cell(facts, "fair_value")]]
