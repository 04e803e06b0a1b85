"""The workbook's formulas give the memo's values when a real spreadsheet works them out."""

import gzip
import json
import os
import pty
import shutil
import subprocess
import sys
from copy import deepcopy
from io import BytesIO
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from research_agent import render_memo, write_memo
from tests.fixtures.market import Market
from tests.fixtures.runs import CONTACT, ROOT

# The third is priced in pence and reports in dollars.
METHODS = {"QUILL": "dcf", "THANE": "price_to_book", "TORR.L": "dcf", "GEN0001": "ffo"}
CHANGES = {"discount_rate": 0.115, "terminal_growth": 0.015}
UTILITY = "segment:utility_sensors"
VIEWS = {
    "listed": {"assume": {"growth": [0.2] * 7, "margin": [-0.05, 0.2], "capex": {2028: "400m"}}},
    "named": {
        "assume": {"growth": {2027: 0.2}, "margin": {2028: 0.3}, "capex": {2026: "90m", 2027: "400m"}},
        "segments": {UTILITY: {"growth": {2026: 0.7, 2032: 0.3}}},
    },
}
VIEWS["named and edited"] = VIEWS["named"] | {"segments": {UTILITY: {"growth": {2026: 0.1, 2032: 0.3}}}}
WHOLE = (*METHODS, "listed", "named", "stored")
TEXT_COLOUR = 1  # of the theme
CASES = {"bear": "fair_value_bear", "base": "fair_value", "bull": "fair_value_bull"}


def opened(memo, **options):
    return load_workbook(BytesIO(render_memo(memo, "xlsx")), **options)


def named(book, name):
    ((sheet, cell),) = book.defined_names[name].destinations
    return book[sheet][cell]


def cells(*sheets):
    return [cell for sheet in sheets for row in sheet.iter_rows() for cell in row if cell.value is not None]


def words(sheet):
    return " ".join(str(cell.value) for cell in cells(sheet))


def row_of(sheet, label):
    return next([value for value in row[1:] if value is not None] for row in sheet.values if row[0] == label)


def grid(book):
    return [value for row in book["Sensitivity"]["D7:H9"] for cell in row if (value := cell.value) is not None]


@pytest.fixture(scope="module")
def memos(guard):
    with Market() as market, pytest.MonkeyPatch.context() as patch:
        patch.setenv("RESEARCH_AGENT_ENDPOINT", market.url)
        landlord = market.companies["GEN0001"]
        landlord.sector, landlord.industry = "Real Estate", "REIT - Industrial"
        for lines in (*market.companies["TORR.L"].years.values(), *market.companies["TORR.L"].quarters.values()):
            lines["MinorityInterest"] = 3e8
        found = {symbol: write_memo(symbol) for symbol in (*METHODS, "EMBER", "BASKT")}
        found |= {f"{symbol} changed": write_memo(symbol, assume=CHANGES) for symbol in METHODS}
        patch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
        found |= {name: write_memo("QUILL", view=view) for name, view in VIEWS.items()}
    stored = (ROOT / "tests/formats/home-2/runs/f00000000001/memo.json.gz").read_bytes()
    return found | {"stored": json.loads(gzip.decompress(stored))}


@pytest.fixture(scope="module")
def recalculated(memos, tmp_path_factory):
    if not shutil.which("localc"):
        pytest.skip("needs LibreOffice (Debian: apt-get install libreoffice-calc)")
    folder = tmp_path_factory.mktemp("workbooks")
    edits = {name: (name, {}) for name in WHOLE} | {f"{name} changed": (name, CHANGES) for name in METHODS}
    edits["impossible"] = ("QUILL", {"discount_rate": 0.02, "terminal_growth": 0.03})
    edits["named and edited"] = ("named", {})
    for name, (symbol, changes) in edits.items():
        book = opened(memos[symbol])
        del book["Sources"]  # it has no formulas, and is half of the file
        for key, value in changes.items():
            named(book, key).value = value
        if name == "named and edited":
            (typed,) = (cell for cell in cells(book["Assumptions"]) if cell.value == 0.7)
            typed.value = 0.1
        book.save(folder / f"{name}.xlsx")  # openpyxl drops the stored values, which LibreOffice would trust
    command = [
        "soffice",
        f"-env:UserInstallation={(folder / 'profile').as_uri()}",
        "--headless",
        "--convert-to",
        "xlsx",
    ]
    subprocess.run([*command, "--outdir", folder / "out", *folder.glob("*.xlsx")], check=True, timeout=300)
    return {name: load_workbook(folder / "out" / f"{name}.xlsx", data_only=True) for name in edits}


