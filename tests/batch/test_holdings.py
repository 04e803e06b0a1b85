"""A quantity is right, or there is none."""

from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from research_agent.batch.watchlist.holdings.lots import read_lots
from research_agent.batch.watchlist.reader import read_watchlist
from research_agent.errors import BadInput
from tests.batch.test_watchlist import quick, workbook

FILES = Path(__file__).parents[1] / "fixtures" / "portfolios"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*contents):
        """Each is a file. In text, rows end at " / "."""
        names = [f"{letter}.csv" for letter, _ in zip("abc", contents, strict=False)]
        for name, content in zip(names, contents, strict=True):
            Path(name).write_bytes(content.replace(" / ", "\n").encode() if isinstance(content, str) else content)
        return read_lots(read_watchlist(names).listings)

    return run


def held(reading):
    assert not reading.doubt
    totals = Counter()
    for lot in reading.lots:
        totals[lot.symbol] += lot.quantity
    return " ".join(f"{symbol}={total:.10g}" for symbol, total in sorted(totals.items()) if total)


EXPORTS = {
    "comdirect.csv": "BMW.DE=12.5 DTE.DE=1400",
    "degiro_portfolio.csv": "AMZN=6 CVX=1250",
    "degiro_transactions.csv": "ENEL.MI=250 ORA.PA=60",
    "etrade_history.csv": "CVX=22.25 NVDA=25",
    "etrade_lots.csv": "CVX=22 META=9",
    "fidelity_history.csv": "BAC=60 JNJ=100.625",
    "ibkr_activity.csv": "ALV.DE=12 BAC=-1100",
    "ibkr_flex_trades.csv": "ABBV=28 LLOY.L=800",
    "nordnet.csv": "VOLV-B.ST=110",
    "questrade.csv": "ENB.TO=81",
    "revolut.csv": "JNJ=7 TSLA=4",
    "robinhood.csv": "AMZN=40 JPM=8",
    "schwab_accounts.csv": "CVX=14.125 JPM=1235",
    "sharesight.csv": "SHOP.TO=30 TD.TO=40",
    "trading212.csv": "LLOY.L=1500 NVDA=21",
    "vanguard_accounts.csv": "ABBV=25.5 AMZN=11",
    "webull_orders.csv": "CVX=15 TSLA=-4",
    "xtb_positions.csv": "BAC=42 ENI.MI=90",
    "zerodha_tradebook.csv": "HAL.NS=6 ITC.NS=75",
}


