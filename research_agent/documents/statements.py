"""Finds a report's income statement, balance sheet and cash flow statement, by the labels of their rows."""

import re
from collections.abc import Sequence

from research_agent.domain.metric import Statement
from research_agent.domain.passage import Passage, by_page

# The rows that nearly every such statement has, under US GAAP and under IFRS, and last its title.
_ROWS: dict[Statement, tuple[str, ...]] = {
    "income": (
        r"revenue|sales",
        r"costs? of|interest expense|operating expenses",
        r"gross (profit|margin)|(general|selling).*administrative|non-?interest expense|total.*expenses",
        r"operating (income|profit|earnings|loss|\(loss)|from operations|interest (income|expense)",
        r"before.*tax",
        r"income tax|taxes on|taxation",
        r"net (income|earnings|loss|\(loss)|profit for the",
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
        r"total.*equity",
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
    "balance": r"balance sheet|financial (position|condition)\b(?! and)",
    "cash_flow": r"statements? of (consolidated )?cash flow|cash flows? statement",
}
_TITLE_WORTH, _NEIGHBOUR_WORTH = 3, 3  # in rows
_LEAST_ROWS = 5
_NEAR = 10  # pages with tables
_LONGEST_TITLE = 150  # characters


def statements_in(passages: Sequence[Passage]) -> dict[Statement, Passage]:
    """The longest table of each. They stand together, and only the cash flows are not also summed up elsewhere."""
    pages = [page for page in by_page(passages).values() if any(passage.get("is_table") for passage in page)]
    found: dict[Statement, int] = {}
    for statement in ("cash_flow", "balance", "income"):
        scores = {place: score for place, page in enumerate(pages) if (score := _score(page, statement))}
        for place in scores:
            if any(abs(place - other) <= _NEAR for other in found.values()):
                scores[place] += _NEIGHBOUR_WORTH
        if scores:  # of equals the first, since a parent's and the guarantors' come later
            found[statement] = max(scores, key=scores.__getitem__)
    return {statement: max(pages[place], key=_cells) for statement, place in found.items()}


def _score(page: Sequence[Passage], statement: Statement) -> int:
    lines = [line for passage in page for line in passage["text"].lower().split("\n")]
    labels = "\n".join(line.partition("\t")[0] for line in lines if len(line) <= _LONGEST_TITLE or "\t" in line)
    rows = sum(bool(re.search(row, labels)) for row in _ROWS[statement])
    if rows < _LEAST_ROWS:
        return 0
    titles = " ".join([labels, *(heading for passage in page for heading in passage["headings"][-2:])]).lower()
    # One row may be missing or oddly named, and a summary that has them all is no better.
    score = min(rows, len(_ROWS[statement]) - 1)
    return score + _TITLE_WORTH if re.search(_TITLES[statement], titles) else score


def _cells(passage: Passage) -> int:
    return passage["text"].count("\t")
