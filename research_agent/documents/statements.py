"""Finds a report's income statement, balance sheet and cash flow statement, by the labels of their rows."""

import re
from collections.abc import Iterator, Sequence

from research_agent.domain.metric import Statement
from research_agent.domain.passage import Passage, by_page

# The rows that nearly every such statement has, under US GAAP and under IFRS, the closing row last.
_ROWS: dict[Statement, tuple[str, ...]] = {
    "income": (
        r"revenue|sales",
        r"costs? of|interest expense|operating expenses",
        r"gross (profit|margin)|(general|selling).*administrative|non-?interest expense|total.*expenses",
        r"operating (income|profit|earnings|loss|\(loss)|from operations|interest (income|expense)",
        r"before.*tax",
        r"income tax|taxes on|taxation",
        r"net (income|earnings|loss|\(loss)|(profit|income|loss\)) for the",
        r"\b(basic|diluted)\b",
    ),
    "balance": (
        r"cash and|cash, ",
        r"receivable|loans",
        r"total current assets|deposits",
        r"property|premises",
        r"total assets",
        r"payable",
        r"total (current )?liabilities",
        r"retained|accumulated (deficit|earnings)|reinvested",
        r"total.*(equity|holders)",
    ),
    "cash_flow": (
        r"net (income|earnings|loss|\(loss)|profit",
        r"depreciation",
        r"receivable|inventor|working capital",
        r"operating activities|from operations",
        r"purchases? of|capital (expenditure|spending)|additions|payments for",
        r"investing",
        r"proceeds|repayment",
        r"financing",
        r"beginning of",
    ),
}
_TITLES: dict[Statement, str] = {
    "income": r"statements? of (consolidated )?(income|operations|earnings|profit)|income statement",
    "balance": r"(?<!off.)balance sheet|financial (position|condition)\b(?! and)",
    "cash_flow": r"statements? of (consolidated )?cash flow|cash flows? statement",
}
_TITLE_WORTH, _NEIGHBOUR_WORTH = 3, 3  # in rows
_LEAST_ROWS, _LEAST_OPENING_ROWS = 5, 3
_FIGURE = re.compile(r"\d[,.]\d|\d ?%|[$€£¥]\s?\d")
_DENSE = 50  # characters for each figure
_NEAR = 10  # pages with tables
_LONGEST_TITLE = 150  # characters


def statements_in(passages: Sequence[Passage]) -> dict[Statement, list[Passage]]:
    """The longest table on each of its pages. They stand together, and only the cash flows are not also summed up."""
    pages = [page for page in by_page(passages).values() if any(map(_is_tabular, page))]
    labels = [_labels(page) for page in pages]
    found: dict[Statement, range] = {}
    for statement in ("cash_flow", "balance", "income"):
        scores = dict(_candidates(pages, labels, statement))
        for span in scores:
            if any(abs(span.start - other.start) <= _NEAR for other in found.values()):
                scores[span] += _NEIGHBOUR_WORTH
        if scores:  # of equals the first, since a parent's and the guarantors' come later
            found[statement] = max(scores, key=scores.__getitem__)
    return {statement: [max(pages[place], key=_size) for place in span] for statement, span in found.items()}


def count_figures(text: str) -> int:
    """Amounts and percentages, but no years."""
    return len(_FIGURE.findall(text))


def _candidates(pages: list[list[Passage]], labels: list[str], statement: Statement) -> Iterator[tuple[range, int]]:
    """The places of each one's pages, and its score. One with a title and no closing row may go on overleaf."""
    wanted = _ROWS[statement]
    rows = [{row for row in wanted if re.search(row, text)} for text in labels]
    for place, (page, held, following) in enumerate(zip(pages, rows, [*rows[1:], set()], strict=False)):
        if len(held) < _LEAST_OPENING_ROWS:
            continue
        has_title = _has_title(page, labels[place], statement)
        is_open = has_title and wanted[0] in held and wanted[-1] not in held
        goes_on = is_open and wanted[-1] in following
        if (count := len(held | following if goes_on else held)) >= _LEAST_ROWS:
            # One row may be missing or oddly named, and a summary that has them all is no better.
            score = min(count, len(wanted) - 1) + (_TITLE_WORTH if has_title else 0)
            yield range(place, place + (2 if goes_on else 1)), score


def _has_title(page: Sequence[Passage], labels: str, statement: Statement) -> bool:
    """A footnote that speaks of the statement is no title."""
    lines = [*labels.split("\n"), *(heading.lower() for passage in page for heading in passage["headings"][-2:])]
    return bool(re.search(_TITLES[statement], " ".join(line for line in lines if not line.endswith("."))))


def _labels(page: Sequence[Passage]) -> str:
    lines = [line for passage in page for line in passage["text"].lower().split("\n")]
    rows = (line for line in lines if len(line) <= _LONGEST_TITLE or "\t" in line or _is_dense(line))
    return "\n".join(row.partition("\t")[0] for row in rows)


def _is_tabular(passage: Passage) -> bool:
    """A table whose figures stand before their labels is parsed as prose."""
    return passage.get("is_table") or (len(passage["text"]) > _LONGEST_TITLE and _is_dense(passage["text"]))


def _is_dense(text: str) -> bool:
    return count_figures(text) * _DENSE >= len(text)


def _size(passage: Passage) -> tuple[int, int]:
    return passage["text"].count("\t"), count_figures(passage["text"])
