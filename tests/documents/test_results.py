"""A release's income statement, read by the figures that are held for a year earlier."""

from html import escape
from random import Random

import pytest

from research_agent.documents.formats import parse_document
from research_agent.documents.results import read_results
from research_agent.documents.results.grid import grids_of
from research_agent.documents.results.headings import read_heading
from research_agent.documents.results.segments import read_released_segments

ORIGIN = {"url": "https://example.com/release", "form": "8-K", "filed": "2031-10-28"}
HELD = {"revenue": 4812e6, "operating_income": 733e6, "net_income": 512e6}
HEADER = ["", "2031", "2030"]
REVENUE, INCOME = ["Net sales", "$5,230", "$4,812"], ["Operating profit", "801", "733"]
PROFIT, EPS = ["Net earnings", "$566", "$512"], ["Diluted earnings per share", "$2.31", "$2.05"]


def table(*rows):
    """A cell is its text, or its text and the columns that it spans."""

    def cell(given):
        text, span = given if isinstance(given, tuple) else (given, 1)
        return f'<td colspan="{span}">{escape(text)}</td>'

    return "<table>" + "".join(f"<tr>{''.join(map(cell, row))}</tr>" for row in rows) + "</table>"


def grids(*parts):
    return grids_of(parse_document(f"<html><body>{''.join(parts)}</body></html>".encode(), ORIGIN).root)


def read(*parts, held=HELD, to_date=None, end="2030-09-30", filed=ORIGIN["filed"], is_filed=True):
    quarters = [{"end": end, "is_filed": is_filed, "figures": held, "to_date": to_date or {}}]
    return read_results(grids(*parts), ORIGIN | {"filed": filed}, quarters)


def values(results, span="quarter"):
    return {name: figure["value"] for name, figure in results[span].items()}


def test_the_year_earlier_figure_settles_row_scale_and_column():
    results = read(table(HEADER, REVENUE, INCOME, PROFIT, EPS))
    assert values(results) == {"revenue": 5230e6, "operating_income": 801e6, "net_income": 566e6, "eps": 2.31}
    assert results["period_end"] == "2031-09-30"
    assert results["quarter"]["eps"] == {"row": "Diluted earnings per share", "value": 2.31, "year_earlier": 2.05}


@pytest.mark.parametrize(
    "rows",
    [
        [HEADER, ["Net sales", "5,230", "4,790"], PROFIT],  # recast
        [HEADER, REVENUE, ["Net earnings", "566", "590"]],
        [HEADER, REVENUE],
        [["", "Now", "Then"], REVENUE, PROFIT],
        [["", "Q2 2031", "Q3 2030"], REVENUE, PROFIT],
        [["", "2031 as reported", "2031 restated", "2030"], ["Sales", "5,230", "5,100", "4,812"], [*PROFIT, "512"]],
        [HEADER, ["Net sales", "$5,200 to $5,300", "$4,812"], PROFIT],
    ],
)
def test_without_a_sure_match_nothing_is_read(rows):
    assert read(table(*rows)) is None


def test_a_quarter_that_has_not_ended_is_not_read_from_an_outlook():
    assert read(table(HEADER, REVENUE, PROFIT), filed="2031-07-28") is None


def test_a_quarter_held_as_a_difference_may_be_out_by_its_rounding():
    held = {"revenue": 4813e6, "net_income": 511e6}
    assert values(read(table(HEADER, REVENUE, PROFIT), held=held)) == {"revenue": 5230e6, "net_income": 566e6}


@pytest.mark.parametrize(
    "other",
    [
        ["Adjusted net earnings", "640", "512"],
        ["Comprehensive income", "640", "512"],
    ],
)
def test_a_row_that_only_equalled_net_income_a_year_ago_is_not_taken_for_it(other):
    for rows in ([PROFIT, other, EPS], [PROFIT, EPS, other]):
        assert values(read(table(HEADER, REVENUE, *rows)))["net_income"] == 566e6


