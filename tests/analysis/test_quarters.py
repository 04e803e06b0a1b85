"""The facts on quarters, and what a release adds to the accounts."""

import pytest

from research_agent.analysis.measure import measure, quarters_held
from research_agent.domain.document import nothing_read
from research_agent.domain.quarters import quarters_of
from tests.builders import QUOTE, evidence_for, period, profile, statements

ENDS = [f"{year}-{day}" for year in (2023, 2024, 2025) for day in ("03-31", "06-30", "09-30", "12-31")]
RELEASE = {"url": "https://example.com/release", "form": "8-K", "filed": "2026-02-20"}


def books(end):
    """100 shares, and revenue that rises by 10 a quarter from 100."""
    revenue = 100 + 10 * ENDS.index(end)
    return {"revenue": revenue, "operating_income": revenue / 4, "net_income": revenue / 5, "eps": revenue / 500}


def summed(ends):
    return {name: sum(books(end)[name] for end in ends) for name in books(ends[0])}


def filed_until(last, **more):
    """As at SEC, a fourth quarter has no EPS."""
    ends = ENDS[: ENDS.index(last) + 1]
    quarters = [period(end, "sec", **books(end), equity=500, assets=900) for end in ends]
    for quarter in quarters[3::4]:
        del quarter["lines"]["eps"]
    years = [
        period(end, "sec", **summed(ends[place - 3 : place + 1]), equity=500, assets=900)
        for place, end in enumerate(ends)
        if end.endswith("12-31")
    ]
    filed = {"statements": statements(*years, quarters=quarters), "filings": [], "trouble": ""}
    return evidence_for(filed=filed, **more)


def with_release(evidence, end, *, has_year_to_date=True, split=1):
    place = ENDS.index(end)

    def figures(first):
        now, then = summed(ENDS[first : place + 1]), summed(ENDS[first - 4 : place - 3])
        now["eps"], then["eps"] = now["eps"] / split, then["eps"] / split
        return {name: {"row": name, "value": now[name], "year_earlier": then[name]} for name in now}

    results = RELEASE | {"period_end": end, "earlier_end": ENDS[place - 4], "quarter": figures(place)}
    results["to_date"] = figures(place - place % 4) if has_year_to_date else {}
    evidence.reading = nothing_read() | {"results": [results]}
    return evidence


def prices(splits):
    return {"days": ["2026-02-26"], "closes": [10], "quote": None, "dividends": {}, "rescaled": 0, "splits": splits}


def reasons(facts):
    return {gap["field"]: gap["reason"] for gap in facts.gaps}


def test_eight_quarters_are_facts_each_with_its_growth():
    facts = measure(filed_until("2025-12-31")).facts
    quarters = quarters_of(facts.by_id)
    assert [quarter["period_end"] for quarter in quarters] == ENDS[4:]
    assert quarters[-2] == {"period_end": "2025-09-30", **books("2025-09-30")}
    assert quarters[-1]["eps"] is None
    assert facts["revenue_growth_at_202403"] == pytest.approx(0.4)
    assert facts["operating_margin_at_202509"] == 0.25
    assert facts.by_id["revenue_at_202512"]["period_kind"] == "quarter"
    assert facts["revenue"] == facts["revenue_fy2025"] == 780


def test_a_bank_has_no_operating_margin():
    facts = measure(filed_until("2025-12-31", profile=profile("Banks - Regional"))).facts
    assert quarters_of(facts.by_id)[-1] == {
        **{"period_end": "2025-12-31", "revenue": 210, "net_income": 42},
        **{"operating_income": None, "eps": None},
    }
    assert "operating_margin_at_202512" not in facts


def test_yahoo_gives_the_eps_of_a_fourth_quarter_but_never_by_subtraction():
    evidence = filed_until("2025-12-31")
    evidence.statements = [statements(quarters=[period(end, **books(end)) for end in ENDS[-5:]])]
    assert measure(evidence).facts["eps_at_202512"] == 0.42
    whole_year = [*(period(end, **books(end)) for end in ENDS[-5:-1]), period(ENDS[-1], **summed(ENDS[-4:]))]
    facts = measure(evidence_for(statements(period(ENDS[-1], **summed(ENDS[-4:])), quarters=whole_year))).facts
    assert facts["revenue_at_202512"] == 210
    assert "eps_at_202512" not in facts


def test_a_quarter_that_yahoo_dates_weeks_from_its_end_stands_once():
    filed = statements(quarters=[period("2025-06-14", "sec", revenue=90), period("2025-09-06", "sec", revenue=95)])
    yahoo = statements(quarters=[period("2025-09-30", revenue=96, eps=0.2)])
    facts = measure(evidence_for(yahoo, filed={"statements": filed, "filings": [], "trouble": ""})).facts
    found = [(quarter["period_end"], quarter["revenue"], quarter["eps"]) for quarter in quarters_of(facts.by_id)]
    assert found == [("2025-06-14", 90, None), ("2025-09-06", 95, 0.2)]


