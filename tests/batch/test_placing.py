"""A watchlist row is the company it means, or is skipped."""

import json
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from research_agent.batch.watchlist.lookup import Lookup
from research_agent.batch.watchlist.reader import read_watchlist
from research_agent.errors import BadInput
from research_agent.sources.clients import Clients

# The rest of an ISIN is never read.
US, GB, DE, FR, IE, IN, CH, KY, NL = (
    f"{code}0000000019" for code in ("US", "GB", "DE", "FR", "IE", "IN", "CH", "KY", "NL")
)
SEARCH = "finance/search"


@pytest.fixture
def read(tmp_path):
    def run(content, *, online=False):
        """Rows end at " / ". A last symbol keeps a list whose rows are all skipped from being refused."""
        (tmp_path / "list.csv").write_text(content.replace(" / ", "\n"), encoding="utf-8")
        return read_watchlist([str(tmp_path / "list.csv"), "LAST"], look_up=Lookup(Clients()) if online else None)

    return run


@pytest.mark.parametrize(
    ("content", "symbols"),
    [
        ("Ticker,Location,Exchange / SAND,Sweden,Nasdaq Omx Nordic / DSV,Denmark,Nasdaq Omx Nordic", "SAND.ST DSV.CO"),
        ("Ticker,Exchange,Currency,Market Currency / FORTUM,Nasdaq Nordic,USD,EUR / X,Nasdaq Nordic,USD,", "FORTUM.HE"),
        ("Ticker,Exchange,Country,Currency / ALFA,Nasdaq,Sweden,SEK / OTLY,Nasdaq,Sweden,USD", "ALFA.ST OTLY"),
        ("Ticker,Exchange / DPW,Nasdaq Dubai / TAL,Nasdaq Tallinn / BA,Cboe Europe / KO,Cboe BZX", "KO"),
        ("Ticker,Exchange,Country / UCB,Euronext,Belgium / AD,Euronext, / MC,NYSE Euronext Paris,", "UCB.BR MC.PA"),
        ("Ticker,Exchange,Currency / DSV,CSE,DKK / TRUL,CSE,CAD / T,TSE,CAD / 6758,TSE,", "DSV.CO TRUL.CN T.TO 6758.T"),
        ("Ticker,MIC / SOL,XJSE / AIR,XNZE / OTP,XBUD / KO,XNYS / X,XZZZ", "SOL.JO AIR.NZ OTP.BD KO"),
        ("Ticker,Exchange / HAL,National Stock Exchange Of India / AC,Bolsa Mexicana De Valores", "HAL.NS AC.MX"),
        ("Instrument Symbol,Qty / KO:xnys,1 / AMS:xmad,1 / NOVOb:xcse,1 / ASX:xnys,1", "KO AMS.MC NOVO-B.CO ASX"),
        ("Symbol,Qty / SAN.ES,1 / MC.FR,1 / BA.UK,1", "SAN.MC MC.PA BA.L"),
        (f"Ticker,ISIN,Instrument Currency / BA,{GB},GBP / ACN,{IE},USD / VUSA,{IE},GBP", "BA.L ACN VUSA.L"),
        (f"Ticker,ISIN,Instrument Currency / APC,{US},EUR / HAL,{IN},USD / VWCE,{IE},EUR", ""),
        (f"Ticker,ISIN,Currency / KO,{US},EUR / MRK,{DE},EUR / SAN,{FR},EUR", "KO MRK.DE SAN.PA"),
        (f"Ticker,ISIN / KO,{US} / CB,{CH} / ACN,{IE} / NU,{KY} / IEX,{IN}", "KO IEX.NS"),
        (f"Ticker,ISIN,Country / AIR,{NL},France / TM,{US},Japan", "AIR.PA TM"),
        (f"Ticker,isin / IEX,{IN.lower()}", "IEX.NS"),
        ("symbol,currency,run_id / KO,,de11fc502ac6 / BA,,be0123456789", "KO BA"),
        (f"Ticker,ISIN,Currency / 700,{KY},HKD", "0700.HK"),
        ("Ticker,Currency / WES,AUD / ROG,CHF / SAN,EUR / KO,USD / X,NGN / BA,JPY", "WES.AX ROG.SW KO"),
        (
            "Ticker,Country / TEL,Norway / BABA,China / 1,Korea / 333,China / X,Narnia",
            "TEL.OL BABA 000001.KS 000333.SZ",
        ),
        ("Ticker,Country,Currency / BP,United Kingdom,USD / KO,US,USD", "BP KO"),
        ("No.,Ticker,Industry,Country,Market Cap / 1,SHOP,Software,Canada,9", "SHOP"),
        ("Symbole,Marché,Devise du prix / T-C,CAN,CAN / KO-U,USA,US / L,-,CAN", "T.TO KO L.TO"),
        ("Ticker,Type,Venue / BA,Dividend, / BA,Buy,London", "BA.L"),
        ("Ticker,Venue,Currency / T,NYSE,USD / T,,CAD", "T T.TO"),
        ("Symbol,Currency / TSCO.L,GBP / BA,GBP", "TSCO.L BA"),
        ("Symbol,Currency / 7203,JPY / RELIANCE,JPY", "7203.T"),
        ("Symbol,Currency / MUV2d,EUR / AZNl,GBP / GOOGl,USD / AIRp,EUR", "MUV2.DE AZN.L GOOGL AIR.PA"),
        ("Symbol,Price / TSCO,300p / BA,$200", "TSCO.L BA"),
        ("Symbol,Market,Location / KO,Consumer,Roth IRA", "KO"),
        (f"Symbol,Exchange,ISIN,Currency / APC,Moon,{US},EUR", ""),
        (f"Product,ISIN,Venue,Price,,Order / ACME,{US},XNAS,1,USD,abc", ""),
        ("Symbol,Qty / DOT,1 / SOL,2 / LINK,3", "DOT-USD SOL-USD LINK-USD"),
        ("ASX code,Qty / ALL,1", "ALL.AX"),
        ("BA,XLON / KO,XNYS", "BA.L KO"),
        ("BA,Bae,GBP / KO,Coca-Cola,USD", "BA.L KO"),
        (
            "Ab Ltd.,METALS,HINDALCO,EQ,INE000000019 / Cd Ltd.,METALS,TATASTEEL,EQ,INE000000027",
            "HINDALCO.NS TATASTEEL.NS",
        ),
        ("Ticker,Name,Exchange / BFB,BROWN FORMAN CLASS B,NYSE / RUSHB,RUSH CLASS B,NASDAQ", "BF-B RUSHB"),
        ("Ticker,Name,Exchange / ZETA,ZETA CLASS A,NYSE / UAA,UNDER ARMOUR CLASS A,NYSE", "ZETA UAA"),
        ("Time,Transaction Type,Asset / 1,Staking Income,SOL / 2,Buy,LTC / 3,Buy,APT", "SOL-USD LTC-USD"),
        ("Symbol,Name / BTC,Bitcoin / LTC,LTC Properties Inc / ETH,Grayscale Ethereum Trust", "BTC-USD LTC ETH"),
        ("Symbol,Type / LINK,Crypto / DASH,Stock / KO,Stock / V,Stock", "LINK-USD DASH KO V"),
        ("Symbol,Sector / COIN,Crypto / BTC, / KO, / V,", "COIN KO V"),
        ("Symbol,Qty / BTC,1 / ETH,2 / SOL,3", "BTC-USD ETH-USD SOL-USD"),
        ("KO / BTC / VMFXX / IDXX", "KO IDXX"),
        ("Type,Symbol / Close,CORN / Rollover,CORN / Close,US500 / Close,COTTON / Dividend,PEP.US", "PEP"),
        ("Symbol,Type / V,CFD / KO,CFD / KO,Stocks / EURUSD,", "KO"),
        ("Symbol,Name / GOLD,Gold.com Inc / SILVER,Silver spot", "GOLD"),
        ("Symbol,Name / SNOXX,TREASURY INV / CSH,Acme Money Market Fund / MGI,MoneyGram / EUR,", "MGI"),
    ],
)
def test_rows(read, content, symbols):
    assert read(content).symbols == [*symbols.split(), "LAST"]