def test_only_yahoos_revenue_may_be_a_little_away_from_the_printed_one():
    statement = table(HEADER, ["Net revenue", "5,230", "4,812"], ["Managed revenue", "5,400", "4,950"], PROFIT)
    assert values(read(statement, held=HELD | {"revenue": 4816e6}, is_filed=False))["revenue"] == 5230e6
    assert read(statement, held=HELD | {"revenue": 4816e6}) is None
    assert read(statement, held=HELD | {"revenue": 4830e6}, is_filed=False) is None


def test_net_income_is_the_parents_where_minorities_are_new():
    rows = [["Net earnings", "590", "512"], ["Minorities", "24", "—"], ["Net earnings of Acme", "566", "512"]]
    assert values(read(table(HEADER, REVENUE, *rows, EPS, ["Retained", "400", "512"])))["net_income"] == 566e6


def test_two_tables_that_match_alike_and_disagree_give_nothing_unless_one_is_called_adjusted():
    reported, other = table(HEADER, REVENUE, PROFIT), table(HEADER, REVENUE, ["Net earnings", "640", "512"])
    assert read(other, reported) is None
    assert values(read("<p>Non-GAAP results</p>", other, reported))["net_income"] == 566e6


@pytest.mark.parametrize(
    "rows",
    [
        [["Earnings per share:"], ["Basic", "2.35", "2.05"], ["Diluted", "2.31", "2.05"]],
        [["Average shares:"], ["Diluted", "245.02", "249.76"], ["Per share data"], ["Diluted", "2.31", "2.05"]],
        [["Shares used in computing diluted earnings per share", "245.020", "249.760"], EPS],
        [["Adjusted diluted earnings per share", "2.90", "2.60"], EPS],
        [["Net earnings per share, basic and diluted", "2.31", "2.05"]],
        [["Diluted EPS from continuing operations", "2.11", "2.05"], ["Diluted EPS", "2.31", "2.05"]],
        [
            *(["Basic earnings per share:"], ["Net earnings", "2.35", "2.08"], ["Diluted earnings per share:"]),
            *(["Continuing operations", "2.11", "2.00"], ["Discontinued operations", "0.20", "0.05"]),
            ["Net earnings", "2.31", "2.05"],
        ],
    ],
)
def test_diluted_eps_is_found_with_no_earlier_figure_held(rows):
    assert values(read(table(HEADER, REVENUE, PROFIT, *rows)))["eps"] == 2.31


def test_basic_eps_or_a_count_never_stands_in_for_diluted_eps():
    rows = [["Basic earnings per share", "2.35", "2.08"], ["Diluted shares", "245.02", "249.76"]]
    assert "eps" not in values(read(table(HEADER, REVENUE, PROFIT, *rows)))


def test_a_loss_keeps_its_sign_and_a_cost_in_brackets_loses_it():
    rows = [
        ["", ("2031", 2), ("2030", 2)],
        ["Sales", "5,230", "", "4,812", ""],
        ["Cost of sales", "(3,300", ")", "(2,950", ")"],
        ["Net income (loss)", "(88", ")", "512", ""],
        ["Diluted earnings (loss) per share", "$(0.36", ")", "2.05", ""],
    ]
    found = values(read(table(*rows), held=HELD | {"cost_of_revenue": 2950e6, "gross_profit": 1862e6}))
    assert found == {
        **{"revenue": 5230e6, "cost_of_revenue": 3300e6, "gross_profit": 1930e6},
        **{"net_income": -88e6, "eps": -0.36},
    }


def test_a_subtotal_that_is_not_printed_is_made_only_as_the_held_one_was():
    rows = [HEADER, REVENUE, ["Interest", "120", "113"], ["Before tax", "700", "620"], PROFIT]
    held = HELD | {"interest_expense": 113e6, "pretax_income": 620e6}
    assert values(read(table(*rows), held=held))["operating_income"] == 820e6
    assert "operating_income" not in values(read(table(*rows), held=held | {"operating_income": 760e6}))


