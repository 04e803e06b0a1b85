"""SEC's company facts can lack a report that its list already has."""

import time
from types import SimpleNamespace

import pytest

from research_agent.recording import cache
from tests.fixtures.runs import CONTACT

NOVEMBER = ("--as-of", "2025-11-10")  # six days after the 10-Q for September


@pytest.fixture
def quill(market, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    return market.companies["QUILL"]


def stale(memo):
    return [flag["text"] for flag in memo["flags"] if flag["kind"] == "stale" and flag["field"] != "price"]


@pytest.mark.parametrize(("facts_until", "args"), [("2025-11-01", NOVEMBER), ("2026-02-01", ())])
def test_yahoo_gives_the_period_that_the_facts_lack(quill, memo_of, facts_until, args):
    whole = memo_of("QUILL", "--peers", "none", *args)
    quill.facts_until = facts_until
    memo = memo_of("QUILL", "--peers", "none", *args)
    for name in ("revenue", "net_income", "operating_cash_flow", "equity"):
        fact, filed = memo["facts"][name], whole["facts"][name]
        assert (fact["period"], fact["value"]) == (filed["period"], pytest.approx(filed["value"]))
        assert (fact["source"]["name"], filed["source"]["name"]) == ("yahoo", "sec")
    assert stale(memo) == stale(whole) == []


def test_figures_that_no_source_has_renewed_are_flagged(quill, memo_of):
    quill.facts_until, quill.hidden = "2025-11-01", "CashFlow|Equity"
    assert stale(memo_of("QUILL", *NOVEMBER)) == [
        "The 10-Q filed on 4 Nov 2025 is not in SEC's company facts. It runs to 30 Sep 2025, and these figures are "
        "older: operating cash flow (12 months to Jun 2025) and shareholders' equity (end of Jun 2025)."
    ]


@pytest.mark.parametrize(("facts_until", "downloads"), [("2026-02-01", 2), ("9999", 1)])
def test_facts_that_lack_a_report_are_cached_only_for_hours(
    quill, market, cli, tmp_path, monkeypatch, facts_until, downloads
):
    quill.facts_until = facts_until
    for hours in (0, 11, 13):
        monkeypatch.setattr(cache, "time", SimpleNamespace(time=lambda hours=hours: time.time() + hours * 3600))
        assert cli("batch", "QUILL", "--quiet", "--out", tmp_path / str(hours)).status == 0
    assert sum("companyfacts" in request.path for request in market.requests) == downloads
