"""Which evidence each call is shown, under which heading, and what gives way first when there is no room."""

from itertools import chain, zip_longest

from typing_extensions import TypedDict

from research_agent.analysis.accounts.disclosed import guidance_ids, segment_id
from research_agent.domain.fact import fact_id, is_latest, median_id, yearly
from research_agent.domain.metrics import METRICS
from research_agent.domain.passage import QUESTIONS
from research_agent.domain.quarters import quarter_periods
from research_agent.domain.topic import TOPICS
from research_agent.writing.brief import Brief
from research_agent.writing.citable import DESCRIPTION, USERS_THESIS
from research_agent.writing.parts import THESIS, parts_by

_SEGMENT_MEASURES = ("revenue_share", "revenue_growth", "operating_margin", "revenue")
_PEER_MEASURES = ("revenue_growth", "operating_margin", "return_on_equity", "market_cap")
_CAPITAL = ("buybacks", "dividends", "capex", "acquisitions", "stock_compensation", "payout_ratio", "share_change")
_VALUES = ("fair_value_bear", "fair_value_bull", "growth_forecast_3y", "implied_margin", "implied_roe")
_CHECKS = ("value_at_peer_multiple", "value_at_own_multiple", "value_without_growth")
_SPENDING = ("effective_tax_rate", "capex", "capex_intensity")
_FORECAST = ("eps", "revenue", "margin", "capex", "cash_flow")
_QUARTERLY = ("revenue", "revenue_growth", "operating_income", "operating_margin", "net_income", "eps")
_YEARS, _STORIES = 4, 10


class Group(TypedDict):
    """`ids` are in order of importance. A group of twice the `weight` gets twice as many in."""

    title: str
    weight: float
    ids: list[str]


def outlines_of(brief: Brief) -> dict[str, list[Group]]:
    """By author. Where money is short, the last readers give way."""

    def findings(*topics: str) -> list[str]:
        return in_turn(*([finding["id"] for finding in brief.about(topic)] for topic in topics))

    def history(*metrics: str) -> list[str]:
        return in_turn(*([*reversed(yearly(brief.facts, metric).values())][:_YEARS] for metric in metrics))

    own = in_turn([finding["id"] for finding in brief.findings if "source" in finding], brief.users_facts)
    added = _group("Added by the user", 12, own)
    profile = _group("What the company does", 1, [DESCRIPTION])
    news = _group("Headlines, which may be wrong", 1, [story["id"] for story in brief.stories[:_STORIES]])
    parts = sorted(brief.segments, key=lambda part: (part["axis"] == "geography", -part["revenue"]))
    segments = [segment_id(part, measure) for measure in _SEGMENT_MEASURES for part in parts]
    peers = [fact_id(measure, entity=peer["symbol"]) for measure in _PEER_MEASURES for peer in brief.peers]
    expected = [
        *(ids[end] for guided, ids in guidance_ids(brief.guidance) for end in _ends(guided["low"], guided["high"])),
        *history("expected_growth", "expected_eps"),
    ]
    forecast = in_turn(*(list(yearly(brief.facts, f"forecast_{line}").values()) for line in _FORECAST))
    assumptions = brief.valuation["assumptions"]
    tabled = [metric.id for metric in sorted(METRICS.values(), key=lambda metric: metric.row) if metric.row]
    latest = [name for name, fact in brief.facts.items() if is_latest(name, fact) and fact["basis"] != "assumed"]
    if brief.is_note:
        said = _group("Our findings", 6, findings("quarter", "guidance_record", "expected", "guidance"))
        return _of_note(brief, [added, said, _group("Guidance and consensus", 3, expected), profile | {"weight": 0.1}])
    figures = {
        "business": [
            profile | {"weight": 30},
            _group("Our findings", 2, findings("thesis", "mix", "position", "business", "peers")),
            _group("Parts of the business", 3, segments),
            _group("Peers, and its own record", 1, [*peers, *history("gross_margin", "return_on_capital")]),
        ],
        "results": [
            _group(
                "Our findings",
                4,
                findings("trends", "finances", "guidance", "guidance_record", "event", "warning", "breaks"),
            ),
            _group("Guidance and consensus", 3, expected),
            _group("Recent quarters", 2, _quarterly(brief)),
            _group("Parts of the business", 2, segments),
            _group("Figures by year", 1, history(*tabled)),
            _group("Latest figures", 0.5, latest),
            news,
        ],
        "risks": [
            _group("Our findings", 3, findings("thesis", "risk", "warning", "exposure", "event", "case")),
            _group("Figures", 1, ["customer_share", "net_debt", "interest_cover", *segments]),
            profile,
            news,
        ],
        "governance": [
            _group("Our findings", 4, findings("capital", "governance", "event")),
            profile,
            _group("Figures", 1, ["employees", "dividend_yield", "net_debt", *history("free_cash_flow", *_CAPITAL)]),
            news,
        ],
        THESIS: [
            _group("The user's thesis, an opinion to test", 100, [USERS_THESIS]),
            _group(
                "Our value, and what the price assumes",
                8,
                findings("stance", "value", "check", "our_case", "test", "difference", "record", "catalyst"),
            ),
            _group("Our assumptions and other values", 4, [*assumptions, *_VALUES, *_CHECKS, *_SPENDING]),
            _group("Our forecast", 3, forecast),
            _group("Guidance and consensus", 3, [*findings("guidance"), *expected]),
            _group("Multiples", 2, [*findings("valuation", "cross_check", "peers"), median_id("pe_ratio")]),
            _group("Our findings", 3, findings("crux", "thesis", "case", "exposure", "trends", "finances", "warning")),
            _group("Margins by year", 1, history("operating_margin", "return_on_equity")),
            news,
        ],
    }
    return {author: [added, *groups, *_passages(brief, author)] for author, groups in figures.items()}


