"""Reads SEC's list of tickers and a company's list of filings."""

import re
from datetime import date
from typing import Any, NamedTuple

from research_agent.domain import forms
from research_agent.domain.records import Filing
from research_agent.domain.text import clean, days_between
from research_agent.sources.reading import dig, items, mapping

ARCHIVES = "https://www.sec.gov/Archives/edgar/data/"
_NEWS_FORMS = {"8-K", "6-K"}
_FORMS = forms.with_amendments(*forms.REPORTS, *_NEWS_FORMS, "NT 10-K", "NT 10-Q", "NT 20-F") | {forms.PROXY_STATEMENT}
_TWO_YEARS = 731  # days
_MOST_FILINGS = 40
_ACCESSION = re.compile(r"[0-9]{10}-[0-9]{2}-[0-9]{6}")
_DOCUMENT = re.compile(r"\w[\w.-]{0,150}\.(?:html?|txt)", re.I | re.ASCII)
_OLDER_PAGE = re.compile(r"CIK[0-9]{10}-submissions-[0-9]{1,5}\.json")


class Listed(NamedTuple):
    filing: Filing
    document: str  # the main file's name, as SEC gives it


def find_cik(tickers_body: dict[str, Any], symbol: str) -> int | None:
    # Yahoo and SEC both write a share class with a hyphen, so a dot can only mark another exchange.
    if "." in symbol:
        return None
    wanted = symbol.upper()
    cik = next((row.get("cik_str") for row in mapping(tickers_body).values() if dig(row, "ticker") == wanted), None)
    return cik if type(cik) is int and cik > 0 else None


def filing_url(cik: int, accession: object) -> str:
    """The filing's index page, or the company's folder when the accession number is malformed."""
    folder = f"{ARCHIVES}{cik}/"
    if isinstance(accession, str) and _ACCESSION.fullmatch(accession):
        return f"{folder}{accession.replace('-', '')}/{accession}-index.htm"
    return folder


def _day(value: Any) -> str:
    try:
        return date.fromisoformat(value).isoformat()
    except (TypeError, ValueError):
        return ""


def is_document_name(name: str) -> bool:
    """A text file's plain name, which cannot lead out of its filing's folder."""
    return bool(_DOCUMENT.fullmatch(name))


def document_url(filing: Filing, name: str) -> str:
    """Empty when the name or the filing's accession number is malformed."""
    folder, _, index_page = filing["url"].rpartition("/")
    return f"{folder}/{name}" if index_page and is_document_name(name) else ""


def accession_of(filing: Filing) -> str:
    """Empty where SEC's list gave a malformed one."""
    return filing["url"].rpartition("/")[2].removesuffix("-index.htm")


def first_day(columns: dict[str, Any]) -> str:
    """The day of the oldest filing, of any form, on one page of SEC's list."""
    return min(filter(None, map(_day, items(columns, "filingDate"))), default=date.max.isoformat())


def older_pages(submissions: dict[str, Any]) -> list[tuple[str, str]]:
    """The address and the first day of each further page of the list, newest first."""
    pages = [
        (f"https://data.sec.gov/submissions/{name}", _day(dig(page, "filingFrom")))
        for page in items(submissions, "filings", "files")
        if isinstance(name := dig(page, "name"), str) and _OLDER_PAGE.fullmatch(name)
    ]
    return sorted(pages, key=lambda page: page[1], reverse=True)


def list_filings(columns: dict[str, Any], cik: int, until: str | None) -> list[Listed]:
    """Every report and proxy statement on one page of SEC's list, newest first."""

    def cell(column: str, row: int) -> Any:
        return dig(items(columns, column), row)

    listed = [
        Listed(
            Filing(
                form=form,
                filed=filed,
                period=_day(cell("reportDate", row)),
                items=clean(cell("items", row), 80),
                url=filing_url(cik, cell("accessionNumber", row)),
            ),
            clean(cell("primaryDocument", row), 200),
        )
        for row, form in enumerate(items(columns, "form"))
        if isinstance(form, str) and form in _FORMS
        if (filed := _day(cell("filingDate", row))) and (not until or filed <= until)
    ]
    return sorted(listed, key=lambda entry: entry.filing["filed"], reverse=True)


def recent_filings(listed: list[Listed]) -> list[Filing]:
    """Two years of reports, newest first. Only plain 8-Ks and 6-Ks give way to the limit on their number."""
    filings = [entry.filing for entry in listed if entry.filing["form"] != forms.PROXY_STATEMENT]
    recent = [filing for filing in filings if days_between(filing["filed"], filings[0]["filed"]) <= _TWO_YEARS]
    news = [place for place, filing in enumerate(recent) if filing["form"] in _NEWS_FORMS]
    room = max(_MOST_FILINGS - (len(recent) - len(news)), 0)
    dropped = set(news[room:])
    return [filing for place, filing in enumerate(recent) if place not in dropped]
