"""What passages are chosen for. A new topic is one row: without labels, only its query ranks it, for a model."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Topic:
    id: str
    section: str  # of the memo
    rounds: tuple[int, ...]  # in each, the brief quotes a sentence on it; later rounds may find no room
    passages: int  # that are kept for a model
    query: str  # for the index
    days: int | None = None  # how long a document can speak to it; None if an old one still can
    doubt: float = 0  # in log-odds, added to the least score that is quoted, where the ranker is often wrong


_LAWSUITS = "lawsuit alleging investigation court settlement antitrust damages"
TOPICS = {
    topic.id: topic
    for topic in (
        Topic("events", "conclusion", (1, 4), 6, "expect launch close complete approval decision trial begin", 200),
        Topic("business", "business", (1, 5), 15, "products services brands segments sell customers generate revenue"),
        Topic("strategy", "business", (2,), 5, "strategy invest priority transform plan long-term growth"),
        Topic("customers", "business", (2,), 4, "largest customer accounted percent revenue backlog"),
        Topic("suppliers", "business", (4,), 4, "suppliers sole source raw materials manufacture rely"),
        Topic("competition", "competition", (1, 3), 8, "competitors include principal compete against"),
        Topic("market", "competition", (1, 2, 4), 8, "market share largest leader industry size fragmented demand"),
        Topic("advantage", "competition", (4, 5), 6, "advantage scale brand patents network loyalty retention cost"),
        Topic("results", "results", (1, 1, 2, 3, 5), 18, "revenue sales increased decreased driven due primarily", 450),
        Topic("outlook", "results", (3, 5), 9, "expect guidance outlook target full year next quarter", 200),
        Topic("costs", "trends", (1, 2, 3, 5), 10, "margin expenses increased decreased due charge cash flow", 450),
        Topic("capital", "capital", (4,), 6, "repurchase dividend acquisition capital expenditures billion", 450),
        Topic("governance", "governance", (1, 4), 8, "independent directors chair chief executive voting succession"),
        Topic("officers", "governance", (1,), 4, "age position signature chairman chair director chief officer"),
        Topic("board", "governance", (), 2, "signature title director chairman lead independent"),
        Topic("pay", "governance", (2,), 6, "executive compensation incentive performance say-on-pay"),
        Topic("sustainability", "governance", (1, 5), 5, "employees unions collective bargaining emissions net zero"),
        Topic("risk", "risks", (1, 1, 1, 2, 3, 4), 28, "risk adversely affect depend tariffs regulation significant"),
        Topic("headwinds", "risks", (2, 4), 5, "headwind pressure weak decline tariffs offset impact", 200, doubt=1),
        Topic("legal", "risks", (2, 5), 6, _LAWSUITS, doubt=1),
    )
}