def _of_note(brief: Brief, groups: list[Group]) -> dict[str, list[Group]]:
    def passages(topic: str, weight: float) -> Group:
        ids = [passage["id"] for passage in brief.passages if passage["topic"] == topic]
        return _group(f"Passages on: {topic}", weight, ids)

    texts = [passages("results", 3), passages("costs", 1.5), passages("outlook", 2), passages("capital", 0.5)]
    outlines = {"quarter": [*groups, _group("Recent quarters", 5, _quarterly(brief)), *texts]}
    return outlines | {"call": [asked]} if (asked := passages(QUESTIONS, 1))["ids"] else outlines


def _quarterly(brief: Brief) -> list[str]:
    """The latest quarter with its segments, then those back to a year earlier."""
    periods = quarter_periods(brief.facts)[::-1][:5]
    names = [[fact_id(metric, period) for metric in _QUARTERLY] for period in periods]
    for period in periods[:1]:
        names[0] += [segment_id(part, metric, period) for part in brief.quarter_segments for metric in _QUARTERLY]
    return list(chain.from_iterable(names))


def _passages(brief: Brief, author: str) -> list[Group]:
    """By topic. The thesis is also given those that the readers cite."""
    sections = {part.section for part in parts_by(author)} if author != THESIS else {"conclusion"}
    topics = [topic for topic in TOPICS.values() if topic.section in sections]
    return [
        _group(
            f"Passages on: {topic.id}",
            6 * topic.passages / sum(other.passages for other in topics),
            [passage["id"] for passage in brief.passages if passage["topic"] == topic.id],
        )
        for topic in topics
    ]


def _ends(low: float, high: float) -> tuple[str, ...]:
    return ("middle",) if low == high else ("low", "high")


def _group(title: str, weight: float, ids: list[str]) -> Group:
    return Group(title=title, weight=weight, ids=ids)


def in_turn(*lists: list[str]) -> list[str]:
    return [name for name in chain.from_iterable(zip_longest(*lists)) if name]
