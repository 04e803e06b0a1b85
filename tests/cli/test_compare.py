"""Companies side by side."""

import pytest

import research_agent
from tests.fixtures.company import DOLLARS_PER


def row(text, label):
    line = next(line for line in text.splitlines() if line.startswith(f"| {label} |"))
    return [cell.strip() for cell in line.split("|")[2:-1]]


def test_each_column_is_that_companys_memo_in_one_currency(market, cli):
    result = cli("compare", "QUILL,GEN0001", "LON:TORR", "quill", "--format", "json")
    companies = result.json["companies"]
    assert result.status == 0 and [company["ticker"] for company in companies] == ["QUILL", "GEN0001", "TORR.L"]
    for company in companies:
        memo = research_agent.load_memo(company["run_id"])
        assert (company["stance"], company["facts"]["fair_value"]) == (memo["stance"], memo["facts"]["fair_value"])
    facts = companies[2]["facts"]
    assert (facts["market_cap"]["unit"], facts["market_cap_converted"]["unit"]) == ("GBP", "USD")
    assert facts["market_cap_converted"]["value"] == pytest.approx(
        facts["market_cap"]["value"] * DOLLARS_PER["GBP"], rel=0.02
    )
    assert not any("screener" in request.path for request in market.requests)


def test_a_bank_beside_a_maker_is_marked_and_the_opening_names_the_extremes(market):
    comparison = research_agent.compare(["QUILL", "THANE", "EMBER"])
    text = research_agent.render_comparison(comparison)
    assert row(text, "Operating margin")[:2] == ["19.6%", "n/c"] and row(text, "Equity to assets")[0] == "n/c"
    assert "THANE is a bank. Revenue, margins and debt are not comparable" in text
    assert "revenue grew 31.0% at Emberwisp Batteries and grew 5.0% at Thanemarrow Bancorp" in text
    assert "EMBER: Not rated, because" in text
    page = research_agent.render_comparison(comparison, "html")
    assert page.count("<figure>") == 4


def test_years_that_end_far_apart_are_lined_up(market):
    late = market.companies["GEN0001"]
    late.years, late.quarters = dict(list(late.years.items())[:-1]), {}
    text = research_agent.render_comparison(research_agent.compare(["QUILL", "GEN0001"]))
    assert row(text, "Revenue growth")[0] == "9.2%"
    assert row(text, "Growth in the last year that all have reported")[0] == "7.5%"


def test_a_failure_costs_only_its_column(market, cli, tmp_path):
    market.companies["QUILL"].name = "<script>alert(1)</script> [a](https://bad.example)"
    result = cli("compare", "QUILL", "NOSUCH", "BASKT", "THANE", "-o", tmp_path / "both.html")
    page = (tmp_path / "both.html").read_text()
    assert result.status == 1 and "NOSUCH is left out" in result.stderr and "BASKT is not a company" in page
    assert "QUILL and THANE compared" in page and "<script>alert" not in page


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["QUILL", "quill"], "from 2 to 12"),
        ([f"GEN{number:04}" for number in range(1, 14)], "this is 13"),
        (["QUILL", "THANE", "-o", "both.xlsx"], "workbook"),
        (["NOSUCH", "NOPE"], "Unknown ticker"),
    ],
)
def test_bad_input(market, cli, arguments, message):
    result = cli("compare", *arguments)
    assert result.status == 2 and message in result.stderr and not result.stdout