@pytest.mark.parametrize("name", EXPORTS)
def test_brokers_exports(name):
    assert held(read_lots(read_watchlist([str(FILES / name)]).listings)) == EXPORTS[name]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Symbol,Account Type,Shares / KO,Share Purchase Plan,7 / F,Sale proceeds,3", "F=3 KO=7"),
        ("Symbol,Type,Shares / KO,Stock Purchase Plan,7 / KO,Roth,2 / F,Short Term Bond Fund,3", "F=3 KO=9"),
        ("Symbol,Type,Shares,Date / KO,Dividend,7,2025-01-02 / F,Growth,3,2025-01-03", "F=3 KO=7"),
        ("Symbol,Shares,Action / KO,7,Sell / F,3, / GE,1,", "F=3 GE=1 KO=7"),
        ("Symbol,Shares,Action / KO,7,Buy more / F,3,Sell some", "F=3 KO=7"),
        ("Symbol,Shares,Rating / KO,7,Buy / F,3,Sell", "F=3 KO=7"),
        ("Symbol,Shares,Market Value,Action / KO,7,490,Buy / F,3,30,Sell", "F=3 KO=7"),
        ("Symbol,Shares,Last Transaction,Last Trade Date / KO,7,Buy,2025-01-02 / F,3,Sell,2025-02-02", "F=3 KO=7"),
        ("Symbol,Shares,Market Value,Side / KO,7,490,Buy / F,3,30,Sell", "F=-3 KO=7"),
        ("Symbol,Shares,L/S / KO,7,L / F,3,S", "F=-3 KO=7"),
        ("Symbol,Shares,Type / KO,7,Cash / F,3,Short", "F=-3 KO=7"),
        ("Symbol,Shares,Date Acquired,Term / KO,7,2020-01-02,Long / KO,3,2026-01-02,Short", "KO=10"),
        ("Symbol,Shares,Date / KO,7,2026-03-02 / F,-3,2026-03-02", "F=-3 KO=7"),
        ("Symbol,Shares,Ex-Date,Dividend,Price / KO,7,2026-03-02,0.5,70", "KO=7"),
        ("Pos.,Symbol,Stück / 1,KO,70 / 2,F,30", "F=30 KO=70"),
        ("Symbol,Target Shares,Current Shares / KO,50,7", "KO=7"),
        ("Symbol,Original Quantity,Remaining Quantity,Open Date / KO,50,7,2025-01-02", "KO=7"),
        ("Symbol,Quantity,Total Quantity,Open Date / KO,5,7,2025-01-02 / KO,2,7,2025-02-02", "KO=7"),
        ("Symbol,Free Qty,Pledged Qty,Locked Qty,Long Term Qty / KO,5,2,1,4 / F,0,3,0,0", "F=3 KO=8"),
        ("Symbol,Free Qty,Pledged Qty,Total Qty / KO,5,2,7", "KO=7"),
        ("Symbol,Qty,Pledged Qty,Price,Value / KO,5,2,10,70 / F,5,2,10,50", "F=5 KO=7"),
        ("Symbol,Shares,Date Acquired,Date Sold / KO,7,2024-01-02, / KO,5,2024-01-02,2025-03-04", "KO=7"),
        ("Symbol,Shares,Status / KO,7,Open / F,5,Closed / GE,1,Core", "GE=1 KO=7"),
        ("Symbol,Shares,Notes / KO,7,Expired / F,5,", "F=5 KO=7"),
        ("Symbol,Shares,Acquired,How / KO,7,2024-01-02,Purchase / KO,2,2025-01-02,Inherited", "KO=9"),
        ("Symbol,Shares / PEP.,7 / F,--", "PEP=7"),
        ("Symbol,Shares,Sector / V,7,Tech / Tech,7,", "V=7"),
        ("Symbol,Shares,Type / KO,7,STK / KO,2,OPT", "KO=7"),
        ("Symbol,Settled Qty,Unsettled Qty / KO,5,2", "KO=7"),
        ("Symbol,Shares / KO,7 / Sold positions / F,5", "KO=7"),
        ("Symbol,Type,Shares / KO,Stock,7 / KO,Call,2", "KO=7"),
        ("Symbol,Shares,Strike / KO,7, / KO,2,75", "KO=7"),
        ("Symbol,Shares,Value / KO,7,490 / CASH,,900", "KO=7"),
        ("Symbol,Shares,Price / KO,7,70 / CASH,900,1.00", "KO=7"),
        ("Symbol,Shares,Price / KO,7,70 / CASH,9,80.00", "CASH=9 KO=7"),
    ],
)
def test_holdings_are_told_by_their_columns(read, content, expected):
    assert held(read(content)) == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Account,Symbol,Shares / IRA,KO,5 / Joint,KO,2 / Total,KO,7 / IRA,F,1", "F=1 KO=7"),
        ("Account,Symbol,Shares / All accounts,KO,7 / IRA,KO,5 / Joint,KO,2", "KO=7"),
        ("Account,Symbol,Shares / ,KO,7 / IRA,KO,5 / Joint,KO,2", "KO=7"),
        ("Account,Symbol,Shares / Roth,KO,7 / IRA,KO,5 / Joint,KO,2", "KO=14"),
        ("Account,Symbol,Shares / Total Return,KO,7 / IRA,KO,7", "KO=14"),
        ("Symbol,Shares / KO,5 / KO,2 / KO Total,7 / F,1 / Subtotal F,1 / Grand Total,8", "F=1 KO=7"),
        ("Symbol,Shares / KO,5 / KO,2 / ,7 / F,1 / ,1 / ,8", "F=1 KO=7"),
        ("Symbol,Shares / KO,7 / ,5 / ,2 / F,1", "F=1 KO=7"),
        ("Symbol,Acquired,Shares / KO,,7 / KO,2024-01-02,5 / KO,2025-01-02,2 / F,2025-01-02,1", "F=1 KO=7"),
        ("Symbol,Acquired,Shares / KO,Various,7 / ,2024-01-02,5 / ,2025-01-02,2", "KO=7"),
        ("Symbol,Acquired,Shares / KO,2023-01-02,8 / ,2024-01-02,5 / ,2025-01-02,2", "KO=15"),
        ("Symbol,Acquired,Shares / KO,, / ,2024-01-02,5 / ,2025-01-02,2", "KO=7"),
        ("Symbol,Acquired,Shares / KO,,4 / KO,2024-01-02,5", "KO=9"),
        ("Row,Symbol,Shares / Position,KO,7 / Lot,KO,5 / Lot,KO,2 / Position,F,1", "F=1 KO=7"),
        ("Symbol;Zeile;Stück / KO;Kauf 1;5 / KO;Kauf 2;2 / KO;Summe;7", "KO=7"),
        ("Symbol,Shares / KO,7 /  / Symbol,Shares,Date Acquired / KO,5,2024-01-02 / KO,2,2025-01-02", "KO=7"),
        ("Symbol,Shares,Open Date / KO,7,2024-01-02 / Date,Action,Symbol,Shares / 2025-01-02,Sell,F,2", "KO=7"),
        ("Stock,Shares / KO,7 / F,1 /  / Date,Action,Symbol,Shares / 2025-01-02,Buy,KO,2", "F=1 KO=7"),
        ("Instrument,Qty / KO,7 / F,1 /  / Qty,Instrument / 2,KO / 3,GE", "F=1 GE=3 KO=9"),
        ("Symbol,Shares / KO,7 /  / Currency,Amount / SEK,900", "KO=7"),
        ("Symbol,Shares / KO,7 / Symbol,Pay Date,Shares,Dividend / KO,2025-04-01,7,3.5", "KO=7"),
        ("IRA / Symbol,Shares / KO,7 / F,1 /  / ISA / Symbol,Shares / KO,7 / F,1", "F=2 KO=14"),
        ("IRA / Symbol,Shares / KO,7 /  / All accounts / Symbol,Shares / KO,7", "KO=7"),
        ("Symbol,Shares / KO,7 / F,1 / Symbol,Shares / KO,5 / KO,2 / F,1", "F=1 KO=7"),
        ("Symbol,Shares,Acquired / KO,7, / Symbol,Shares,Acquired / KO,2,2025-01-02", "KO=9"),
        ("Level,Symbol,Name,Shares / Summary,TTE,Total SE,7 / Lot,TTE,Total SE,7", "TTE=7"),
        ("Date,Side,Symbol,Qty / 2025-01-02,Buy,KO,7 / Total,Buy,KO,7", "KO=7"),
        ("Date,Side,Symbol,Qty / 2025-01-02,Buy,KO,7 /  / Open orders / Side,Symbol,Qty / Buy,KO,3", "KO=7"),
        ("Date,Side,Symbol,Qty / 2025-01-02,Buy,KO,7 /  / Dividends / Date,Symbol,Qty / 2025-04-01,KO,7", "KO=7"),
        ("Date,Side,Symbol,Qty / 2025-01-02,Buy,KO,7 /  / Date,Symbol,Qty / 2025-04-01,F,1", "F=1 KO=7"),
        ("Symbol,Shares / KO,7 /  / Closed positions / Symbol,Shares / F,7", "KO=7"),
    ],
)
def test_nothing_is_counted_twice(read, content, expected):
    assert held(read(content)) == expected