@pytest.mark.parametrize("name", [*WHOLE, *(f"{symbol} changed" for symbol in METHODS)])
def test_recalculated_values_are_the_memos_before_and_after_a_change(name, memos, recalculated):
    valuation, book = memos[name]["valuation"], recalculated[name]
    assert valuation["method"] == METHODS[memos[name]["ticker"]]
    for case, defined in CASES.items():
        # At another rate, the code may choose the other growth for a case. The workbook keeps the one that it has.
        tolerance = 0.02 if "changed" in name and case != "base" else 1e-6
        assert named(book, defined).value == pytest.approx(valuation["scenarios"][case]["value"], rel=tolerance)
    assert grid(book) == pytest.approx([value for row in valuation["sensitivity"]["values"] for value in row], rel=1e-4)


@pytest.mark.parametrize("name", ["QUILL", "TORR.L", "named", "named and edited"])
def test_the_recalculated_income_statement_is_the_memos(name, memos, recalculated):
    valuation, book = memos[name]["valuation"], recalculated[name]
    assert named(book, "fair_value").value == pytest.approx(valuation["scenarios"]["base"]["value"])
    for label, key, unit in (
        ("Revenue", "revenue", 1e6),
        ("Operating income", "operating_income", 1e6),
        ("Net interest", "interest", 1e6),
        ("Tax rate", "tax_rate", 1),
        ("Tax", "tax", 1e6),
        ("Net income", "net_income", 1e6),
        ("EPS", "eps", 1),
        ("Capital spending", "capex", 1e6),
        ("Depreciation", "depreciation", 1e6),
        ("Added working capital", "working_capital", 1e6),
    ):
        for sheet, case in (("Forecast", "base"), ("Scenarios", "bear")):
            if case == "base" or name != "named and edited":  # an edit leaves the bear at its old distance
                expected = [row[key] / unit for row in valuation["scenarios"][case]["forecast"]]
                assert row_of(book[sheet], label)[-10:] == pytest.approx(expected), (sheet, label)


def test_the_checks_are_listed_with_their_reasons(memos):
    sheet, checks = opened(memos["named"])["Checks"], memos["named"]["valuation"]["checks"]
    assert {check["holds"] for check in checks} == {True, False}
    for check in checks:
        ours, theirs, *_, last = row_of(sheet, check["what"])
        assert (ours / theirs, last) == (pytest.approx(check["ours"] / check["theirs"]), check["why"] or "Yes")
    assert "Checks" not in opened(memos["stored"])


@pytest.mark.parametrize("symbol", WHOLE)
def test_every_formula_is_black_and_stored_with_its_value(symbol, memos, recalculated):
    book, stored = opened(memos[symbol]), opened(memos[symbol], data_only=True)
    formulas = [cell for cell in cells(*book) if cell.data_type == "f"]
    assert named(book, "fair_value") in formulas
    for cell in formulas:
        sheet, place = cell.parent.title, cell.coordinate
        assert stored[sheet][place].value == pytest.approx(recalculated[symbol][sheet][place].value), (sheet, place)
        assert stored[sheet][place].data_type != "e" and cell.font.color.theme == TEXT_COLOUR
    assert all(named(book, name).font.color.rgb == "FF0000FF" for name in CHANGES)
    assert all(sheet.freeze_panes for sheet in book)


def test_a_london_share_is_valued_in_pounds_from_accounts_in_dollars(memos):
    book = opened(memos["TORR.L"], data_only=True)
    assert named(book, "exchange_rate").value == pytest.approx(1 / 1.32, rel=1e-3)
    assert row_of(book["Forecast"], "Taken by minorities") == [pytest.approx(300)]
    assert "Value a share, GBP" in words(book["Forecast"]) and "USD m" in words(book["Forecast"])


def test_a_discount_rate_below_terminal_growth_gives_no_value(recalculated):
    assert named(recalculated["impossible"], "fair_value").value == "#N/A"


def test_history_has_reported_lines_and_live_ratios(memos):
    memo = memos["QUILL"]
    sheet, revenue = opened(memo)["History"], memo["facts"]["revenue_fy2025"]["value"]
    unit, *figures, source = row_of(sheet, "Revenue")
    assert unit == "USD m" and pytest.approx(revenue / 1e6) in figures and source.startswith("Yahoo")
    assert row_of(sheet, "Diluted earnings a share")[0] == "USD"
    for label in ("Operating margin", "Revenue growth"):
        assert all(formula.startswith("=") for formula in row_of(sheet, label)[:-1])


