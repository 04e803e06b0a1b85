"""What passages are chosen for. A new topic is one row: until it has labels, its query alone ranks it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Topic:
    id: str
    section: str  # of the memo
    words: int  # its share of what the brief quotes
    passages: int  # that are kept, for the brief and for a model
    query: str  # for the index
    days: int | None = None  # how long a document can speak to it; None if an old one still can


TOPICS = {
    topic.id: topic
    for topic in (
        Topic("business", "business", 100, 18, "products services brands segments sell customers platform"),
        Topic("customers", "business", 35, 4, "largest customer accounted percent revenue backlog"),
        Topic("suppliers", "business", 35, 4, "suppliers sole source raw materials manufacture rely"),
        Topic("competition", "competition", 130, 12, "competitors include compete market share largest demand"),
        Topic("results", "results", 130, 24, "revenue sales margin increased decreased driven due primarily", 450),
        Topic("outlook", "results", 80, 10, "expect guidance outlook target full year next quarter", 200),
        Topic("capital", "capital", 30, 6, "repurchase dividend acquisition capital expenditures billion", 450),
        Topic("governance", "governance", 70, 8, "independent directors chair chief executive voting succession"),
        Topic("officers", "governance", 20, 3, "age position signature chairman chair director chief officer"),
        Topic("pay", "governance", 30, 6, "executive compensation incentive performance say-on-pay"),
        Topic("sustainability", "governance", 25, 4, "employees unions collective bargaining emissions net zero"),
        Topic("risk", "risks", 280, 30, "risk adversely affect depend tariffs regulation significant portion"),
        Topic("legal", "risks", 40, 6, "lawsuit alleging investigation court settlement antitrust damages"),
    )
}