def test_sheets_of_one_kind_are_added_up(read):
    header = ["Symbol", "Shares"]
    accounts = {"IRA": [header, ["KO", 5], ["F", 1]], "Joint": [header, ["KO", 2]]}
    trades = [["Date", "Side", *header], [date(2025, 1, 2), "Buy", "GE", 9]]
    assert held(read(workbook(**accounts, Activity=trades))) == "F=1 KO=7"
    reading = read(workbook(Family=[header, ["KO", 7], ["F", 1]], **accounts))
    assert held(reading) == "F=1 KO=7" and "sheet 'Family', rows 2 to 3: not added" in reading.notes[0]
    assert "sheet 'Summary', row 2" in read(workbook(Summary=[header, ["KO", 9]], **accounts)).doubt


def history(rows, header="Date,Action,Symbol,Quantity"):
    """Each row is a day later than the one before."""
    days = (date(2025, 1, 13) + timedelta(number) for number in range(1000))
    return " / ".join([header, *(f"{day},{row}" for day, row in zip(days, rows.split(" / "), strict=False))])


@pytest.mark.parametrize(
    ("buy", "sell"),
    [
        *[("Kauf", "Verkauf"), ("Wertpapierkauf", "Wertpapierverkauf"), ("Achat comptant", "Vente comptant")],
        *[("Compra", "Venta"), ("Acquisto", "Vendita"), ("Aankoop", "Verkoop"), ("Köp", "Sälj"), ("Kjøp", "Salg")],
        *[("Kupno", "Sprzedaż"), ("BOT", "SLD"), ("B", "S"), ("C", "V"), ("You bought", "You sold")],
    ],
)
@pytest.mark.parametrize("header", ["Action", "Transaction Type", "Type", "Whatever"])
def test_sides_under_any_header(read, buy, sell, header):
    assert held(read(history(f"{buy},KO,9 / {sell},KO,2 / {buy},F,1", f"Date,{header},Symbol,Qty"))) == "F=1 KO=7"