def test_a_row_of_another_kind_that_equals_a_held_line_by_accident_is_not_taken():
    rows = [HEADER, REVENUE, ["Legal settlements", "98", "143"], PROFIT]
    assert "amortization" not in values(read(table(*rows), held=HELD | {"amortization": 143e6}))


def test_a_year_of_53_weeks_ends_when_its_heading_says():
    header = [["", "14 weeks ended", "13 weeks ended"], ["", "January 3, 2032", "December 28, 2030"]]
    assert read(table(*header, REVENUE, PROFIT), end="2030-12-28", filed="2032-02-05")["period_end"] == "2032-01-03"


def test_the_year_to_date_and_its_cash_flows_are_read_from_their_own_columns():
    header = [["", ("Quarter", 2), ("Nine months", 2)], [*HEADER, "2031", "2030"]]
    income = table(*header, [*REVENUE, "15,100", "14,020"], [*PROFIT, "1,610", "1,444"], [*EPS, "6.55", "5.76"])
    cash = table(HEADER, ["Cash from operations", "2,210", "1,980"], ["Purchases of plant", "(640)", "(555)"])
    to_date = {"revenue": 14020e6, "net_income": 1444e6, "operating_cash_flow": 1980e6, "capex": 555e6}
    results = read(income, cash, to_date=to_date)
    assert values(results) == {"revenue": 5230e6, "net_income": 566e6, "eps": 2.31}
    assert values(results, "to_date") == {
        **{"revenue": 15100e6, "net_income": 1610e6, "eps": 6.55},
        **{"operating_cash_flow": 2210e6, "capex": 640e6},
    }


def test_a_column_of_changes_under_the_earlier_year_is_not_one_of_its_amounts():
    header = [["", "", "", "2030"], ["", "2031", "2030 (a)", "$"]]
    assert values(read(table(*header, [*REVENUE, "418"], [*PROFIT, "54"])))["revenue"] == 5230e6


def test_a_label_that_spans_the_rows_of_headings_does_not_shift_them():
    header = '<tr><td rowspan="2">In millions</td><td colspan="2">Quarter</td></tr><tr><td>2031</td><td>2030</td></tr>'
    assert values(read(table(REVENUE, PROFIT).replace("<table>", f"<table>{header}")))["revenue"] == 5230e6


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4Q31", (2031, 4, 0, 0)),
        ("Q3 FY32", (2032, 3, 0, 0)),
        ("Q1-2031", (2031, 1, 0, 0)),
        ("Fourth Quarter 2031", (2031, 4, 0, 0)),
        ("Three Months Ended Sept. 27, 2031", (2031, 0, 9, 27)),
        ("Quarters ended 30 June 2031 and 2030 2030", (2030, 0, 6, 30)),
        ("9/30/31", (2031, 0, 9, 30)),
        ("$2,031 or 2031.5", (0, 0, 0, 0)),
    ],
)
def test_headings(text, expected):
    heading = read_heading(text)
    assert (heading.year, heading.quarter, heading.month, heading.day) == expected


STYLES = (
    {"now": "Q3 2031", "last": "Q2 2031", "then": "Q3 2030"},
    {"now": "3Q31", "last": "2Q31", "then": "3Q30"},
    {"now": "September 27, 2031", "last": "June 28, 2031", "then": "September 28, 2030"},
    {"now": "Third Quarter 2031", "last": "Second Quarter 2031", "then": "Third Quarter 2030"},
)


