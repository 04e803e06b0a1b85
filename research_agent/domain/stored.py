"""Brings a memo that an earlier release stored into today's shape. Its JSON is always given as it was stored."""

from collections.abc import Mapping

from research_agent.domain.fact import Fact, read_fact
from research_agent.domain.memo import Memo


def upgraded_memo(memo: Memo) -> Memo:
    sections = [
        section | {"in_appendix": section.get("in_appendix", section["id"] in ("assumptions", "sources"))}
        for section in memo["sections"]
    ]
    return memo | {"facts": upgraded_facts(memo["facts"]), "sections": sections}


def upgraded_facts(stored: Mapping[str, Fact]) -> dict[str, Fact]:
    """Those of release 0.1.0 do not say what they measure."""
    return {name: fact if "metric" in fact else read_fact(name, fact) for name, fact in stored.items()}
