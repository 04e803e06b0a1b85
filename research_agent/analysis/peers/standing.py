"""A company beside its peers, on ratios, which need no common currency."""

from collections.abc import Mapping, Sequence
from statistics import median

from research_agent.domain import period as periods
from research_agent.domain.business import BUSINESSES
from research_agent.domain.fact import Fact, Source, fact_id, label_of, make_fact, median_id
from research_agent.domain.records import Peer

_ANY_KIND = ("market_cap", "price_to_sales")  # a loss maker has no other multiple to set against its peers'
_OF_POSITION = ("revenue_cagr_3y", "gross_margin", "capital_turnover")  # for findings, and in no table
_TABLED = (name for kind in BUSINESSES.values() for name in kind.compared_on)
COMPARED = tuple(dict.fromkeys((*_ANY_KIND, *_TABLED, *_OF_POSITION)))


def is_better_low(fact: Fact) -> bool:
    return fact["unit"] == "multiple" or fact["metric"] == "cost_to_income"


def rank(name: str, facts: Mapping[str, Fact], peers: Sequence[Peer]) -> tuple[int, int] | None:
    """This company's place and the size of the field."""
    others = [peer["facts"][name]["value"] for peer in peers if name in peer["facts"]]
    if name not in facts or not others:
        return None
    sign = -1 if is_better_low(facts[name]) else 1
    return 1 + sum(sign * other > sign * facts[name]["value"] for other in others), len(others) + 1


def peer_facts(peers: Sequence[Peer]) -> dict[str, Fact]:
    """Each peer's figures, and the median of each ratio."""
    facts: dict[str, Fact] = {
        fact_id(name, entity=peer["symbol"]): fact
        | {"label": f"{peer['symbol']}: {fact['label']}", "entity": peer["symbol"]}
        for peer in peers
        for name, fact in peer["facts"].items()
    }
    for name in COMPARED:
        ids = [fact_id(name, entity=peer["symbol"]) for peer in peers if name in peer["facts"]]
        if ids and (unit := facts[ids[0]]["unit"]) in ("fraction", "multiple"):
            value = median(facts[peer_id]["value"] for peer_id in ids)
            source = Source(name="derived", detail="median", inputs=ids)
            fact = make_fact(name, value, unit, periods.other("each one's latest"), source, f"Peers: {label_of(name)}")
            facts[median_id(name)] = fact | {"entity": "Peers"}
    return facts