LEDGER = "Date,Action,Symbol,Quantity,Amount"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (history("Buy,KO,9 / Dividend,KO,9 / Withholding tax,KO,9 / Sell,KO,2 / Dividende,KO,9"), "KO=7"),
        (history("Buy,KO,9 / Dividend,KO,1 / Reinvest Dividend,KO, / Reinvest Shares,KO,0.5"), "KO=9.5"),
        (history("Buy,KO,9 / DRIP,KO,0.5 / Stock dividend,KO,2 / Bonus,KO,1 / Mystery,KO,"), "KO=12.5"),
        (history("Transfer in,KO,9 / Transfer out,KO,2 / Einlieferung,F,5 / Auslieferung,F,1"), "F=4 KO=7"),
        (history("Transfer in kind,KO,9 / Journal,KO,-9 / Journal,KO,9 / Gift,KO,-2"), "KO=7"),
        (history("Buy,KO,9 / Spin-off,F,2 / Buy,GE,3 / Merger,GE,-3 / Merger,T,6"), "F=2 KO=9 T=6"),
        (history("Sell short,KO,9 / Buy to cover,KO,2 / Buy,F,3 / Sell to cover taxes,F,1"), "F=2 KO=-7"),
        (history("Buy,KO,7 / Split,KO,63 / Sell,KO,20"), "KO=50"),
        (history("Buy,KO,7,-70 / Stock Split,KO,21,", LEDGER), "KO=28"),
        (
            history("Buy,KO,7 / Split 4:1,KO,21 / Buy,F,7 / Split 4:1,F,28 / Buy,T,7 / 4-for-1 split,T,"),
            "F=28 KO=28 T=28",
        ),
        (history("Buy,KO,7 / Split,KO,3:1 / Buy,F,7 / Aktiensplit 1:4,F,21"), "F=28 KO=21"),
        (history("Buy,KO,70 / Reverse split,KO,-63 / Buy,F,75 / Reverse split 1:10,F,7"), "F=7 KO=7"),
        ("Action,Symbol,Quantity / Buy,KO,7 / Split 2 for 1,KO, / Sell,KO,9 / Buy,F,1", "F=1 KO=5"),
        (history("KO,9,70 / KO,-2,71", "Date,Symbol,Quantity,Price"), "KO=7"),
        (history("Trade,KO,9 / Trade,KO,-2 / Dividend,KO,7"), "KO=7"),
        (history("Bought 9 KO @ 70,KO,9 / Sold 2 KO @ 71,KO,2", "Date,Description,Symbol,Quantity"), "KO=7"),
        (history("ORDER,BUY,KO,9 / DIVIDEND,,KO,9 / ORDER,SELL,KO,2", "Date,Type,Buy/Sell,Symbol,Quantity"), "KO=7"),
        (history("Transfer,In,KO,9 / Transfer,Out,KO,2", "Date,Type,Direction,Symbol,Qty"), "KO=7"),
        (history("Buy,KO,7,Executed / Buy,KO,5,Rejected / Sell,KO,7,Open", "Date,Side,Symbol,Qty,State"), "KO=7"),
        (history("Kauf,KO,7,ausgeführt / Kauf,KO,5,gestrichen", "Datum,Art,Symbol,Stück,Ergebnis"), "KO=7"),
        (history("Buy,KO,9,7,Partially filled", "Date,Side,Symbol,Qty,Filled Qty,Status"), "KO=7"),
        (history("Buy,KO,9,9 / Sell,KO,2,7", "Date,Side,Symbol,Shares,Share Balance"), "KO=7"),
        (history("Buy,KO,7 / Buy,912797AB1,1000 / Total,,1007"), "KO=7"),
        ("Date,Side,Symbol,Qty / 03/02/2025,Buy,KO,9 / 01/03/2025,Sell,KO,2", "KO=7"),
        ("Date,Side,Symbol,Qty / 2 Jan 2025,Sell,KO,2 / 2 Jan 2025,Buy,KO,9", "KO=7"),
    ],
)
def test_a_history_is_added_up(read, content, expected):
    assert held(read(content)) == expected


