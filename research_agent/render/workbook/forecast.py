"""The base case year by year and its bridge to a value a share, written from the engine's own formulas."""

from collections.abc import Sequence
from dataclasses import dataclass

from research_agent.analysis.valuation import engine
from research_agent.domain.fact import yearly
from research_agent.domain.formula import Formula, term
from research_agent.domain.memo import Memo
from research_agent.domain.text import capitalised, mid_sentence
from research_agent.render.workbook.assumptions import Inputs, a_share, write_year_numbers
from research_agent.render.workbook.sheet import DECIMAL, MILLION, PERCENT, QUIET, TOTAL, Ref, Refs, Sheet, with_terms

OPENING, FIRST, TERMINAL = 1, 2, 2 + engine.YEARS  # columns
WIDTHS = [42, *[11.5] * TERMINAL]
SPREAD = term("discount_rate") - term("terminal_growth")
# The rows below the margin, as they stand on a sheet.
_DISCOUNTED = {"cash_flow": "Cash flow", "years_away": "Years to discount"}
_ROWS = {"profit": "Profit after tax", "reinvestment": "Less reinvestment", **_DISCOUNTED}
_STATEMENT_ROWS = {
    "operating_income": "Operating income",
    "interest": "Net interest",
    "year_tax_rate": "Tax rate",
    "tax": "Tax",
    "net_income": "Net income",
    "eps": "EPS",
    "profit": "Operating profit after tax",
    "capex": "Capital spending",
    "depreciation": "Depreciation",
    "working_capital": "Added working capital",
    "reinvestment": "Less reinvestment",
    **_DISCOUNTED,
}
_TOTALS = ("net_income", "cash_flow")
_CARRIED = ("capex", "depreciation")  # a year needs these of the year before
_SHAPES = {"year_tax_rate": PERCENT, "eps": DECIMAL, "years_away": DECIMAL}

_OF_REINVESTMENT = "Reinvestment is the new capital that the year's added profit needs, at the return on new capital."
_OF_STATEMENT = (
    "Reinvestment is capital spending less depreciation, plus working capital. By the sixth year it is the new capital"
    " that the year's added profit needs, at the return on new capital.",
    "Net income has associates' income added and minorities' share taken out. Like interest, these count for EPS only:"
    " the value takes its claims from the balance sheet.",
)

Year = dict[str, Ref]  # one year's cells, by the engine's names
Calculation = tuple[Formula, Refs]  # a formula, and the cells of the terms that are its own


@dataclass(frozen=True)
class BaseCase:
    years: list[Year]
    claims: Ref
    value: Ref
    terminal_share: Ref


def begin_years(sheet: Sheet, memo: Memo, inputs: Inputs, *, freeze: bool = False) -> list[Ref]:
    sheet.header([f"{memo['valuation']['currency']} m", "Opening", *inputs.years, "Terminal"], freeze=freeze)
    return write_year_numbers(sheet, FIRST)


def write_years(
    sheet: Sheet,
    inputs: Inputs,
    terms: Refs,
    numbers: list[Ref],
    growths: Sequence[Calculation],
    margins: Sequence[Calculation],
) -> list[Year]:
    """The rows that do not rest on the discount rate. Growth fades after `growths`."""
    years: list[Year] = [{**terms, "year": number} for number in numbers]
    sheet.text(0, "Growth")
    for index, year in enumerate(years):
        formula, own = (
            growths[index]
            if index < len(growths)
            else (engine.FADED_GROWTH, {"prior_growth": years[index - 1]["growth"]})
        )
        year["growth"] = sheet.formula(FIRST + index, formula, {**year, **own}, PERCENT, italic=True)
    sheet.copy(TERMINAL, terms["terminal_growth"], PERCENT, italic=True)
    sheet.down()
    sheet.text(0, inputs.base_label, bold=True)
    prior = sheet.copy(OPENING, terms["base"], inputs.money, bold=True)
    for column, year in enumerate(years, FIRST):
        year["prior_base"] = prior
        prior = year["base"] = sheet.formula(column, engine.BASE, year, inputs.money, bold=True)
    sheet.down()
    sheet.text(0, inputs.margin_label)
    for column, (year, (formula, own)) in enumerate(zip(years, margins, strict=True), FIRST):
        year["margin"] = sheet.formula(column, formula, {**year, **own}, PERCENT, italic=True)
    sheet.copy(TERMINAL, terms["normal_margin"], PERCENT, italic=True)
    sheet.down()
    _write_flows(sheet, inputs, years)
    return years


def _write_flows(sheet: Sheet, inputs: Inputs, years: list[Year]) -> None:
    """A year at a time and in the engine's order, since a row may rest on one below it."""
    labels, formulas = (_STATEMENT_ROWS, engine.STATEMENT_COLUMNS) if inputs.capex else (_ROWS, engine.COLUMNS)
    rows, before = {}, {}
    for name, label in labels.items():
        rows[name], style = sheet.row, TOTAL if name in _TOTALS else {}
        sheet.text(0, label, **style)
        if name in _CARRIED:
            before[name] = sheet.copy(OPENING, inputs.terms[f"opening_{name}"], inputs.money)
        else:
            sheet.text(OPENING, "", **style)
        sheet.down()
    below = sheet.row
    for index, year in enumerate(years):
        year |= {f"prior_{name}": before[name] for name in _CARRIED if name in before}
        for name in filter(rows.__contains__, formulas):
            sheet.row, shape, style = rows[name], _SHAPES.get(name, inputs.money), TOTAL if name in _TOTALS else {}
            if name == "capex" and index < len(inputs.capex):
                year[name] = sheet.copy(FIRST + index, inputs.capex[index], shape)
            else:
                year[name] = sheet.formula(FIRST + index, formulas[name], year, shape, **style)
        before = year
    sheet.row = below


