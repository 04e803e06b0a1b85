"""Growth like for like, and breaks in the yearly figures."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.analysis.accounts.like_for_like import compound_growth
from research_agent.analysis.accounts.statements import Accounts
from research_agent.analysis.findings import find
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.measure import measure
from research_agent.analysis.valuation.appraisal import appraise
from research_agent.domain.breaks import breaks
from research_agent.render.charts.trends import trends_chart
from research_agent.sources.sec.facts import read_company_facts
from tests.builders import evidence_for, period, profile, statements
from tests.sources.test_sec_reader import body, facts, to_date, year


def report(latest, *revenues, tag="Revenues"):
    """An annual report with these years' revenue, the last being its own."""
    numbered = enumerate(revenues, latest - len(revenues) + 1)
    return [entry for number, value in numbered for entry in year(number, f"{latest + 1}-02-20", **{tag: value})]


def filed(*reports, yahoo=(), **options):
    found = read_company_facts(body(*reports), 7, **options)
    return measure(evidence_for(*yahoo, filed={"statements": found, "filings": [], "trouble": ""}))


def from_yahoo(*rows, industry=""):
    """Each row is revenue, profit and assets."""
    years = [
        period(
            f"{number}-12-31",
            revenue=sales,
            operating_income=gain,
            pretax_income=gain,
            net_income=gain,
            assets=held,
            equity=400,
            debt=0,
            cash=1,
        )
        for number, (sales, gain, held) in enumerate(rows, 2026 - len(rows))
    ]
    return measure(evidence_for(statements(*years), profile=profile(industry)))


def findings_of(measured):
    valuation = appraise(measured)
    writer = FindingWriter(measured.facts.by_id, "Acme", measured.business, "", measured.facts.flags)
    return {
        finding["id"].removeprefix("finding_"): finding
        for finding in find(writer, valuation, evidence_for(), measured.as_of)
    }


SPIN_OFF = report(2023, 1000, 1100, 1210), report(2024, 1100, 1210, 1331), report(2025, 500, 550, 605)


def test_growth_across_a_recast_comes_from_one_report():
    measured = filed(*SPIN_OFF)
    table = measured.facts
    assert (table["revenue_fy2022"], table["revenue_fy2023"]) == (1100, 500)
    assert (table["revenue_growth_fy2023"], table["revenue_cagr"]) == pytest.approx((0.1, 0.1))
    assert breaks(table.by_id) == {2023: "revenue_recast_fy2023"}
    assert "FY2023 on was recast 58.7% lower" in findings_of(measured)["break_2023"]["text"]
    assert [column.year for column in measured.comparable_years] == [2023, 2024, 2025]
    assert "break before FY2023" in trends_chart(table.by_id).svg


def test_a_report_that_rounds_a_year_end_does_not_hide_the_pair():
    old = facts("2021-12-26", "2022-12-31", "2023-02-20", Revenues=1000), year(2021, Revenues=900)
    pair = year(2022, "2024-02-20", Revenues=1000), facts("2023-01-01", "2023-12-26", "2024-02-20", Revenues=1050)
    assert filed(*old, *pair, report(2025, 500, 510, 520)).facts["revenue_growth_fy2023"] == pytest.approx(0.05)


def test_a_filed_collapse_is_no_break():
    table = filed(report(2025, 1000, 300, 900)).facts
    assert (table["revenue_growth_fy2024"], breaks(table.by_id)) == (-0.7, {})


def test_a_year_that_only_yahoo_has_is_set_against_yahoos_recast_year():
    yahoo = statements(period("2024-12-31", revenue=600), period("2025-12-31", revenue=630))
    assert filed(report(2024, 900, 1000), yahoo=[yahoo]).facts["revenue_growth"] == pytest.approx(0.05)


def test_quarters_on_two_bases_are_not_added_up():
    ends = {"2024-03-31": "2024-05-01", "2024-06-30": "2024-08-01", "2024-09-30": "2024-11-01"}
    old = [to_date(end, day, Revenues=100 * count) for count, (end, day) in enumerate(ends.items(), 1)]
    old += [
        facts(f"2024-{month:02}-01", end, day, "10-Q", Revenues=100)
        for month, (end, day) in zip((1, 4, 7), ends.items(), strict=True)
    ]
    new = to_date("2024-03-31", "2025-05-01", Revenues=60), to_date("2025-03-31", "2025-05-01", Revenues=66)
    table = filed(*old, report(2024, 380, 400), *new).facts
    assert (table["revenue"], table["revenue_growth_quarter"]) == pytest.approx((400, 0.1))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.floats(-0.5, 1), st.lists(st.floats(0.1, 3), min_size=14, max_size=14), st.integers(2011, 2024))
