"""Peers are rivals: named ones first, no affiliates, and no value from one or two unlike companies."""

from dataclasses import replace

import pytest

import research_agent
from research_agent.analysis.findings.peers import multiple_to_value_at
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.peers.affiliates import affiliate_among
from research_agent.documents.competition import on_competitors
from research_agent.domain.business import BUSINESSES
from tests.fixtures import users_files
from tests.fixtures.runs import CONTACT
from tests.graph.test_auto_peers import chosen, listing, peers_text, screens, symbols, trade  # noqa: F401

pytestmark = pytest.mark.usefixtures("trade")


def add_like_quill(market, symbol, name, price=1):
    """It reports Quillwhistle's figures, and its shares cost `price` times as much."""
    quill = market.companies["QUILL"]
    closes = {day: close * price for day, close in quill.closes.items()}
    market.companies[symbol] = replace(quill, symbol=symbol, name=name, closes=closes, filings=[])


def add_rival(market, symbol, name, price=1):
    other = market.companies["GEN0001"]
    closes = {day: close * price for day, close in other.closes.items()}
    market.companies[symbol] = replace(other, symbol=symbol, name=name, closes=closes, filings=[])
    del market.companies["GEN0001"]


def requests_for_peers(market, memo_of, *arguments):
    memo_of("QUILL", "--peers", "none", *arguments)  # its filings are stored once
    market.requests.clear()
    memo_of("QUILL", "--peers", "none", *arguments)
    alone = len(market.requests)
    memo = memo_of("QUILL", *arguments)
    return memo, len(market.requests) - 2 * alone


def test_a_named_rival_comes_first_whatever_its_size_and_region():
    near, tiny = listing("NEAR", 100), listing("1.T", 15, "Zorbex Inc.", "JPY")
    assert chosen(near, tiny) == ["NEAR"]
    assert chosen(near, tiny, rivals="We compete with Zorbex.") == ["1.T", "NEAR"]
    assert chosen(near, tiny, rivals="We compete with makers of Zorbex-based gauges.") == ["NEAR"]


def test_a_rival_in_the_annual_report_is_sought_beyond_the_usual_sizes(market, memo_of, monkeypatch, tmp_path):
    add_rival(market, "BRSW", "Brasswick Instruments Inc.", price=100)
    assert "BRSW" not in symbols(memo_of("QUILL")) and len(screens(market)) == 1
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    memo, requests = requests_for_peers(market, memo_of)
    assert symbols(memo)[0] == "BRSW" and len(symbols(memo)) == 4 and requests <= 14
    assert "BRSW, which it names as competing, then the nearest" in peers_text(memo)
    recorded = memo_of("QUILL", "--record", tmp_path / "case")
    market.requests.clear()
    assert research_agent.replay_memo(tmp_path / "case")["peers"] == recorded["peers"]
    assert research_agent.fork_run(memo["run_id"], assume={"growth": 0.02})["peers"] == memo["peers"]
    assert not market.requests


def test_a_rival_in_a_users_file_counts_though_the_ranker_passed_it_over(market, memo_of, tmp_path):
    add_rival(market, "ZORB", "Zorbex Inc.", price=100)
    (tmp_path / "call.txt").write_bytes(users_files.text(*users_files.PARAGRAPHS, "Zorbex is a rival."))
    memo = memo_of("QUILL", "--doc", tmp_path / "call.txt")
    assert symbols(memo)[0] == "ZORB" and not any("Zorbex" in excerpt["text"] for excerpt in memo["excerpts"])


def test_without_the_other_sizes_those_of_like_size_remain(market, memo_of, monkeypatch):
    usual = symbols(memo_of("QUILL"))
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    market.fail('cap", 100000000,', status=500)
    market.requests.clear()
    assert symbols(memo_of("QUILL"))[:3] == usual[:3] and len(screens(market)) > 2


@pytest.mark.parametrize(
    ("text", "more", "is_named"),
    [
        ("The largest are Zorbex and others.", {"headings": ["Business", "Competition"]}, True),
        ("We sell widely. Our competitors include:\n• makers of gauges, such as Zorbex;", {}, True),
        ("We compete on price. Zorbex is our largest customer.", {}, False),
        ("Zorbex chose us for our competitive prices.", {}, False),
        ("Zorbex supplies us.", {"headings": ["Competition for scarce parts could raise our costs."]}, False),
        ("How do you compete with Zorbex?", {"is_analyst": True}, False),
    ],
)
def test_only_what_the_company_says_of_competitors_names_a_rival(text, more, is_named):
    assert ("Zorbex" in on_competitors([{"text": text, "headings": []} | more])) == is_named


