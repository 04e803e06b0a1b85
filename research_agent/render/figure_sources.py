"""The table of sources in brief: a row for each source, which names the figures that rest on it."""

from collections.abc import Mapping

from research_agent.domain.fact import Fact
from research_agent.domain.memo import Block, Cell, Memo, Table
from research_agent.domain.metrics import METRICS
from research_agent.domain.text import listed
from research_agent.writing.blocks import cited_ids, note, table

_INPUTS = {"yahoo": "Yahoo", "sec": "SEC filings", "search": "a web search", "user": "your figures"}
_FETCHED = {"yahoo": "Yahoo", "sec": "SEC filing"}


def figure_sources(memo: Memo, full: Table, *, in_detail: bool) -> list[Block]:
    """`in_detail` gives formulas, and each of Yahoo's pages where otherwise the company's first page stands for all."""
    facts, sections = memo["facts"], {section["id"]: section for section in memo["sections"]}
    of_prices = {*cited_ids([sections["price"]])} - {"price"} if "price" in sections else set()
    groups: dict[tuple[str, str], dict[str, list[str]]] = {}
    others, has_valuation = [], False
    first_page = facts["price"]["source"].get("url", "") if "price" in facts and not in_detail else ""
    for label, value, period, source in full["rows"]:
        fact = facts[label["anchor"]]
        if not _is_ours(label["anchor"], fact):
            others.append([source, Cell(text=f"{label['text']}, {period['text']}: {value['text']}")])
        elif METRICS[label["anchor"]].basis == "assumed":
            has_valuation = True
        elif label["anchor"] not in of_prices:
            # The memo's own day goes without saying, as does a span of days up to it.
            when = "" if period["text"].endswith(memo["as_of"]) else period["text"]
            name, url = _origin(label["anchor"], facts)
            periods = groups.setdefault((name, first_page if first_page and url.startswith(first_page) else url), {})
            periods.setdefault(when, []).append(_with_formula(fact) if in_detail else fact["label"])
    rows = [[Cell(text=name, url=url), _by_period(periods)] for (name, url), periods in sorted(groups.items())]
    if of_prices:
        rows.append([Cell(text="Yahoo's daily closes"), Cell(text="Price action")])
    if has_valuation:
        where = "the Assumptions above" if "assumptions" in sections else "the full memo's assumptions"
        rows.append([Cell(text=f"Computed from these and {where}"), Cell(text="Values, and what the price assumes")])
    if any(peer["facts"] for peer in memo["peers"]):
        rows.append([Cell(text="Computed from their own accounts and prices"), Cell(text="Peers' figures")])
    return [
        *table(["Source", "Figures"], [*others, *rows], numeric=False),
        *note("The HTML and JSON formats give these in full."),
    ]


def _is_ours(name: str, fact: Fact) -> bool:
    """A figure from the user, the web or an added source keeps its value and its source's own words."""
    source = fact["source"]
    is_from_closes = fact.get("period_kind", "day") in ("day", "days")
    is_computed = source["name"] == "derived" and ("inputs" in source or is_from_closes)
    return name in METRICS and "publisher" not in source and (source["name"] in _FETCHED or is_computed)


def _origin(name: str, facts: Mapping[str, Fact]) -> tuple[str, str]:
    """A name and an address. A figure over several years rests on several filings, so it gets no address."""
    source = facts[name]["source"]
    url = "" if _spans_years(facts[name]) else source.get("url", "")
    return _FETCHED.get(source["name"]) or f"Computed from {listed(sorted(_inputs(name, facts)))}", url


def _inputs(name: str, facts: Mapping[str, Fact]) -> set[str]:
    """The sources that it rests on in the end."""
    names, found = [name], set()
    for used in names:
        source = facts[used]["source"]
        if origin := source.get("publisher") or _INPUTS.get(source["name"]):
            found.add(origin)
        else:
            names += [further for further in source.get("inputs", []) if further in facts and further not in names]
    return found or {"Yahoo's closes"}  # daily closes are no facts, so what is computed from them lists no inputs


def _spans_years(fact: Fact) -> bool:
    return fact.get("period_kind") == "fiscal_years"


def _with_formula(fact: Fact) -> str:
    label, source = fact["label"], fact["source"]
    has_formula = source["name"] == "derived" and source.get("inputs") and "detail" in source and not _spans_years(fact)
    return f"{label} = {source['detail']}" if has_formula else label


def _by_period(periods: Mapping[str, list[str]]) -> Cell:
    parts = [(f"{period}: " if period else "") + "; ".join(labels) for period, labels in sorted(periods.items())]
    return Cell(text=" · ".join(parts))
