"""A quarter's segments, from a 10-Q or from the year less nine months."""

from types import SimpleNamespace

import pytest

from research_agent.analysis.accounts.disclosed import quarter_segment_facts
from research_agent.documents.formats import parse_document
from research_agent.documents.quarters import QuarterReader
from research_agent.documents.segments import read_segments
from research_agent.domain.period import quarter
from research_agent.writing.sections.quarters import segments_table
from tests.analysis.test_quarters import filed_until, measure
from tests.fixtures.inline_xbrl import Report, table

ORIGIN = {"url": "https://example.com/report.htm", "form": "10-Q", "filed": "2031-11-05"}
QUARTER = (("2031-07-01", "2031-09-30"), ("2030-07-01", "2030-09-30"))
NINE_MONTHS = (("2031-01-01", "2031-09-30"), ("2030-01-01", "2030-09-30"))


def parsed(report, **parts):
    """Each part has a figure for each of the report's periods, and earns a tenth of it."""
    whole = report.row("Revenue", *map(sum, zip(*parts.values(), strict=True)))
    rows = [report.row(name, *values, segment=name) for name, values in parts.items()]
    incomes = [report.income(name, *(value // 10 for value in values), segment=name) for name, values in parts.items()]
    return parse_document(report.content(table(whole), table(*rows), table(*incomes)), ORIGIN)


def third_quarter():
    return parsed(Report(QUARTER + NINE_MONTHS), Pumps=(1600, 1400, 4300, 4000), Valves=(800, 700, 2100, 1900))


def read(role, document, yearly=()):
    reader = QuarterReader([])
    reader.read(role, document, list(yearly))
    return reader.segments


def millions(parts):
    keys = ("revenue", "prior_revenue", "operating_income")
    return {part["name"]: tuple(part[key] / 1e6 for key in keys) for part in parts}


def test_a_10q_gives_the_quarter_and_not_the_year_to_date():
    parts = read("quarterly_report", third_quarter())
    assert millions(parts) == {"Pumps": (1600, 1400, 160), "Valves": (800, 700, 80)}
    assert parts[0]["period"] == "quarter to Sep 2031"


def test_a_fourth_quarter_is_the_year_less_nine_months():
    yearly = read_segments(parsed(Report(), Pumps=(6000, 5500), Valves=(3000, 2500)))
    parts = read("nine_month_report", third_quarter(), yearly)
    assert millions(parts) == {"Pumps": (1700, 1500, 170), "Valves": (900, 600, 90)}
    assert parts[0]["period"] == "quarter to Dec 2031"


@pytest.mark.parametrize(
    "recast",
    [
        {"Pumps": (5000, 4500), "Valves": (3000, 2500), "Hoses": (1000, 1000)},
        {"Pumps": (4000, 3500), "Valves": (5000, 4500)},
    ],
)
def test_segments_that_were_redrawn_in_the_fourth_quarter_do_not_subtract(recast):
    assert read("nine_month_report", third_quarter(), read_segments(parsed(Report(), **recast))) == []


def test_their_facts_carry_the_quarter():
    facts = quarter_segment_facts(read("quarterly_report", third_quarter()), quarter("2031-09-30"))
    assert facts["segment:pumps:revenue_at_203109"]["value"] == 1600e6
    assert facts["segment:pumps:operating_income_at_203109"]["value"] == 160e6
    growth = facts["segment:pumps:revenue_growth_at_203109"]
    assert growth["value"] == pytest.approx(1 / 7)
    assert [facts[name]["value"] for name in growth["source"]["inputs"]] == [1600e6, 1400e6]


@pytest.mark.parametrize(("last", "names"), [("2025-09-30", ["Pumps", "Valves"]), ("2025-12-31", [])])
def test_the_table_is_of_the_latest_quarter_only(last, names):
    evidence, parts = filed_until(last), read("quarterly_report", third_quarter())
    evidence.reading["quarter_segments"] = [part | {"period_end": "2025-09-30"} for part in parts]
    brief = SimpleNamespace(facts=measure(evidence).facts.by_id, quarter_segments=parts, documents=[])
    assert [row[0]["text"] for block in segments_table(brief) for row in block["rows"]] == names
