"""Which evidence a model is shown, under which heading, and what gives way first when there is no room."""

from dataclasses import dataclass
from itertools import chain, zip_longest

from research_agent.analysis.accounts.disclosed import guidance_ids, segment_id
from research_agent.domain.fact import is_latest, yearly
from research_agent.domain.topic import TOPICS
from research_agent.writing.brief import Brief
from research_agent.writing.grounding.evidence import THESIS, description

_FORECAST = ("growth_forecast_3y", "fair_value_bear", "fair_value_bull", "implied_margin")
_SEGMENT_MEASURES = ("revenue_share", "revenue_growth", "operating_margin")


@dataclass(frozen=True)
class Group:
    """`ids` are in order of importance. A group of twice the `weight` gets twice as many in."""

    title: str
    weight: float
    ids: list[str]


def outline(brief: Brief) -> list[Group]:
    """An id belongs to the first group that lists it."""

    def findings(*topics: str) -> list[str]:
        return [one["id"] for topic in topics for one in brief.about(topic)]

    def excerpts(*topics: str) -> list[str]:
        return _in_turn(*([quote["cites"][0] for quote in brief.quotations(topic)] for topic in topics))

    def judged(direction: int) -> list[str]:
        found = [one for one in brief.findings if one["direction"] == direction and one["weight"]]
        return [one["id"] for one in sorted(found, key=lambda one: -one["weight"])]

    own = [one["id"] for one in brief.findings if "source" in one]
    parts = sorted(brief.segments, key=lambda one: (one["axis"] == "geography", -one["revenue"]))
    guidance = [ids["middle"] for _, ids in guidance_ids(brief.guidance)]
    consensus = list(yearly(brief.facts, "expected_growth").values())
    other_topics = [topic for topic in TOPICS if topic != "risk"]
    filed = excerpts("business")
    groups = [
        Group("The user's thesis, an opinion to test", 100, [THESIS] if brief.thesis else []),
        Group("Added by the user", 12, _in_turn(own, brief.users_facts)),
        Group("What the company does", 2 if filed else 30, filed or list(description(brief))),
        Group(
            "The value, the forecast and what the price assumes",
            6,
            [*findings("stance", "value", "record", "test"), *_FORECAST],
        ),
        Group("Segments", 3, [*findings("thesis"), *(segment_id(one, m) for one in parts for m in _SEGMENT_MEASURES)]),
        Group("Latest results", 4, _in_turn(findings("trends", "change", "event"), excerpts("results"))),
        Group(
            "Guidance and consensus",
            3,
            _in_turn(excerpts("outlook"), findings("guidance", "guidance_record"), guidance, consensus),
        ),
        Group("Points for", 3, judged(1)),
        Group("Points against", 4, judged(-1)),
        Group("Risks that it lists, and what they would cost", 3, _in_turn(excerpts("risk"), findings("exposure"))),
        Group(
            "Multiples, cash and capital",
            3,
            _in_turn(*map(findings, ("valuation", "peers", "position", "finances", "capital"))),
        ),
        Group(
            "More from its filings", 2, excerpts(*(one for one in other_topics if one not in ("results", "outlook")))
        ),
        Group("Headlines, which may be wrong", 2, [one["id"] for one in brief.stories[:10]]),
        Group("Other findings", 1, [one["id"] for one in sorted(brief.findings, key=lambda f: f["topic"] == "price")]),
        Group("Other figures", 1, [name for name, fact in brief.facts.items() if is_latest(name, fact)]),
    ]
    seen: set[str] = set()
    for group in groups:
        group.ids[:] = [name for name in dict.fromkeys(group.ids) if name not in seen]
        seen.update(group.ids)
    return groups


def _in_turn(*lists: list[str]) -> list[str]:
    return [name for name in chain.from_iterable(zip_longest(*lists)) if name]
