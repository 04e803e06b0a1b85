"""The facts that a question asks for: by the measures and the parts of the business that it names, and its years."""

from collections.abc import Mapping

from research_agent.documents.index import STOP_WORDS
from research_agent.documents.query import read_query
from research_agent.domain.fact import Fact
from research_agent.domain.glossary import terms_in, words_of

MOST_FACTS = 12
_PERIODS = 4  # of one measure, where the question names no year
_STEM = 5  # letters
# What a measure is judged against.
_BESIDE = {"fair_value": ("price", "pe_ratio"), "dividends": ("payout_ratio", "dividend_yield")}
_NO_NAME = STOP_WORDS | {"other", "including", "all", "total", "segment"}


def matching_facts(question: str, facts: Mapping[str, Fact]) -> list[str]:
    """Ids, the most wanted first."""
    query, words = read_query(question), set(words_of(question))
    metrics = [name for term in query.terms for name in ([term.metric] if term.metric else term.lines)]
    own = {name: fact for name, fact in facts.items() if "entity" not in fact and not name.startswith("peers_")}
    parts = {name: fact for name, fact in own.items() if _names_part(fact, words)}
    wanted = [name for name, fact in parts.items() if fact["metric"] in metrics] or list(parts)
    if "guidance" in words or "outlook" in words:
        wanted += [name for name in own if name.startswith("guidance_")]
    whole = {name: fact for name, fact in own.items() if "segment" not in fact and fact["basis"] != "guidance"}
    wanted += [name for name, fact in whole.items() if _names_label(fact, query.others)]
    beside = [other for name in metrics for other in _BESIDE.get(name, ())]
    for metric in [*metrics, *beside]:
        periods = {name: fact for name, fact in whole.items() if fact["metric"] == metric}
        wanted += _chosen_periods(periods, query.years, is_quarterly="quarter" in query.words)
    # The latest figure may also stand under its period's id.
    distinct = {(facts[name]["label"], facts[name]["period"]): name for name in wanted}
    return list(distinct.values())[:MOST_FACTS]


def _names_part(fact: Fact, words: set[str]) -> bool:
    name = set(words_of(fact.get("segment", "").partition("(")[0])) - _NO_NAME
    return bool(name) and name <= words


def _names_label(fact: Fact, words: list[str]) -> bool:
    """As "largest customers" names "Large customer's share of revenue", though no glossary has it."""
    label = {word[:_STEM] for word in terms_in(fact["label"])[1] if word not in _NO_NAME}
    return len(shared := label & {word[:_STEM] for word in words}) >= 2 and 2 * len(shared) >= len(label)


def _chosen_periods(facts: Mapping[str, Fact], years: list[str], *, is_quarterly: bool) -> list[str]:
    newest_first = sorted(facts, key=lambda name: facts[name].get("period_end", ""), reverse=True)
    fitting = [name for name in newest_first if (facts[name]["period_kind"] == "quarter") == is_quarterly]
    if years:
        return [name for name in fitting or newest_first if any(year in facts[name]["period"] for year in years)]
    periods = list(dict.fromkeys(facts[name]["period"] for name in fitting or newest_first))[:_PERIODS]
    return [name for name in fitting or newest_first if facts[name]["period"] in periods]