def test_a_holding_company_gives_its_place_to_the_next(market, memo_of):
    market.companies["TORR.L"].industry = "Copper"
    usual = symbols(memo_of("QUILL"))
    add_like_quill(market, "HOLD", "Marrowgate Inc.")
    memo, requests = requests_for_peers(market, memo_of)
    assert symbols(memo) == usual and len(usual) == 4 and requests == 14
    assert "HOLD is left out: it appears to be the parent or a subsidiary of QUILL." in peers_text(memo)


def test_two_peers_of_one_group_count_once(market, memo_of):
    first = symbols(memo_of("QUILL"))[0]
    market.companies["HOLD"] = replace(market.companies[first], symbol="HOLD", name="Marrowgate Inc.", filings=[])
    assert len({first, "HOLD"} & set(symbols(memo_of("QUILL")))) == 1


def test_a_parent_or_a_subsidiary_that_a_profile_names_is_left_out(market, memo_of):
    parent, child = (market.companies[symbol] for symbol in symbols(memo_of("QUILL"))[:2])
    market.companies["QUILL"].description += f" Quillwhistle Sensors, Inc. operates as a subsidiary of {parent.name}."
    child.description += f" {child.name} is a subsidiary of Quillwhistle Sensors, Inc."
    memo = memo_of("QUILL")
    assert parent.symbol not in symbols(memo) and f"peer:{child.symbol}:market_cap" not in memo["facts"]
    assert all(f"{other.symbol} is left out: it appears to be" in peers_text(memo) for other in (parent, child))


@pytest.mark.parametrize(
    ("years", "is_affiliate"),
    [
        ({"2024-12": [100, 194], "2025-12": [110.2, 205]}, True),
        ({"2024-12": [97, 200], "2025-12": [110, 210]}, False),
        ({"2024-12": [100, 300], "2025-12": [110, 310]}, False),
        ({"2025-12": [110, 210]}, False),
    ],
)
def test_revenue_and_assets_must_agree_in_every_year_and_in_two_at_least(years, is_affiliate):
    own = {"name": "own", "parent": "", "years": {"2024-12": [100, 200], "2025-12": [110, 210]}}
    assert bool(affiliate_among({"OWN": own}, {"name": "other", "parent": "", "years": years})) == is_affiliate


def test_an_affiliate_that_the_user_names_is_kept_and_flagged(market, memo_of):
    add_like_quill(market, "HOLD", "Marrowgate Inc.")
    memo = memo_of("QUILL", "--peers", "HOLD")
    assert memo["peers"][0]["affiliate_of"] == "QUILL" and "footprint" not in memo["peers"][0]
    assert "HOLD is kept as asked, but it appears to be the parent or a subsidiary of QUILL." in peers_text(memo)
    assert "Marrowgate (HOLD) |" in peers_text(memo) and "value_at_peer_multiple" not in memo["facts"]


@pytest.mark.parametrize(
    ("growth", "margin", "multiple"),
    [
        (0.19, 0.29, "pe_ratio"),
        (0.21, 0.2, None),
        (-0.01, 0.2, None),
        (0.1, 0.31, None),
        (0.1, 0.13, None),
        (0.1, 0, None),
    ],
)
def test_a_lone_peer_must_be_alike_in_growth_and_margin(growth, margin, multiple):
    def facts(**values):
        return {name: {"value": value} for name, value in values.items()}

    own = facts(revenue_growth=0.1, operating_margin=0.2, pe_ratio=20, forward_pe=18, peers_median_pe_ratio=25)
    peer = {"facts": facts(revenue_growth=growth, operating_margin=margin, pe_ratio=25)}
    assert multiple_to_value_at(FindingWriter(own, "Own", BUSINESSES["utility"], ""), [peer]) == multiple


def test_a_value_at_the_multiple_of_few_peers_names_them_or_is_left_out(market, memo_of):
    add_like_quill(market, "LIKE", "Zorbex Inc.", price=1.5)
    market.companies["LIKE"].hidden = "TotalAssets"  # or it would be taken for an affiliate
    memo = memo_of("QUILL", "--peers", "LIKE")
    assert memo["facts"]["value_at_peer_multiple"]["label"] == "Value a share at the multiple of LIKE alone"
    assert "| At a P/E of 33.0×, from LIKE alone | $112.86 |" in research_agent.render_memo(memo)
    for unlike in ("FERRY", "LIKE,MURKY"):
        memo = memo_of("QUILL", "--peers", unlike)
        assert "peers_median_pe_ratio" in memo["facts"] and "value_at_peer_multiple" not in memo["facts"]
    assert "| At its peers' P/E of" in research_agent.render_memo(memo_of("QUILL", "--peers", "LIKE,FERRY,MURKY"))