def test_a_ratio_that_its_lines_do_not_give_stays_a_number(memos):
    memo = deepcopy(memos["QUILL"])
    memo["facts"]["operating_margin_fy2025"]["value"] = 0.5
    assert 0.5 in row_of(opened(memo)["History"], "Operating margin")


def test_a_part_of_a_segment_is_not_counted_twice(memos):
    common = {"axis": "product", "period": "FY2025", "currency": "USD", "url": "", "operating_income": None}
    rows = [("Sensors", None, 6e8, 5e8), ("Flow", "Sensors", 2e8, None), ("Services", None, 2e8, 0)]
    segments = [common | dict(zip(("name", "parent", "revenue", "prior_revenue"), row, strict=True)) for row in rows]
    sheet = opened(memos["QUILL"] | {"segments": segments}, data_only=True)["Segments"]
    assert row_of(sheet, "Total") == [800] and row_of(sheet, "Flow") == [200, 0.25]
    assert row_of(sheet, "Sensors") == pytest.approx([500, 600, 0.2, 0.75])


def test_without_a_model_it_gives_the_history_and_the_reason(memos):
    released = json.loads((ROOT / "tests/formats/memo-1.json").read_text())
    for memo, reason in ((memos["EMBER"], memos["EMBER"]["valuation"]["reason"]), (released, "kept no forecast")):
        book = opened(memo)
        assert reason in words(book["Summary"]) and len(row_of(book["History"], "Revenue")) > 4
        assert "Forecast" not in book and not book.defined_names
    assert "No yearly statements" in words(opened(memos["BASKT"])["History"])


@pytest.mark.parametrize("text", ["=1+1", "{=1+1}", "@SUM(1)", "<r><t>a</t></r>", "<r>&</r>", "https://example.com/a"])
def test_outside_text_stays_text(text, memos):
    memo = deepcopy(memos["QUILL"]) | {"name": text, "exchange": text, "view": {"thesis": text}}
    memo["facts"]["revenue"] |= {"label": text, "source": {"name": "yahoo", "url": "file:///tmp/a"}}
    book = opened(memo)
    assert {cell.data_type for cell in cells(*book) if text in str(cell.value)} == {"s"}
    for sheet in ("Summary", "Sources"):
        assert text in [str(cell.value).strip() for cell in cells(book[sheet])]
    links = {cell.hyperlink.target for cell in cells(*book) if cell.hyperlink}
    assert all(link.startswith(("https://finance.yahoo.com/", "https://fred.")) for link in links)


def test_the_same_memo_gives_the_same_bytes_at_any_time(memos):
    memo = memos["QUILL"] | {"created_at": "2021-02-03T04:05:06+00:00"}
    content = render_memo(memo, "xlsx")
    assert content == render_memo(json.loads(render_memo(memo, "json")), "xlsx")
    with ZipFile(BytesIO(content)) as archive:
        assert {member.date_time[0] for member in archive.infolist()} == {1980}
        assert archive.read("docProps/core.xml").count(b"2021-02-03T04:05:06Z") == 2


def test_the_command_line_writes_it_to_a_file_or_a_pipe(cli, market, tmp_path):
    assert cli("memo", "QUILL", "-o", tmp_path / "a.XLSX").status == 0
    (run,) = cli("runs", "list", "--format", "json").json
    command = [sys.executable, "-m", "research_agent", "runs", "show", run["run_id"], "--format", "xlsx"]
    assert subprocess.run(command, capture_output=True, cwd=ROOT).stdout == (tmp_path / "a.XLSX").read_bytes()


@pytest.mark.parametrize("command", ["memo QUILL", "demo", "runs show a", "runs resume a", "runs fork a"])
def test_a_terminal_is_refused_before_any_work(command, cli, market, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    result = cli(*command.split(), "--format", "xlsx")
    assert (result.status, result.stdout, market.requests) == (2, "", []) and "-o model.xlsx" in result.stderr


def test_a_terminal_named_as_the_file_is_refused(cli):
    ends = pty.openpty()
    result = cli("demo", "--format", "xlsx", "-o", os.ttyname(ends[1]))
    for end in ends:
        os.close(end)
    assert result.status == 2 and "terminal" in result.stderr


def test_text_is_not_written_under_a_workbooks_suffix(cli, tmp_path):
    assert cli("demo", "--format", "md", "-o", tmp_path / "a.xlsx").status == 2
