"""A batch's alerts, grouped by kind, most urgent first."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from research_agent.analysis.failures import described
from research_agent.batch.digest.rows import Report, Row
from research_agent.domain.memo import Change
from research_agent.domain.text import counted, long_date

# Headlines and ordinary risks come and go daily, so they are left to the memos.
_KINDS = {
    "Stance changes": ("stance",),
    "Large moves": ("price", "value"),
    "New filings": ("filing",),
    "Restatements and new periods": ("restatement", "period"),
    "New warning signs": ("warning",),
}


@dataclass
class Item:
    rows: list[Row]  # several where one trouble hit them all
    text: str
    is_repeated: bool = False  # an earlier batch delivered it this morning


@dataclass
class Group:
    title: str
    items: list[Item]
    is_by_ticker: bool = True  # a portfolio's digest gives these under each ticker instead

    @property
    def symbols(self) -> set[str]:
        return {row.symbol for item in self.items for row in item.rows}


def attention(report: Report) -> list[Group]:
    """What is incomplete comes first, since it limits what the rest can say."""
    failed = [row for row in report.rows if row.status == "failed"]
    unwritten = [row for row in report.rows if row.writer_note]
    unread = [Item([row], reason) for row in report.rows for reason in row.unread_files]
    groups = [
        Group("Incomplete memos", _outages(report.rows), is_by_ticker=False),
        Group("Your limits crossed", _crossed(report.rows)),
        *(Group(title, _changes(report, kinds)) for title, kinds in _KINDS.items()),
        Group("Failures", _merged(failed, lambda row: row.error)),
        Group("Model failures", _merged(unwritten, lambda row: row.writer_note), is_by_ticker=False),
        Group("Documents not read", unread, is_by_ticker=False),
    ]
    return [group for group in groups if group.items]


def printed(groups: list[Group], report: Report) -> list[Group]:
    return [group for group in groups if not (report.portfolio and group.is_by_ticker)]


def _outages(rows: list[Row]) -> list[Item]:
    items = []
    for service in dict.fromkeys(failure["service"] for row in rows for failure in row.failures):
        hit = [row for row in rows if any(failure["service"] == service for failure in row.failures)]
        items.append(
            Item(hit, described(failure for row in hit for failure in row.failures if failure["service"] == service))
        )
    return items


def _crossed(rows: list[Row]) -> list[Item]:
    """A limit is listed for as long as it is crossed, and is news only the first time."""
    items = []
    for row in rows:
        has_changed = any(change["kind"] == "limit" for change in row.changes) and "limit" not in row.repeated
        is_news = has_changed or row.is_new or row.lacks_baseline
        items += [Item([row], text, is_repeated=not is_news) for text in row.crossed]
    return sorted(items, key=lambda item: item.is_repeated)


def _merged(rows: list[Row], message: Callable[[Row], str]) -> list[Item]:
    """One item for the rows whose messages differ at most in their own symbol."""
    alike: dict[str, list[Row]] = {}
    for row in rows:
        own_symbol = rf"(?<!\w){re.escape(row.symbol)}(?!\w)"
        alike.setdefault(re.sub(own_symbol, "…", message(row), count=1), []).append(row)
    items = [Item(hit, text if hit[1:] else message(hit[0])) for text, hit in alike.items()]
    return sorted(items, key=lambda item: -len(item.rows))


def _changes(report: Report, kinds: tuple[str, ...]) -> list[Item]:
    found = [
        (row, changes)
        for row in report.rows
        if (changes := [change for change in row.changes if change["kind"] in kinds])
    ]
    found.sort(key=lambda pair: -max(map(change_size, pair[1])))  # a capped list keeps the largest moves
    items = []
    for row, changes in found:
        words = " ".join(change_words(change, row, report) for change in changes)
        items.append(Item([row], words, is_repeated={change["kind"] for change in changes} <= row.repeated))
    return items


def change_words(change: Change, row: Row, report: Report) -> str:
    is_old = change["kind"] == "price" and report.has_older_price(row)
    return change.get("finding", change["text"]) + (f" The price is of {long_date(row.as_of)}." if is_old else "")


def change_size(change: Change) -> float:
    is_move = change["kind"] in _KINDS["Large moves"] and change["before"]
    return abs(change["after"] / change["before"] - 1) if is_move else 0.0


def title(report: Report) -> str:
    return f"{'Portfolio' if report.portfolio else 'Watchlist'} digest, {long_date(report.started_at)}"


def totals(report: Report) -> str:
    failed = sum(row.status == "failed" for row in report.rows)
    parts = [counted(sum(row.status == "ok" for row in report.rows), "memo")]
    if incomplete := sum(bool(row.failures) for row in report.rows):
        parts[0] += f", {incomplete} incomplete"
    if failed:
        parts.append(f"{failed} failed")
    if report.cost_usd:
        parts.append(f"model cost ${report.cost_usd:.2f}" if report.cost_usd >= 0.01 else "model cost under $0.01")
    if report.price_day:
        parts.append(f"prices of {long_date(report.price_day)}")
    return " · ".join(parts)


def headline(report: Report, groups: list[Group]) -> str:
    """One line that says how many tickers need attention."""
    written = [row for row in report.rows if not row.error]
    new = sum(row.is_new for row in written)
    flagged = len({symbol for group in groups for symbol in group.symbols})
    needs = f"{flagged} of {counted(len(report.rows), 'ticker')} {'needs' if flagged == 1 else 'need'} attention."
    if written and new == len(written):
        is_counted = flagged and not report.portfolio  # a portfolio's list also holds what is not new
        return "This is the first batch, so there is nothing to compare with." + (f" {needs}" if is_counted else "")
    line = needs if flagged else "Nothing needs attention since the last batch."
    if upgraded := sum(row.has_new_method for row in written):
        whose = "" if upgraded == len(written) else f" for {counted(upgraded, 'ticker')}"
        line += f" The method has changed with a new release, so stances, values and risks are not compared{whose}."
    if uncompared := sum(row.lacks_baseline for row in written):
        line += f" {counted(uncompared, 'ticker has', 'tickers have')} no complete earlier memo to compare with."
    return line + (f" {counted(new, 'ticker is', 'tickers are')} new to the list." if new else "")