@pytest.mark.parametrize(
    ("content", "row", "cause"),
    [
        (history("Buy,KO,4321 / Tender,KO,321"), 3, "'Tender' is not understood"),
        (history("Buy,KO,4321 / Buy cancelled,KO,4321"), 3, "not understood"),
        (history("Buy,KO,4321 / Distribution,KO,4321"), 3, "not understood"),
        (history("Buy,KO,4321 / ,KO,321"), 3, "purchase or a sale"),
        (history("Buy,KO,321 / Sell,KO,4321"), 3, "incomplete"),
        (history("Sell,KO,321 / Buy,KO,4321"), 2, "incomplete"),
        (history("Buy,F,1 / Reinvestment,KO,0.4321"), 3, "no earlier row buys"),
        (history("Buy,F,1 / Cover,KO,4321"), 3, "covers more"),
        (history("Buy,KO,4321 / Buy,KO,-321"), 3, "negative"),
        (history("Buy,KO,4321 / Sell,KO,-3 / Sell,KO,-321 / Sell,KO,321"), 5, "correction"),
        (history("Buy,KO,4321 / Sell,KO,"), 3, "no quantity"),
        (history("Buy,KO,4321 / Sell,,321"), 3, "no symbol"),
        (history("Buy,KO,4321 / Sell,KO?,321"), 3, "shares of KO, but was skipped"),
        (history("Buy,KO,4321 / Transfer,KO,321"), 3, "came in or went out"),
        (history("Buy,KO,4321 / Dividend,KO,3.21"), 3, "not what was held"),
        (history("Buy,KO,321 / Dividend,KO,4321"), 3, "not what was held"),
        (history("Buy,KO,321 / Split,KO,"), 3, "its split leaves"),
        (history("Buy,KO,321 / Split,KO,1284"), 3, "its split leaves"),
        (history("Buy,KO,321,-1 / Split,KO,3210,", LEDGER), 3, "its split leaves"),
        (history("Buy,KO,321 / Split 1:10,KO,"), 3, "its split leaves"),
        (history("Buy,KO,3210,-1 / Reverse Split,KO,321,", LEDGER), 3, "its split leaves"),
        (history("Buy,F,1 / Split,KO,321"), 3, "no earlier row"),
        (history("Buy,KO,321 / Name Change,F,321"), 3, "which shares left"),
        (history("Buy,KO,321 / Merger,191216100,-321 / Merger,F,4321"), 3, "does not give its symbol"),
        (history("Buy,KO,4321,Partial", "Date,Side,Symbol,Qty,Status"), 2, "'Partial'"),
        (history("Buy,KO,4321,Open / Buy,F,321,Closed", "Date,Side,Symbol,Qty,Status"), 2, "'Open'"),
        (history("Buy,KO,321,Partial,7 / Buy,KO,4321,Filled,7", "Date,Side,Symbol,Filled,Status,ID"), 3, "than once"),
        (history("Vétel,KO,4321 / Eladás,KO,321", "Date,Irány,Symbol,Qty"), 2, "'Irány' may tell"),
        (history("KO,4321,-9 / KO,321,1", "Date,Symbol,Qty,Amount"), 2, "tells purchases from sales"),
        (history("Buy,KO,$4321", "Date,Type,Symbol,Amount"), 2, "no clear column of quantities"),
        (history("KO,4321,9 / KO,4321,8", "Date,Symbol,Shares,Market Value"), 3, "another day"),
        (history("KO,4321,9 / KO,4321,8", "Date,Symbol,Shares,Dividend"), 3, "another day"),
        ("Symbol,Shares / F,1 / KO,about 4321", 3, "not a number"),
        ("Symbol,Shares / F,1 / KO,$4321", 3, "not a number of shares"),
        ("Symbol,Shares / F,1 / KO,4,321", 3, "more cells than the header"),
        ("Symbol;Shares / F;1 / KO;4.321", 3, "thousands or decimals"),
        ("Symbol;Shares / F;1 / KO;4,321", 3, "thousands or decimals"),
        ("Symbol;Shares / F;1,5 / T;1.5 / KO;4.321", 4, "thousands or decimals"),
        ("Symbol,Shares,Quantity / KO,321,4321", 2, "both 'Shares' and 'Quantity'"),
        ("Symbol,Qty,Pledged Qty / KO,4321,321", 2, "may or may not include"),
        ("Symbol,Qty Available,Qty Discrepant / KO,4321,321", 2, "'Qty Discrepant'"),
        ("Symbol,Shares,Shares Sold / KO,4321,321", 2, "'Shares Sold'"),
        ("Symbol,Qty Long,Qty Short / KO,4321,321", 2, "'Qty Long' is not understood"),
        ("Symbol,Amount,Price / KO,4321,70", 2, "shares or money"),
        ("Symbol,Shares / KO,4321 / ,321 / F,1", 3, "no symbol"),
        ("Symbol,Acquired,Shares / KO,,4321 / KO,2025-01-02,4321", 2, "or the total"),
        ("Symbol,Sor,Shares / KO,Összesen,4321 / KO,Tétel,4000 / KO,Tétel,321", 2, "or the total"),
        ("Account,Symbol,Shares / IRA,KO,321 / Total,KO,4321", 3, "parts differ"),
        ("Symbol,Acquired,Cost,Shares / KO,2024-01-02,9,4321 / KO,2025-01-02,9,", 3, "no quantity"),
        ("Symbol,Acquired,Shares / KO,2023-01-02,4321 / ,2024-01-02,4000 / ,2025-01-02,321", 2, "or the total"),
        ("Section,Symbol,Shares / Holdings,KO,4321 / Trades,KO,321", 2, "parts differ"),
        (history("Buy,KO,4321,Settled / Buy,KO,321,Pending", "Date,Side,Symbol,Qty,Status"), 3, "'Pending'"),
        ("Symbol,Shares / F,4321 / KO,N/A", 3, "no quantity for KO"),
        (history("Buy,KO,4321 / Sell,K0 !,321"), 3, "no other row buys"),
        (history("Buy,KO,4321,-9 / Reinvestment,KO,,-321", LEDGER), 3, "no quantity"),
        (history("KO,4321,9 / KO,-3,9 / KO,,9", "Date,Symbol,Qty,Price"), 4, "no quantity"),
        (history("Buy,KO,321,80,-9 / Split,KO,1284,20,", "Date,Type,Symbol,Qty,Price,Amount"), 3, "its split leaves"),
        (history("Buy,KO,10,4321 / Split,KO,10,", LEDGER), 3, "its split leaves"),
        ("Symbol,Shares (000s) / KO,4321", 2, "is not understood"),
        ("Symbol,Shares,Sold / KO,4321,321", 2, "'Sold'"),
        ("Symbol,Shares,Book / F,1,Long / KO,4321,Short", 3, "may mean a short position"),
        ("Symbol,Weight / KO,60 / F,40 / Symbol,Weight / T,100", 5, "only weights"),
    ],
)
def test_a_doubt_names_the_row_and_the_cause_but_no_amount(read, content, row, cause):
    lots, _, doubt = read(content)
    assert not lots and doubt.startswith(f"a.csv, row {row}: ") and cause in doubt and "321" not in doubt


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Symbol,Shares / KO,1.375", "KO=1.375"),
        ('Symbol,Shares / KO,"1,375"', "KO=1375"),
        ("Symbol;Stück / KO;1.375", "KO=1375"),
        ("Symbol;Stück;Kurs / KO;1.375;70.50", "KO=1.375"),
        ("Symbol;Shares;Price / KO;1.375;70,50", "KO=1375"),
        ("Symbol;Shares / KO;1.375 / Symbol;Shares / F;0,5", "F=0.5 KO=1375"),
        ("Symbol;Shares;Acquired / KO;1'375;03.02.2025 / F;1 375,5;03.02.2025", "F=1375.5 KO=1375"),
        ('Symbol,Shares / KO,"1,23,456" / F,1.375E+3', "F=1375 KO=123456"),
        (
            workbook(Depot=[["Symbol", "Stück", "Kurs"], ["KO", 1.375, "70,50"], ["F", "1.375", "9,10"]]),
            "F=1375 KO=1.375",
        ),
    ],
)
def test_a_point_or_comma_is_read_by_what_the_file_shows(read, content, expected):
    assert held(read(content)) == expected


