import csv
import io
import json
import sys
import zipfile
from pathlib import Path
from unicodedata import category

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from research_agent.batch.watchlist.files import MAX_BYTES, MAX_ROWS
from research_agent.batch.watchlist.reader import MAX_TICKERS, read_watchlist
from research_agent.domain.symbols import SAFE_SYMBOL
from research_agent.errors import BadInput
from tests.conftest import SHARED

FILES = Path(__file__).parents[1] / "fixtures" / "watchlists"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]
quick = settings(
    max_examples=100, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, column=None):
        Path("list.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_watchlist(["list.csv"], column=column)

    return run


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def zipped(content):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("part.xml", content)
    return buffer.getvalue()


def test_shared_samples():
    folder = SHARED / "watchlists"
    if not folder.exists():
        pytest.skip("needs the sample watchlists in ../shared, which may not be redistributed")
    expected = json.loads((folder / "expected.json").read_text())
    assert {name: read_watchlist([str(folder / name)]).symbols for name in expected} == expected


@pytest.mark.parametrize(
    ("name", "symbols", "skipped"),
    [
        ("fidelity.csv", "ALL CASH TRUE", 3),
        ("vanguard.csv", "BRK-B KO", 2),
        ("interactive_brokers.csv", "KO AIR.PA", 2),
        ("trading212.csv", "KO RR.L", 1),
        ("german.csv", "MUV2.DE NA.TO 7203.T V", 1),
        ("no_header.csv", "KO ALL BP.L", 0),
        ("fund_holdings.csv", "SAND.ST ERIC-B.ST BA.L BF-B", 2),
        ("trades_with_isins.csv", "MRK.DE KO BA.L", 1),
        ("list.txt", "NA CASH TRUE ALL KO PEP", 0),
    ],
)
def test_exports(name, symbols, skipped):
    watchlist = read_watchlist([str(FILES / name)])
    assert (watchlist.symbols, len(watchlist.skipped)) == (symbols.split(), skipped)


@pytest.mark.parametrize(
    ("content", "symbols"),
    [
        ("sep=;\nNaam;Symbool\nShell, plc;SHELL.AS", "SHELL.AS"),
        ("Nombre;Símbolo;Mercado\nSantander;SAN;Madrid", "SAN.MC"),
        ("Titolo;Simbolo;Borsa\nEni;ENI;Borsa Italiana\nTotale;;", "ENI.MI"),
        ("Valeur;Mnémo;Place\nAirbus;AIR;Euronext Paris", "AIR.PA"),
        ("Valeur;Code;Cours\nAirbus;AIR.PA;1,5\nKering;KER.PA;2,5", "AIR.PA KER.PA"),
        ("Product,Symbol/ISIN,Amount\nCASH & CASH FUND (EUR),,\nCOCA-COLA,KO,1\nAPPLE,US0378331005,2", "KO"),
        ("Slice,Name,Value\nKO,Coca-Cola,1\nV,Visa,2\nTotal,Pie,3", "KO V"),
        ("DES,KO,STK,SMART/NYSE,,\nDES,AIR,STK,SBF,,\nDES,ES,FUT,CME,,", "KO AIR.PA"),
        ("Symbol,Exchange\nVOLV B,Nasdaq Stockholm\nBP.L,Moon\nX,Moon\nKO,\n5930,KRX", "VOLV-B.ST BP.L KO 005930.KS"),
        ("Symbol,Yahoo symbol\nBP,BP.L", "BP.L"),
        ("#,Ticker,Note\n1,KO,ticker\n# gone,PEP,\n2,V,", "KO V"),
        ('Symbol,Note\nKO,"two\nlines"\nV,"stray\nF,x', "KO V F"),
        ("IRA\nSymbol,Qty\nKO,1\nTotal,1\n\nJoint account\nQty,Symbol\n2,V", "KO V"),
        ("Symbol   Name        Qty\nKO       Coca Cola   1", "KO"),
        ("| Name | Ticker |\n|---|---|\n| Visa | V |", "V"),
        ("Firm,Thing,Qty\nVisa,V,1\nFord,F,2", "V F"),
        ("###US,NYSE:KO,BINANCE:BTCUSDT,###Rest, of it,LSE:BP.", "KO BP.L"),
        ("### ideas, maybe\nKO", "KO"),
        ("Watchlist\nTicker\nKO, V\nF\nTotal\nExported on March 2, 2026", "KO V F"),
        ("Stock\nKO\nV", "KO V"),
        ("ko, v\nf, Not a ticker", "KO V F"),
        ("KO,USD,BUY\nV,USD,SELL", "KO V"),
        ("KO,V\nF,PEP", "KO V F PEP"),
        ("ko, v # soda, cards\nf, pep # Cars, Soda", "KO V F PEP"),
        ("- KO - Coca-Cola\n2. V (Visa)\nF 10\nPEP V", "KO V F PEP"),
        ("Symbol,Name\nCASH,Cash\nUSD,US Dollar\nCOWZ,Pacer Cash Cows", "COWZ"),
        ("Symbol,Type\nCASH,Cash\nKO,Cash", "KO"),
        ("Symbol,Qty,Note\nCASH,1,cash cow\nNA,2,", "CASH NA"),
    ],
)
def test_layouts(read, content, symbols):
    assert read(content).symbols == symbols.split()


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("content", ["V", "V\r\n", "V # é", "V\xa0\n", "Kürzel\nV", "Símbolo;€\nV;£"])
def test_short_files_in_every_encoding(read, content, encoding):
    assert read(content.encode(encoding)).symbols == ["V"]


def test_sources_are_joined_in_order(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\ufeffko\nf".encode("utf-16-be"))))
    watchlist = read_watchlist(["v,BRK/B", "-", "KO pep", "BP/ LN", "a$b", ",".join(["V"] * 300)])
    assert watchlist.symbols == ["V", "BRK-B", "KO", "F", "PEP", "BP.L"]
    assert watchlist.skipped == ["argument: 'a$b' is not a symbol"]


def test_a_skipped_row_is_named_printably(read):
    assert read("Symbol,Qty\n\nKO,1\n\x1b[2J?,2").skipped == ["list.csv, row 4: '[2J?' is not a symbol"]


def test_workbook_cells_and_sheets(read):
    watchlist = read(
        workbook(
            notes=[["Ideas"], ["Look again in May"]],
            asia=[["Code", "Exchange"], [7203, "TSE"], [700.0, "HKEX"]],
            us=[["Ticker"], [True], ["NA"], ["#N/A"]],
            hidden=[["Ticker"], ["F"]],
            plain=[["KO"], ["V"]],
        )
    )
    assert watchlist.symbols == ["7203.T", "0700.HK", "TRUE", "NA", "KO", "V"]
    assert watchlist.skipped == [
        "list.csv, sheet 'us', row 4: '#N/A' is not a symbol",
        "list.csv, sheet 'notes': has no clear column of symbols",
    ]


@pytest.mark.parametrize("header", ["Old,New", "Symbol,Ticker", "Buy,Sell"])
def test_an_unclear_column_names_the_choices(read, header):
    first, second = header.split(",")
    content = f"Changes this year\n{header}\nFB,META\nSQ,XYZ"
    with pytest.raises(BadInput, match=f"--column.*1 '{first}' or 2 '{second}'"):
        read(content)
    assert read(content, second.upper()).symbols == read(content, "2").symbols == ["META", "XYZ"]


@pytest.mark.parametrize("column", ["Nope", "0", "3", ""])
def test_a_missing_column_names_the_choices(read, column):
    with pytest.raises(BadInput, match=r"has no column.*1 'Symbol' or 2 'Qty'"):
        read("Symbol,Qty\nKO,1", column)


@pytest.mark.parametrize("source", ["list.csv", "LIST.XLSX", "lists/tech", "./KO", "C:\\lists\\tech", "~nobody9/a"])
def test_a_missing_file_is_never_a_ticker(source):
    with pytest.raises(BadInput, match="no such file"):
        read_watchlist([source])


def test_a_folder_is_refused_unless_it_is_spelled_as_a_ticker(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("KO").mkdir()
    assert read_watchlist(["KO"]).symbols == ["KO"]
    with pytest.raises(BadInput, match="is a folder"):
        read_watchlist([str(tmp_path)])


REFUSED = {
    "No symbol found in list.csv": [b"", b"# nothing\n", b"Symbol,Qty\n", workbook()],
    "old .xls": [b"\xd0\xcf\x11\xe0\xa1\xb1"],
    "binary": [b"\x89PNG\r\n\x1a\n\0\0", b"%PDF-1.7\nKO", "KO".encode("utf-16-le")],
    "damaged": [workbook(a=[["KO"]])[:900], zipped("KO")],
    "HTML": [b"<html>KO</html>", b'["KO"]'],
    "ISINs cannot": [b"Name,ISIN\nApple,US0378331005"],
    "--column": [b"Name,Price\nAPPLE,1\nTESLA,2"],
    "10,000,000 bytes": [b" " * (MAX_BYTES + 1), zipped(" " * (MAX_BYTES + 1))],
    "50,000 rows": [b"V\n" * (MAX_ROWS + 1)],
    "in one line": [b"V" * 1_000_001],
    "5,000 tickers": [",".join(f"T{number}" for number in range(MAX_TICKERS + 1))],
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals(read, message):
    for content in REFUSED[message]:
        with pytest.raises(BadInput, match=message):
            read(content)


def test_standard_input_is_not_read_past_the_limit(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(stream := io.BytesIO(b"V\n" * MAX_BYTES)))
    with pytest.raises(BadInput, match="standard input has more than"):
        read_watchlist(["-"])
    assert stream.tell() == MAX_BYTES + 1


def test_text_files_load_no_heavy_library(spawn):
    code = (
        "import sys; from research_agent.batch.watchlist.reader import read_watchlist; read_watchlist(sys.argv[1:]);"
        "print({'openpyxl', 'pandas', 'langgraph', 'yfinance'} & set(sys.modules))"
    )
    assert spawn(FILES / "german.csv", python=("-c", code)).stdout.strip() == "set()"


tickers = st.lists(
    st.sampled_from(["NA", "TRUE", "ALL", "CASH", "SYM", "BRK-B", "7203.T", "BP.L"])
    | st.text("ABEKNOST", min_size=1, max_size=4).filter(lambda text: text != "NONE"),
    min_size=1,
    max_size=8,
)


@quick
@given(
    symbols=tickers,
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(ENCODINGS),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    order=st.permutations(range(3)),
    title=st.sampled_from([[], ["Positions, as of today"]]),
    case=st.sampled_from([str.upper, str.lower]),
)
def test_the_form_of_a_table_changes_nothing(read, symbols, separator, encoding, ending, order, title, case):
    rows = [["Ticker", "Société", "Price"], *([symbol, "Café; Bar, Inc", "1,50"] for symbol in symbols)]
    writer = csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=ending)
    writer.writerows([title, *([case(row[index]) for index in order] for row in rows), [], ["Total"]])
    assert read(text.getvalue().encode(encoding)).symbols == list(dict.fromkeys(symbols))


@quick
@given(symbols=tickers, data=st.data())
def test_the_form_of_a_list_changes_nothing(read, symbols, data):
    gaps = st.sampled_from([",", ", ", ";", "\t", "\n", "\n\n", " # a note, KO\n"])
    content = "".join(data.draw(st.sampled_from([symbol, symbol.lower()])) + data.draw(gaps) for symbol in symbols)
    assert read(content).symbols == list(dict.fromkeys(symbols))


def has_controls(message):
    """`isprintable` alone would also reject a code point that this Python's Unicode has not assigned."""
    return any(not char.isprintable() and category(char) not in ("Cn", "Co") for char in message)


@quick
@given(
    content=st.binary(max_size=60)
    | st.lists(st.sampled_from([*',;\t\n\n" #:/\x1b', "Symbol", "Exchange", "KO", "sep=", "1", "DES"])).map("".join),
    column=st.sampled_from([None, None, "1", "2", "symbol"]),
)
def test_any_file_gives_safe_symbols_or_a_message(read, content, column):
    try:
        watchlist = read(content, column)
    except BadInput as error:
        assert not has_controls(str(error))
    else:
        assert all(map(SAFE_SYMBOL.fullmatch, watchlist.symbols))
        assert not any(map(has_controls, watchlist.skipped))


@pytest.mark.parametrize(
    ("content", "symbols", "is_title"),
    [
        ("big tech\nKO\nV, F", "KO V F", True),
        ("# mine\nOil & gas\nXOM # cheap", "XOM", True),
        ("ko pep\nv", "KO PEP V", False),
        ("ko pep", "KO PEP", False),
        ("ko, pep\nV", "KO PEP V", False),
        ("KO PEP\nV", "KO PEP V", False),
        ("V\nko pep", "V KO PEP", False),
    ],
)
def test_a_first_line_of_words_above_capitals_is_a_title(read, content, symbols, is_title):
    watchlist = read(content)
    assert watchlist.symbols == symbols.split()
    assert any("is taken for a title" in message for message in watchlist.skipped) == is_title


@pytest.mark.parametrize(
    "content",
    [
        "Value,Symbol\n1,KO\n98765.43,",
        'Symbol,Value\nKO,1\n"Cash: $98,765.43",\nUSD98765,\n98765,\nTotal 98765EUR,',
        "KO 98765\nV, 98765.5",
        "Apple,98765\nTesla,98765.5\nFord,1",
    ],
)
def test_no_message_quotes_an_amount(read, content):
    try:
        watchlist = read(content)
        said = " ".join(watchlist.skipped + watchlist.symbols)
    except BadInput as error:
        said = str(error)
    assert "list.csv" in said and "765" not in said