def test_no_recasting_changes_compound_growth(rate, scales, first):
    reports = [
        report(2012 + index, *(scale * 1e6 * (1 + rate) ** age for age in (index, index + 1)))
        for index, scale in enumerate(scales)
    ]
    accounts = Accounts([read_company_facts(body(*reports), 7, years=15)], "USD")
    assert compound_growth(accounts, first, 2025) == pytest.approx(rate, abs=1e-9)


def test_compound_growth_is_unknown_across_a_break_or_beyond_the_years():
    accounts = from_yahoo((1000, 90, 900), (500, 95, 900), (550, 99, 900), (605, 110, 900)).accounts
    assert compound_growth(accounts, 2023, 2025) == pytest.approx(0.1)
    assert [compound_growth(accounts, *span) for span in ((2022, 2025), (2023, 2026), (2024, 2024))] == [None] * 3


@pytest.mark.parametrize(
    ("after", "industry", "is_break"),
    [
        ((550, 100, 1000), "", True),  # redefined
        ((550, 55, 600), "", True),  # a spin-off
        ((2000, 120, 1000), "", True),
        ((0, 20, 1000), "", True),
        ((550, 10, 1000), "", False),  # a slump
        ((2200, 600, 1400), "", False),  # a boom
        ((1600, 90, 2000), "", False),  # a takeover
        ((600, 120, 950), "Oil & Gas Refining & Marketing", False),
        ((2500, 120, 1000), "Utilities - Diversified", False),
        ((550, 55, 500), "Steel", True),
    ],
)
def test_a_step_is_a_break_unless_the_other_lines_bear_it_out(after, industry, is_break):
    table = from_yahoo((1000, 100, 1000), after, industry=industry).facts
    assert ("revenue_break_fy2025" in table, "revenue_growth" in table) == (is_break, not is_break)
    assert table.is_settled("revenue_growth")


def test_nothing_crosses_an_unexplained_break():
    measured = from_yahoo((2000, 100, 900), (500, 100, 900), (500, 100, 900), (500, 100, 900))
    found, table = findings_of(measured), measured.facts
    assert (table["revenue_cagr"], table.period("revenue_cagr").label) == (0, "FY2023 to FY2025")
    assert table["assumed_margin"] == pytest.approx(0.2)
    assert found["margin"]["point"] != "wider margins" if "margin" in found else "risk_margin" not in found


def test_an_insurer_with_a_break_is_not_said_to_have_falling_sales():
    rows = (940, 45, 6000), (330, 40, 5000), (670, 55, 5100), (585, 60, 5400)
    measured = from_yahoo(*rows, industry="Insurance - Life")
    assert "growth" not in findings_of(measured)
    assert "revenue_growth" not in measured.facts.by_id["assumed_growth"]["source"]["inputs"]


def test_a_merger_for_shares_is_no_record_of_growth():
    def span(shares):
        rows = (100, 10), (200, shares), (204, shares), (212, shares)
        years = [
            period(f"{2022 + index}-12-31", revenue=sales, shares=count) for index, (sales, count) in enumerate(rows)
        ]
        return measure(evidence_for(statements(*years))).facts.period("revenue_cagr").label

    assert (span(10), span(15)) == ("FY2022 to FY2025", "FY2023 to FY2025")


@pytest.mark.parametrize(
    ("symbol", "expected"),
    [("G.MI", [2022, 2023]), ("PST.MI", [2022]), ("BAM.TO", [2022, 2023]), ("NVDA", []), ("ENI.MI", [])],
)
def test_real_companies(recorded_market, memo_of, symbol, expected):
    memo = memo_of(symbol)
    trends = next(section for section in memo["sections"] if section["id"] == "trends")
    header = next(block["header"] for block in trends["blocks"] if block["kind"] == "table")
    assert [int(label[2:6]) for label in header if label.endswith("†")] == expected


@pytest.mark.parametrize(("slump", "span"), [(400, "FY2019 to FY2025"), (900, "FY2021 to FY2025")])
def test_a_recovery_from_a_slump_is_no_record_of_growth(slump, span):
    revenues = [1000, slump, 1.5 * slump, 900, 1000, 1050, 1100]
    reports = [report(2020 + index, *revenues[index : index + 2]) for index in range(6)]
    assert filed(*reports).facts.period("revenue_cagr").label == span
