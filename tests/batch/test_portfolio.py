"""A list with quantities, market values or weights."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.batch.digest.exposure import sentences, valued
from research_agent.batch.digest.markdown import digest_body, short_digest
from research_agent.batch.digest.priorities import priorities
from research_agent.batch.digest.rows import Holding, Portfolio, Report, Row
from research_agent.batch.portfolio import Holdings, weigh
from research_agent.batch.watchlist.amounts import Amount, read_amount
from research_agent.batch.watchlist.holdings.listing import Lot
from research_agent.batch.watchlist.holdings.lots import read_lots
from research_agent.batch.watchlist.reader import read_watchlist
from tests.batch.test_digest import change
from tests.fixtures.company import DOLLARS_PER

ROWS = {
    "AAA": Row("AAA", price=10, currency="USD"),
    "BBB": Row("BBB", price=20, currency="USD"),
    "CCC.L": Row("CCC.L", price=5, currency="GBP"),
    "GONE": Row("GONE", "Unknown ticker."),
}
DOLLARS = {"USD": 1, "GBP": 2, "EUR": 1.25}


def rates(base, others):
    return {
        currency: {"value": DOLLARS[currency] / DOLLARS[base], "day": ""} for currency in others if currency in DOLLARS
    }


@pytest.fixture
def weighed(tmp_path):
    def run(text, currency=""):
        (tmp_path / "list.csv").write_text(text, encoding="utf-8")
        lots = read_lots(read_watchlist([str(tmp_path / "list.csv")]).listings).lots
        return weigh(Holdings(lots, currency, rates), ROWS)

    return run


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Symbol,Quantity\nAAA,10\nBBB,5\nAAA,20", {"AAA": 0.75, "BBB": 0.25}),
        ('Symbol,Shares\nAAA,"1,500"\nBBB,250', {"AAA": 0.75, "BBB": 0.25}),
        ("Symbol;Anzahl\nAAA;1.500\nBBB;250", {"AAA": 0.75, "BBB": 0.25}),
        ("Symbol;Quantity;Price\nAAA;1.500;9,50\nBBB;250;19,10", {"AAA": 0.75, "BBB": 0.25}),
        ("Symbol;Qty\nAAA;1,5\nBBB;0,25", {"AAA": 0.75, "BBB": 0.25}),
        ("Symbol,Qty (Quantity)\nAAA,30\nBBB,(5)", {"AAA": 0.75, "BBB": -0.25}),
        ("Symbol,Side,Position\nAAA,Long,30\nBBB,Short,5", {"AAA": 0.75, "BBB": -0.25}),
        ("Symbol,Units,Price\nAAA,30,$9\nCCC.L,10,480p", {"AAA": 0.75, "CCC.L": 0.25}),
        ('Symbol,Market Value\nAAA,"$3,000.00"\nCCC.L,£500', {"AAA": 0.75, "CCC.L": 0.25}),
        ("Symbol,Value,Currency\nAAA,3000,USD\nCCC.L,50000,GBX", {"AAA": 0.75, "CCC.L": 0.25}),
        ("Symbol;Wert in EUR\nAAA;3.000,00\nCCC.L;1.000,00", {"AAA": 0.75, "CCC.L": 0.25}),
        ("Symbol,Value\nAAA,3000\nCCC.L,1000", {"AAA": 0.75, "CCC.L": 0.25}),
        ("Symbol,Weight (%)\nAAA,60%\nGONE,20%\nBBB,", {"AAA": 0.75, "GONE": 0.25}),
        ("Symbol,Quantity,Value\nAAA,30,240\nGONE,7,80", {"AAA": 0.75, "GONE": 0.25}),
        ("Symbol,Quantity\nAAA,30\nGONE,7\nBBB,0", {"AAA": 1, "GONE": None}),
        ("Symbol,Action,Shares\nAAA,Buy,40\nAAA,Dividend,40\nAAA,Sell,10\nBBB,Buy,5", {"AAA": 0.75, "BBB": 0.25}),
        ("Symbol,Action,Shares\nAAA,Hold,30\nBBB,Sell,5", {"AAA": 0.75, "BBB": 0.25}),
        ("Symbol,Kind,Quantity\nAAA,Summary,30\nAAA,Lot,30\nBBB,Summary,5", {"AAA": 0.75, "BBB": 0.25}),
    ],
)
def test_weights_as_brokers_write_them(weighed, text, expected):
    assert {holding.row.symbol: holding.weight for holding in weighed(text).holdings} == pytest.approx(expected)


@pytest.mark.parametrize("header", ["Market Cap", "Volume", "Price", "Shares Outstanding", "Book Value", "Fair value"])
def test_a_screeners_columns_make_no_portfolio(weighed, header):
    assert weighed(f"Symbol,{header}\nAAA,30\nBBB,5") is None


def test_the_base_is_the_currency_of_most_of_the_value_unless_given(weighed):
    text = "Symbol,Quantity\nAAA,1\nBBB,1\nCCC.L,4"
    usual, in_euros = weighed(text), weighed(text, "EUR")
    assert (usual.currency, [holding.value for holding in usual.holdings]) == ("GBP", [20, 10, 5])
    assert (in_euros.currency, in_euros.holdings[0].value) == ("EUR", 32)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(
    st.integers(-(10**12), 10**12),
    st.sampled_from([",.", ".,", " ,", "'."]),
    st.sampled_from(["{}", "€{}", "{} EUR"]),
    st.sampled_from(".,"),
)
def test_an_amount_with_cents_reads_back_in_any_convention(cents, marks, form, fallback):
    digits = f"{abs(cents) / 100:,.2f}".translate(str.maketrans(",.", marks))
    sign = "-" if cents < 0 else ""
    assert read_amount(sign + form.format(digits), fallback).value == pytest.approx(cents / 100)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("0123456789.,-+()eE %€x", max_size=14))
def test_any_cell_gives_a_finite_amount_or_none(cell):
    amount = read_amount(cell, ".")
    assert amount is None or abs(amount.value) < float("inf")


def held(symbol, weight, *changes, upside=None, **more):
    facts = {} if upside is None else {"upside": {"value": upside, "unit": "fraction"}}
    return Holding(Row(symbol, facts=facts, changes=list(changes), **more), weight, 4321, 987_654)


def report_of(*holdings):
    return Report(
        "2026-02-26T06:30:00+00:00", [holding.row for holding in holdings], portfolio=Portfolio("USD", list(holdings))
    )


def test_value_against_price_counts_a_short_the_other_way():
    holdings = [held("A", 0.5, upside=0.2), held("B", -0.25, upside=-0.4), held("C", 0.15), held("D", 0.1, error="No.")]
    shares = valued(Portfolio("USD", holdings))
    assert shares == pytest.approx({"upside": 0.2 / 0.75, "rated": 0.75, "not_rated": 0.15, "failed": 0.1})


def test_five_things_by_weight_and_importance_each_ticker_once():
    stance, move = change("stance", "Its stance changed."), change("price", "It moved.", 100, 106)
    report = report_of(
        held("TINY", 0.001, stance, move),
        held("LARGE", 0.3, move),
        held("LINE", 0.1, stance | {"by_price_alone": True}),
        held("BOTH", 0.1, move, stance),
        held("QUIET", 0.15),
        *(held(f"S{number}", 0.02, move) for number in range(3)),
    )
    first, rest = priorities(report)
    assert [priority.row.symbol for priority in first] == ["BOTH", "LARGE", "LINE", "S0", "S1"]
    assert [priority.row.symbol for priority in rest] == ["S2", "TINY"] and first[
        0
    ].text == "Its stance changed. It moved."
    sent = digest_body(report, str)
    assert sent.count("BOTH") == 1 and "%" not in sent and "By holding: LARGE 30.0%" in short_digest(report)


def test_a_batch_writes_the_portfolio_and_keeps_its_amounts_in_the_folder(market, model, cli, home, tmp_path):
    path, out = tmp_path / "list.csv", tmp_path / "out"
    path.write_text("Symbol,Quantity\nQUILL,7654321\nTORR.L,-1234567\nTHANE,\n,6419754")
    result = cli("batch", path, "--out", out, "--currency", "gbp")
    assert result.status == 0 and "row 5: has no symbol" in result.stderr and "6419754" not in result.stderr
    portfolio = json.loads((out / "portfolio.json").read_text())
    values = [
        7654321 * market.companies["QUILL"].price / DOLLARS_PER["GBP"],
        -12345.67 * market.companies["TORR.L"].price,
    ]
    assert portfolio["currency"] == "GBP" and [holding["ticker"] for holding in portfolio["holdings"]] == [
        "QUILL",
        "TORR.L",
    ]
    assert [holding["value"] for holding in portfolio["holdings"]] == pytest.approx(values, rel=0.02)
    elsewhere = b"".join(file.read_bytes() for file in home.rglob("*") if file.is_file()).decode("latin-1")
    assert model.requests and "7654321" not in elsewhere + str(model.requests) + str(market.requests) + result.stderr
    assert cli("batch", "QUILL", "--out", out).status == 0 and not (out / "portfolio.json").exists()
    assert cli("batch", path, "--currency", "dollars").status == 2


def test_a_holding_that_was_known_yesterday_keeps_its_weight_and_is_explained_once(market, cli, tmp_path):
    path, out = tmp_path / "list.csv", tmp_path / "out"
    path.write_text("Symbol,Quantity\nQUILL,10\nTHANE,10")
    cli("batch", path, "--out", out)
    weights = [holding["weight"] for holding in json.loads((out / "portfolio.json").read_text())["holdings"]]
    del market.companies["THANE"]
    assert cli("batch", path, "--out", out, "--refresh").status == 1
    page = (out / "index.html").read_text()
    assert "Yahoo no longer lists it" in page.partition("<tbody>")[2] and "Correct the symbol" not in page
    assert "spelling" not in page
    assert "The weight of THANE rests on an old price, of 13 Mar 2026." in page
    assert [holding["weight"] for holding in json.loads((out / "portfolio.json").read_text())["holdings"]] == weights


def test_full_width_digits_and_letters_are_read(weighed):
    text = "Symbol,Market value,Currency\nAAA,{},{}\nBBB,50,USD\n"
    assert weighed(text.format("１２．５", "ＵＳＤ")) == weighed(text.format("12.5", "USD"))


def test_a_first_digest_gives_no_count_that_its_list_would_contradict(cli, market, tmp_path):
    (tmp_path / "held.csv").write_text("Symbol,Quantity\nQUILL,10\nEMBER,500\nNOPE,1\n")
    cli("batch", tmp_path / "held.csv", "--out", tmp_path / "out")
    digest = (tmp_path / "out" / "digest.md").read_text()
    assert "nothing to compare with.\n" in digest and "- NOPE: Unknown ticker" in digest


def test_a_doubt_leaves_the_memos_and_no_weights(cli, market, tmp_path):
    path, out = tmp_path / "held.csv", tmp_path / "out"
    path.write_text("Symbol,Quantity\nQUILL,10\nTHANE,some 4321\n")
    result = cli("batch", path, "--out", out, "--quiet")
    assert result.status == 0 and "held.csv, row 3: its quantity is not a number" in " ".join(result.stderr.split())
    assert (out / "THANE.html").exists() and not (out / "portfolio.json").exists() and "4321" not in result.stderr
    for name in ("index.html", "digest.md"):
        assert "There are no weights." in (out / name).read_text()


def test_a_failed_holding_with_no_weight_is_not_a_share_of_nothing():
    portfolio = Portfolio("USD", [held("A", 1.0), held("B", None, error="No.")])
    assert sentences(portfolio) == ["By weight, 100% is not rated.", "The weights leave out B, which failed."]
    assert valued(portfolio)["failed"] is None


def test_a_weight_on_an_old_price_is_named():
    rows = {
        "NEW": Row("NEW", price=10, currency="USD", price_day="2026-03-02"),
        "FRIDAY": Row("FRIDAY", price=10, currency="USD", price_day="2026-02-27"),
        "HALTED": Row("HALTED", price=10, currency="USD", price_day="2026-01-15"),
        "GONE": Row("GONE", "Unknown ticker."),
    }
    lots = [Lot(symbol, 1, Amount(9, "USD")) for symbol in rows]
    assert sentences(weigh(Holdings(lots, rates=rates), rows))[1:] == [
        "The weight of HALTED rests on an old price, of 15 Jan 2026.",
        "The weight of GONE rests on the file's own figures, which may be old, for lack of a price.",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Symbol,Side,Weight\nAAA,Long,75\nBBB,Short,25", {"AAA": 0.75, "BBB": -0.25}),
        ("Symbol,Side,Market Value\nAAA,Long,$300\nBBB,Short,$100", {"AAA": 0.75, "BBB": -0.25}),
        ("Symbol,Quantity,Price\nAAA,30,$9\nGONE,20,$5", {"AAA": 0.75, "GONE": 0.25}),
    ],
    ids=["a short weight", "a short value", "no price but the file's"],
)
def test_a_size_that_only_the_file_gives(weighed, text, expected):
    assert {holding.row.symbol: holding.weight for holding in weighed(text).holdings} == pytest.approx(expected)


@pytest.mark.parametrize("order", [1, -1])
def test_a_holding_with_a_lot_of_unknown_size_has_no_weight(order):
    lots = [Lot("AAA", 30), Lot("GONE", 7), Lot("GONE", 2, Amount(100, "USD"))][::order]
    portfolio = weigh(Holdings(lots, "", rates), ROWS)
    assert {holding.row.symbol: holding.weight for holding in portfolio.holdings} == {"AAA": 1, "GONE": None}