def test_files_are_added_up(read):
    header = "Date,Side,Symbol,Qty,Order ID"
    first, second = "2024-12-20,Buy,KO,9,A", "2025-01-20,Sell,KO,2,B"
    assert held(read(f"{header} / {first}", f"{header} / {first} / {second}", "Symbol,Qty / F,1")) == "F=1 KO=7"
    assert "may already include this trade" in read("Symbol,Qty / KO,9", f"{header} / {first}").doubt
    assert held(read_lots(read_watchlist(["a.csv", "./a.csv"]).listings)) == "KO=9"


def test_a_symbol_with_no_size_is_named_unless_it_is_held_elsewhere(read):
    reading = read("Symbol,Qty / F, / KO,7 / PG, / GM,0", "Symbol,Qty / PG,2")
    assert held(reading) == "KO=7 PG=2"
    assert reading.notes == ["No weight for F: the file gives no quantity, value or weight."]


def test_a_dividend_with_no_purchase_is_named(read):
    reading = read(history("Buy,KO,7 / Dividend,F,40"))
    assert held(reading) == "KO=7" and "No weight for F" in reading.notes[0]


def test_a_target_never_stands_in_for_a_weight(read):
    assert [lot.weight for lot in read("Symbol,Target %,Actual % / KO,50,80 / F,50,20").lots] == [
        80,
        20,
    ]
    assert [lot.symbol for lot in read("Symbol,Shares,Target Weight / KO,7,50 / F,,50").lots] == ["KO"]