def test_a_skipped_row_says_what_was_not_enough(read):
    assert "row 2: 'SAN' cannot be placed on one market by 'EUR'" in read("Ticker,Currency / SAN,EUR").skipped[0]


def test_a_series_is_not_the_symbol(read):
    with pytest.raises(BadInput, match="--column"):
        read("Ab Ltd.,HINDALCO,EQ / Cd Ltd.,TATASTEEL,EQ")


@pytest.mark.parametrize(
    ("content", "listed", "symbols"),
    [
        ("Symbol,Name,Currency / BA,Boeing Co,GBP", {"BA": "The Boeing Company", "BA.L": "BAE Systems plc"}, "BA"),
        ("Symbol,Name,Currency / BA,BAE SYS,GBP", {"BA": "The Boeing Company", "BA.L": "BAE Systems plc"}, "BA.L"),
        ("Symbol,Name,Currency / BA,Boeing Co,GBP", {"BA.L": "BAE Systems plc"}, ""),
        ("Symbol,Currency / BA,GBP", {"BA": "The Boeing Company", "BA.L": "BAE Systems plc"}, ""),
        ("Symbol,Currency / BA,GBP / KO,GBP", {"BA.L": "BAE Systems plc", "KO": "Coca-Cola"}, "KO"),
        ("Symbol,Currency / XIC,CAD / RY,CAD", {"XIC.TO": "Core", "RY.TO": "Royal", "RY": "Royal"}, "XIC.TO RY.TO"),
        ("Account,Symbol,Currency / ISA,BA,GBP / IRA,KO,USD", {"BA": "Boeing", "BA.L": "BAE Systems"}, "KO"),
    ],
)
def test_a_currency_that_may_be_the_accounts_places_no_other_company(read, market, content, listed, symbols):
    for symbol, name in listed.items():
        market.companies[symbol] = replace(market.companies["QUILL"], symbol=symbol, name=name)
    assert read(content, online=True).symbols == [*symbols.split(), "LAST"]
    assert "may be the account's currency" in read(content).skipped[0]