def invented_release(random):
    """Its HTML, what is held, and what should be read."""
    scale, decimals = random.choice([(1, 0), (1e3, 0), (1e6, 0), (1e6, 1)])
    step, has_marks, dates = scale / 10**decimals, random.random() < 0.5, random.choice(STYLES)
    size = random.uniform(2e3, 9e5)

    def books(times):
        revenue = round(size * times * random.uniform(0.7, 1.4))
        profit = round(revenue * random.choice([-1, 1, 1]) * random.uniform(0.02, 0.2))
        return {"revenue": revenue * step, "net_income": profit * step, "eps": round(profit / size * 20, 2)}

    spans = {"Three months": 1, "Nine months": 3} if random.random() < 0.6 else {"Three months": 1}
    columns = [(span, when) for span in spans for when in dates if when != "last" or random.random() < 0.5]
    reported = {column: books(spans[column[0]]) for column in columns}
    was_clean = random.random() < 0.5  # nothing was adjusted a year ago
    adjusted = {
        (span, when): lines
        if was_clean and when == "then"
        else lines | {"net_income": lines["net_income"] + lines["revenue"] // 10, "eps": lines["eps"] + 0.5}
        for (span, when), lines in reported.items()
    }

    def cells(value, places, is_first):
        text = f"{abs(value):,.{places}f}"
        if not has_marks:
            return [(f"({text})" if value < 0 else text, 3)]
        text, closing = (f"({text}", ")") if value < 0 else (text, "")
        return ["$", text, closing] if is_first else [(text, 2), closing]

    def statement(figures):
        order = random.sample(columns, len(columns))
        rows = [["", *((span, 3) for span, _ in order)], ["", *((dates[when], 3) for _, when in order)]]
        for name, label in (("revenue", "Revenue"), ("net_income", "Net income"), ("eps", "Diluted EPS")):
            unit, places = (1, 2) if name == "eps" else (scale, decimals)
            shown = (cells(figures[column][name] / unit, places, name == "revenue") for column in order)
            rows.append([label, *(cell for group in shown for cell in group), f"{random.randint(1, 99)}%"])
        return table(*rows)

    parts = [f"<p>Results</p>{statement(reported)}", f"<p>Non-GAAP results</p>{statement(adjusted)}"]
    random.shuffle(parts)
    held = {name: reported["Three months", "then"][name] for name in ("revenue", "net_income")}
    return parts, held, reported["Three months", "now"]


@pytest.mark.parametrize("seed", range(10))
def test_any_order_of_columns_in_any_scale_beside_an_adjusted_table_gives_the_reported_quarter(seed):
    random = Random(seed)
    for _ in range(30):
        parts, held, expected = invented_release(random)
        assert values(read(*parts, held=held)) == pytest.approx(expected), parts
        assert read(*parts, held=held | {"revenue": held["revenue"] * 1.013}) is None, parts


def part(name, parent=None):
    return {"axis": "segment", "name": name, "parent": parent, "currency": "USD"}


PARTS = [part("Pumps & Seals"), part("Oil", "Pumps & Seals"), part("Valves")]
PARTS_UNDER_MEASURES = [
    *(["Sales:"], ["Oil", "1,000", "900"], ["Total Pumps and Seals", "3,230", "3,012"], ["Valves", "2,000", "1,800"]),
    *(REVENUE, ["Operating income:"], ["Pumps and Seals segment", "500", "450"], ["Valves", "(40)", "10"]),
]
MEASURES_UNDER_PARTS = [
    *(["Pumps & Seals"], ["Net sales", "3,230", "3,012"], ["Operating income", "500", "450"]),
    *(["Valves"], ["Net sales", "2,000", "1,800"], ["Operating income (loss)", "(40)", "10"]),
    *(["Consolidated"], REVENUE),
]


def released_segments(rows):
    tables = (table(HEADER, REVENUE, PROFIT), table(HEADER, *rows))
    found = read_released_segments(grids(*tables), read(*tables), PARTS)
    return {part["name"]: (part["revenue"], part["prior_revenue"], part["operating_income"]) for part in found}


@pytest.mark.parametrize("rows", [PARTS_UNDER_MEASURES, MEASURES_UNDER_PARTS])
def test_segments_are_read_by_their_names_in_either_layout(rows):
    found = released_segments(rows)
    assert (found["Pumps & Seals"], found["Valves"]) == ((3230e6, 3012e6, 500e6), (2000e6, 1800e6, -40e6))


def test_segments_that_do_not_add_up_to_revenue_are_not_read():
    rows = [["Pumps & Seals", "3,230", "3,012"], ["Valves", "1,700", "1,800"], ["Hoses", "300", "—"], REVENUE]
    assert released_segments(rows) == {}
