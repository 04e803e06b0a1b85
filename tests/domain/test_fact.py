import json

from research_agent.domain import period
from research_agent.domain.fact import fact_id, parse_id, yearly
from research_agent.domain.stored import upgraded_facts
from tests.conftest import ROOT


def test_an_id_reads_back_as_it_was_made():
    assert fact_id("revenue", period.year_ending("2025-01-03")) == "revenue_fy2024"
    assert fact_id("revenue", period.twelve_months("2025-09-27")) == "revenue_to_202509"
    assert parse_id("revenue_to_202509") == {"metric": "revenue", "entity": "", "year": 2025, "month": 9}
    assert parse_id(fact_id("pe_ratio", entity="BP.L"))["entity"] == "BP.L"


def test_a_period_knows_its_first_day():
    assert period.year_ending("2025-09-27").start == "2024-10-01"
    assert period.quarter("2026-01-03").start == "2025-10-01"


def test_a_fact_says_what_it_is(market, memo_of):
    facts = memo_of("QUILL", "--peers", "THANE", "--assume", "growth=5%")["facts"]
    year = facts["revenue_fy2024"]
    assert (year["metric"], year["period_kind"], year["fiscal_year"]) == ("revenue", "fiscal_year", 2024)
    assert (year["period_start"], year["period_end"]) == ("2024-01-01", "2024-12-31")
    bases = [facts[name]["basis"] for name in ("revenue", "forward_pe", "discount_rate", "assumed_growth")]
    assert bases == ["reported", "consensus", "assumed", "user"]
    assert facts["peer:THANE:pe_ratio"]["entity"] == "THANE" and "period_start" not in facts["equity"]


def test_a_released_memos_facts_are_completed_from_their_ids():
    facts = upgraded_facts(json.loads((ROOT / "tests/formats/memo-1.json").read_text())["facts"])
    assert yearly(facts, "revenue")[2024] == "revenue_fy2024"
    assert (facts["price"]["period_kind"], facts["fair_value"]["basis"]) == ("day", "assumed")