@quick
@given(
    trades=st.lists(
        st.tuples(st.sampled_from(["KO", "F"]), st.sampled_from("BBSDX"), st.integers(1, 900)), max_size=12
    ),
    is_newest_first=st.booleans(),
    is_signed=st.booleans(),
    day=st.sampled_from(["%Y-%m-%d", "%m/%d/%Y", "%d.%m.%Y", "%d-%b-%y", "%Y%m%d"]),
)
def test_any_whole_history_gives_what_is_held(read, trades, is_newest_first, is_signed, day):
    totals, rows = Counter(GE=1), ["Buy,GE,1,-1"]
    for symbol, kind, size in trades:
        before = totals[symbol]
        action, change = {"S": ("Sell", -min(size, before)), "D": ("Dividend", 0), "X": ("Split", before)}.get(
            kind if before else "", ("Buy", size)
        )
        totals[symbol] += change
        rows.append(f"{action},{symbol},{(change if is_signed else abs(change)) or before},0.5")
    rows = [f"{date(2025, 1, 9) + timedelta(9 * number):{day}},{row}" for number, row in enumerate(rows)]
    reading = read(" / ".join([LEDGER, *(rows[::-1] if is_newest_first else rows)]))
    assert {lot.symbol: lot.quantity for lot in reading.lots} == +totals, reading.doubt


