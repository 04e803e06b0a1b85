"""The files in a batch's folder: their names, their contents, and how to tell those that a batch wrote."""

import json
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from research_agent.batch.digest import exposure
from research_agent.batch.digest.markdown import short_digest
from research_agent.batch.digest.page import digest_page
from research_agent.batch.digest.rows import Report
from research_agent.batch.digest.summary import is_summary, summary_csv
from research_agent.domain.memo import Memo
from research_agent.domain.symbols import file_stem
from research_agent.render import TEXT_FORMATS, Format, render, to_json
from research_agent.render.html import to_html
from research_agent.runs.output_folder import OutputFolder, Writer, page_footer
from research_agent.runs.run import is_run_id
from research_agent.runs.store import Store

_PAGE, _SUMMARY, _DIGEST, _PORTFOLIO = "index.html", "summary.csv", "digest.md", "portfolio.json"
_PORTFOLIO_KEYS = {"currency", "value", "upside", "rated", "not_rated", "failed", "holdings", "concentration"}
# What every release has written.
_DIGEST_START = re.compile(r"# (Watchlist|Portfolio) digest, \d\d? \w{3} \d{4}\n\n\d[\d,]* memos?\b")
_PAGE_FOOTER = "Amounts are in each listing’s own currency"
_MEMO_FOOTER = re.compile(r"Run ([0-9a-f]+), written by .+")


def batch_folder(folder: Path, store: Store, inputs: Iterable[str | int] = ()) -> OutputFolder:
    return OutputFolder(folder, Writer("batch", (_PAGE, _SUMMARY), partial(_is_a_batchs, folder, store)), inputs)


def file_names(symbols: Iterable[str], *, has_holdings: bool) -> list[str]:
    """Those that a batch may write."""
    names = [_PAGE, _SUMMARY, _DIGEST, *([_PORTFOLIO] if has_holdings else [])]
    return names + [_memo_name(symbol, style) for symbol in symbols for style in TEXT_FORMATS]


def memo_files(memo: Memo) -> dict[str, str | bytes]:
    return {
        _memo_name(memo["ticker"], style): to_html(memo, digest=_PAGE) if style is Format.html else render(memo, style)
        for style in TEXT_FORMATS
    }


def digest_files(report: Report) -> dict[str, str | bytes]:
    contents: dict[str, str | bytes] = {
        _SUMMARY: summary_csv(report),
        _DIGEST: short_digest(report),
        _PAGE: digest_page(report),
    }
    if report.portfolio:
        contents[_PORTFOLIO] = to_json(exposure.as_data(report.portfolio))
    return contents


def write_digest(output: OutputFolder, report: Report) -> None:
    output.write(digest_files(report))
    if not report.portfolio:
        output.discard(_PORTFOLIO)  # an earlier list's


def _memo_name(symbol: str, style: Format) -> str:
    return f"{file_stem(symbol)}.{style}"


def _is_a_batchs(folder: Path, store: Store, name: str, text: str) -> bool:
    if name == _SUMMARY:
        return is_summary(text)
    if name == _DIGEST:
        return bool(_DIGEST_START.match(text))
    if name == _PAGE:
        return page_footer(text).startswith(_PAGE_FOOTER)
    if name == _PORTFOLIO:
        return _json_object(text).keys() >= _PORTFOLIO_KEYS
    if not (run_id := _run_of_memo(name, text)):
        return False
    # `memo -o` writes the same text. Once the run is pruned, only the files beside it tell that a batch was here.
    if (batch_id := store.batch_of(run_id)) is not None:
        return bool(batch_id)
    return any((folder / other).is_file() for other in (_PAGE, _SUMMARY, _DIGEST))


def _run_of_memo(name: str, text: str) -> str:
    if name.endswith(".json"):
        memo = _json_object(text)
        run_id = str(memo.get("run_id"))
        return run_id if memo.keys() >= {"schema_version", "sections"} and is_run_id(run_id) else ""
    footer = page_footer(text) if name.endswith(".html") else text.rstrip().rpartition("\n")[2].strip("*")
    found = _MEMO_FOOTER.fullmatch(footer)
    return found[1] if found else ""


def _json_object(text: str) -> dict[str, object]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
