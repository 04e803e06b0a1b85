"""What in a batch deserves a look, most pressing first."""

from dataclasses import dataclass

from research_agent.batch.rows import Report, Row
from research_agent.memo import Change
from research_agent.text import counted, long_date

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
    row: Row
    text: str


@dataclass
class Group:
    title: str
    items: list[Item]  # one for each ticker


def attention(report: Report) -> list[Group]:
    groups = [Group(title, _items(report.rows, kinds)) for title, kinds in _KINDS.items()]
    groups.append(Group("Failures", [Item(row, row.error) for row in report.rows if row.status == "failed"]))
    return [group for group in groups if group.items]


def _items(rows: list[Row], kinds: tuple[str, ...]) -> list[Item]:
    found = [(row, changes) for row in rows if (changes := [one for one in row.changes if one["kind"] in kinds])]
    found.sort(key=lambda pair: -max(map(_size, pair[1])))  # a capped list keeps the largest moves
    return [Item(row, " ".join(map(_words, changes))) for row, changes in found]


def _size(change: Change) -> float:
    is_move = change["kind"] in _KINDS["Large moves"] and change["before"]
    return abs(change["after"] / change["before"] - 1) if is_move else 0.0


def _words(change: Change) -> str:
    return change["text"].removeprefix("New warning sign: ")  # the group's title says so


def title(report: Report) -> str:
    return f"Watchlist digest, {long_date(report.started_at)}"


def tally(report: Report) -> str:
    failed = sum(row.status == "failed" for row in report.rows)
    parts = [counted(sum(row.status == "ok" for row in report.rows), "memo")]
    if failed:
        parts.append(f"{failed} failed")
    if report.cost_usd:
        parts.append(f"model cost ${report.cost_usd:.2f}" if report.cost_usd >= 0.01 else "model cost under $0.01")
    return " · ".join(parts)


def verdict(report: Report, groups: list[Group]) -> str:
    """The line that a reader can stop at."""
    written = [row for row in report.rows if not row.error]
    new = sum(row.is_new for row in written)
    flagged = len({item.row.symbol for group in groups for item in group.items})
    needs = f"{flagged} of {counted(len(report.rows), 'ticker')} {'needs' if flagged == 1 else 'need'} attention."
    if written and new == len(written):
        return "This is the first batch, so there is nothing to compare with." + (f" {needs}" if flagged else "")
    line = needs if flagged else "Nothing needs attention since the last batch."
    return line + (f" {counted(new, 'ticker is', 'tickers are')} new to the list." if new else "")