def test_an_outage_places_nothing_by_currency(read, market):
    market.fail(".", 403)
    assert "Yahoo could not be asked" in read("Symbol,Name,Currency / BA,Boeing,GBP", online=True).skipped[0]


@settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    clues=st.lists(
        st.sampled_from(
            [("Exchange", "XSTO"), ("Land", "Sverige"), ("Instrumentvaluta", "SEK"), ("ISIN", "SE0000000019")]
        ),
        min_size=1,
        unique=True,
    ),
    case=st.sampled_from([str.upper, str.lower, str]),
)
def test_any_of_the_clues_in_any_order_is_enough(read, clues, case):
    header, row = (",".join(cells) for cells in zip(*clues, ("Ticker", "ALFA"), strict=True))
    assert read(case(f"{header} / {row}")).symbols == ["ALFA.ST", "LAST"]


def found(*listings):
    return {"quotes": [{"symbol": symbol, "longname": name, "quoteType": "EQUITY"} for symbol, name in listings]}


@pytest.mark.parametrize(
    ("content", "answer", "result"),
    [
        (f"Product,ISIN / ACME AG,{DE}", found(("ACM.MI", "Acme AG"), ("ACM.DE", "Acme AG")), "ACM.DE"),
        (f"Ticker,ISIN / APC,{US}", found(("ACME", "Acme Inc.")), "ACME"),
        (f"Ticker,ISIN / AIR,{NL}", found(("AIR.PA", "Airbus SE")), "AIR.PA"),
        (f"Ticker,ISIN / MRK,{DE}", found(), "MRK.DE"),
        (f"Ticker,ISIN,Currency / MRK,{DE},EUR", None, "MRK.DE"),
        (f"Ticker,ISIN / AIR,{NL}", None, "could not be looked up"),
        (DE, None, "could not be looked up"),
        (DE, found(), "does not know"),
        (DE, found((f"{DE}.SG", "Acme AG"), ("../x", "Acme AG")), "does not know"),
        (DE, found(("ACM.DE", "Acme AG"), ("GLX", "Globex Inc.")), "is in doubt"),
        (f"Name,ISIN / Acme AG,{DE}", found(("GLX.DE", "Globex AG")), "is in doubt"),
    ],
)
def test_looking_up_an_isin(read, market, content, answer, result):
    market.fail(SEARCH, body=answer)
    watchlist = read(content, online=True)
    assert watchlist.symbols == [result, "LAST"] if result.isupper() else result in watchlist.skipped[0]


def test_an_outage_ends_the_lookups(read, market):
    market.fail(SEARCH, 403)
    assert len(read(" / ".join(f"DE00000000{number}" for number in range(10, 60)), online=True).skipped) == 50
    assert sum(SEARCH in request.path for request in market.requests) < 20


def test_a_real_run_tries_the_class_apart(read, market):
    quote = {
        "symbol": "ACM-A",
        "quoteType": "EQUITY",
        "currency": "USD",
        "regularMarketPrice": 9,
        "regularMarketTime": 1,
    }
    market.fail("symbols=ACM-A", body={"quoteResponse": {"result": [quote]}})
    assert read("Ticker,Name / ACMA,ACME CORP CLASS A", online=True).symbols == ["ACM-A", "LAST"]


def test_only_a_real_run_looks_up(cli, market, tmp_path):
    market.fail(f"{SEARCH}.*{US}", body=found(("QUILL", "Quill Inc.")))
    assert (cli("batch", US, "--dry-run").status, len(market.requests)) == (2, 0)
    assert cli("batch", US, "--out", tmp_path / "out").status == 0
    assert json.loads((tmp_path / "out" / "QUILL.json").read_text())["ticker"] == "QUILL"