HEADERS = [
    "Qty",
    "Shares",
    "Amount",
    "Price",
    "Date",
    "Action",
    "Type",
    "Status",
    "Account",
    "Position",
    "Acquired",
    "",
]
CELLS = ["", "KO", "7", "-7", "0", "1.250", "Buy", "Sell", "Split", "Dividend", "Total", "Lot", "2025-01-02", "Header"]


@quick
@given(
    header=st.lists(st.sampled_from(HEADERS), max_size=5),
    rows=st.lists(st.lists(st.sampled_from(CELLS + HEADERS), max_size=6), max_size=6),
)
def test_any_table_gives_lots_or_a_doubt(read, header, rows):
    lines = [["Symbol", *header], *(["KO", *row] for row in rows), *rows]
    try:
        lots, _, doubt = read(" / ".join(map(",".join, lines)))
    except BadInput:
        return
    assert not (lots and doubt) and (not doubt or doubt.startswith("a.csv, row "))


PRICED = "Date,Type,Symbol,Qty,Price,Amount"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (history("Buy,KO,10,80,-800 / Split,KO,30,, / Buy,KO,1,20,-20", PRICED), "KO=41"),
        (history("Buy,KO,7 / Split 3 for 2,KO,3"), "KO=10"),
        (history("Buy,KO,10 / Sell short,KO,4 / Split 2 for 1,KO, / Buy to cover,KO,8"), "KO=20"),
        (
            history(
                "Buy,KO,7,A / Buy,KO,5,B / Split 2 for 1,KO,,A / Dividend,KO,14,A",
                "Date,Action,Symbol,Quantity,Account",
            ),
            "KO=24",
        ),
    ],
    ids=[
        "the price bears it out",
        "half a share is paid out",
        "a short sale splits too",
        "a dividend repeats one account's new holding",
    ],
)
def test_what_a_split_leaves(read, content, expected):
    assert held(read(content)) == expected


@pytest.mark.parametrize(
    "content",
    [history("Buy,KO,10,60,-600 / Split,KO,30,, / Buy,KO,1,20,-20", PRICED), history("Buy,KO,7 / Split 3 for 2,KO,4")],
    ids=["the price fell as if the row gave the new holding", "more shares than the ratio gives"],
)
def test_a_split_that_does_not_add_up_is_a_doubt(read, content):
    assert "its split leaves" in read(content).doubt


def test_a_lot_that_is_partly_sold_keeps_what_remains(read):
    assert held(read("Symbol,Remaining Quantity,Date Sold / KO,7,2025-01-02 / F,3,")) == "F=3 KO=7"


@pytest.mark.parametrize("weights", [(60, 40, 100), (0.6, 0.4, 1)])
def test_two_accounts_of_weights_are_not_added_up(read, weights):
    assert "only weights" in read("Symbol,Weight / KO,{} / F,{} / Symbol,Weight / T,{}".format(*weights)).doubt