def test_a_release_is_matched_against_the_year_to_date_and_never_against_itself():
    held = quarters_held(with_release(filed_until("2025-06-30"), "2025-09-30"))
    assert held[-1]["end"] == "2025-06-30"
    to_date = {quarter["end"]: quarter["to_date"] for quarter in held}
    assert (to_date["2024-09-30"]["revenue"], to_date["2024-12-31"]["revenue"]) == (450, 620)
    assert "eps" not in to_date["2024-09-30"]


@pytest.mark.parametrize("has_year_to_date", [True, False])
def test_the_twelve_months_and_the_multiples_take_the_released_quarter(has_year_to_date):
    facts = measure(with_release(filed_until("2025-06-30"), "2025-09-30", has_year_to_date=has_year_to_date)).facts
    assert (facts["revenue"], facts.period("revenue").label) == (740, "12 months to Sep 2025")
    assert facts["pe_ratio"] == pytest.approx(1000 / 148)
    assert facts["revenue_growth_quarter"] == facts["revenue_growth_at_202509"] == 0.25
    assert facts.by_id["revenue_at_202509"]["source"]["url"] == RELEASE["url"]


def test_a_released_quarter_is_not_set_against_an_older_balance_sheet():
    facts = measure(with_release(filed_until("2025-06-30"), "2025-09-30")).facts
    assert (facts["return_on_equity"], facts.period("return_on_equity").label) == (140 / 500, "12 months to Jun 2025")


def test_a_fourth_quarters_release_gives_the_year_even_after_a_missing_quarter():
    facts = measure(with_release(filed_until("2025-06-30"), "2025-12-31")).facts
    assert (facts["revenue"], facts.period("revenue").label) == (780, "FY2025")
    assert (facts["eps_at_202412"], facts["eps_at_202512"]) == (0.34, 0.42)
    assert reasons(facts)["earlier_quarters"] == "no source gives the quarter to Sep 2025"


def test_twelve_months_are_never_summed_across_a_missing_quarter():
    facts = measure(with_release(filed_until("2025-06-30"), "2025-12-31", has_year_to_date=False)).facts
    assert (facts["revenue"], facts.period("revenue").label) == (700, "12 months to Jun 2025")
    assert facts["revenue_at_202512"] == 210


def test_secs_facts_replace_those_of_the_release():
    evidence = with_release(filed_until("2025-09-30"), "2025-09-30")
    evidence.reading["results"][0]["quarter"]["revenue"]["value"] = 201
    assert measure(evidence).facts["revenue_at_202509"] == 200


def test_a_release_after_a_split_brings_the_earlier_quarters_to_the_new_share():
    evidence = filed_until("2025-06-30", prices=prices({"2025-10-10": 2}), quote=QUOTE | {"market_cap": 2000.0})
    facts = measure(with_release(evidence, "2025-09-30", split=2)).facts
    assert [facts[f"eps_at_2025{month}"] for month in ("03", "06", "09")] == [0.18, 0.19, 0.2]
    assert facts["eps_fy2024"] == pytest.approx(0.62)
    assert facts["pe_ratio"] == pytest.approx(2000 / 148)


def test_a_release_from_before_a_split_is_brought_to_the_share_of_the_later_reports():
    evidence = filed_until("2025-09-30", prices=prices({"2025-04-10": 2}))
    facts = measure(with_release(evidence, "2024-12-31", split=0.5)).facts
    assert (facts["eps_at_202312"], facts["eps_at_202412"]) == (0.26, 0.34)


def test_on_a_past_day_yahoos_eps_is_for_the_share_of_that_day():
    yahoo = statements(quarters=[period(end, **books(end)) for end in ENDS[-5:]])
    facts = measure(evidence_for(yahoo, prices=prices({"2026-01-15": 4}), cutoff="2025-10-15")).facts
    assert quarters_of(facts.by_id)[-1] == {"period_end": "2025-06-30", **books("2025-06-30"), "eps": 1.52}


@pytest.mark.parametrize(("last", "is_named"), [("2025-09-30", True), ("2025-12-31", False)])
def test_a_newer_release_that_could_not_be_matched_is_a_gap(last, is_named):
    evidence = filed_until(last)
    evidence.reading = nothing_read() | {"documents": [RELEASE | {"role": "earnings_release"}]}
    assert ("latest_quarter" in reasons(measure(evidence).facts)) is is_named