def write_present_values(sheet: Sheet, inputs: Inputs, years: list[Year]) -> list[Ref]:
    """Each year's, and last the terminal value's. Its cash flow goes into the row that `write_years` left for it."""
    row, sheet.row = sheet.row, years[-1]["cash_flow"].row
    flow = sheet.formula(TERMINAL, engine.TERMINAL_CASH_FLOW, years[-1], inputs.money, **TOTAL)
    sheet.row = row
    sheet.text(0, "Present value", bold=True)
    values = [
        sheet.formula(column, engine.PRESENT_VALUE, year, inputs.money, bold=True)
        for column, year in enumerate(years, FIRST)
    ]
    last = years[-1] | {"terminal_cash_flow": flow}
    values.append(sheet.formula(TERMINAL, engine.TERMINAL_PRESENT_VALUE, last, inputs.money, SPREAD, bold=True))
    sheet.down()
    return values


def copies(refs: Sequence[Ref]) -> list[Calculation]:
    return [(term("it"), {"it": ref}) for ref in refs]


def write_forecast(sheet: Sheet, memo: Memo, inputs: Inputs) -> BaseCase:
    sheet.begin(WIDTHS, f"The base case. {capitalised(memo['valuation']['reason'])}.")
    numbers = begin_years(sheet, memo, inputs, freeze=True)
    years = write_years(sheet, inputs, inputs.terms, numbers, copies(inputs.growths), copies(inputs.margins))
    values = write_present_values(sheet, inputs, years)
    if memo["valuation"]["method"] == "dcf":
        _write_consensus(sheet, memo, "revenue", [year["base"] for year in years], inputs.money)
    if inputs.capex:
        _write_consensus(sheet, memo, "eps", [year["eps"] for year in years], DECIMAL)
    sheet.down()
    case = _write_bridge(sheet, memo, inputs, years, values)
    sheet.down()
    sheet.heading("How it is worked out")
    for text in (
        *(_OF_STATEMENT if inputs.capex else [_OF_REINVESTMENT]),
        "Cash arrives at mid-year. Of the first year, only the part after the latest balance sheet counts.",
        "The terminal value is a growing perpetuity, in which new capital earns halfway between its return today and"
        " the discount rate. It is #N/A unless the discount rate is above terminal growth.",
        "Minorities take their book value or their share of the whole, whichever is more.",
    ):
        sheet.paragraph(text, **QUIET)
    return case


def _write_consensus(sheet: Sheet, memo: Memo, metric: str, ours: list[Ref], shape: str) -> None:
    facts, (label, unit) = memo["facts"], {"revenue": ("Revenue", MILLION), "eps": ("EPS", 1)}[metric]
    known = yearly(facts, f"expected_{metric}")
    expected = {
        index: facts[known[int(row["year"])]]["value"] / unit
        for index, row in enumerate(memo["valuation"]["forecast"])
        if row["year"] in known
    }
    if not expected:
        return
    sheet.down()
    sheet.text(0, f"{label} that analysts expect")
    cells = {index: sheet.figure(FIRST + index, amount, shape) for index, amount in expected.items()}
    sheet.down()
    sheet.text(0, "This forecast against theirs")
    for index, cell in cells.items():
        if cell.value > 0:
            gap = term("ours") / term("expected") - 1
            sheet.formula(cell.column, gap, {"ours": ours[index], "expected": cell}, PERCENT, italic=True)
    sheet.down()


def _write_bridge(sheet: Sheet, memo: Memo, inputs: Inputs, years: list[Year], values: list[Ref]) -> BaseCase:
    facts, money, refs = memo["facts"], inputs.money, dict(inputs.terms)

    def line(label: str, formula: Formula, shape: str = money, *, is_total: bool = False) -> Ref:
        style = TOTAL if is_total else {}
        sheet.text(0, label, **style)
        ref = sheet.formula(1, formula, refs, shape, **style)
        sheet.down()
        return ref

    sheet.heading("From the forecast to a share")
    sheet.text(0, "Ten years' present value")
    refs["years"], refs["terminal"] = sheet.total(1, values[:-1], money), values[-1]
    sheet.down()
    refs["terminal"] = line("Terminal value's present value", term("terminal"))
    refs["present_value"] = line("Present value of the business", term("years") + term("terminal"), is_total=True)
    signed = []
    for name, refs["claim"] in inputs.claims.items():
        is_added, label = memo["valuation"]["bridge"][name] > 0, mid_sentence(facts[name]["label"])
        signed.append(line(f"{'Plus' if is_added else 'Less'} {label}", term("claim") if is_added else -term("claim")))
    sheet.text(0, "Other assets less debts", top=1)
    refs["claims"] = sheet.total(1, signed, money, top=1)
    sheet.down()
    refs["taken"] = line("Taken by minorities", engine.MINORITIES)
    owned = with_terms(engine.SHAREHOLDERS_VALUE, taken=engine.MINORITIES)
    refs["owned"] = line("Shareholders' value", owned, is_total=True)
    refs["shares"] = line("Over shares, in millions", term("shares"), DECIMAL)
    refs["exchange_rate"] = line("Times the exchange rate", term("exchange_rate"), "0.0000_)")
    formula, price = with_terms(engine.VALUE_A_SHARE, owned=engine.SHAREHOLDERS_VALUE), facts["price"]
    value = line(f"Value a share, {price['unit']}", formula, a_share(price["value"]), is_total=True)
    share = line("Terminal value's share of the present value", term("terminal") / term("present_value"), PERCENT)
    return BaseCase(years, sheet.define("claims", refs["claims"]), sheet.define("fair_value", value), share)
