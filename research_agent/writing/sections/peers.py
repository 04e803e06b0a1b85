"""The company beside its peers."""

from research_agent.analysis.news.names import short_name
from research_agent.analysis.peers.affiliates import why_no_rival
from research_agent.analysis.peers.standing import rank
from research_agent.domain.fact import fact_id, label_of, median_id
from research_agent.domain.memo import Block, Cell
from research_agent.domain.records import Peer
from research_agent.domain.text import days_between, listed, month
from research_agent.writing.blocks import fact_cell, note, paragraph, table
from research_agent.writing.brief import Brief

_OUT_OF_STEP = 270  # days between the ends of two fiscal years


def blocks(brief: Brief) -> list[Block]:
    compared = [peer for peer in brief.peers if not peer["error"]]
    affiliates = brief.peer_choice.get("affiliates", {}) if brief.peer_choice else {}
    reasons = {symbol: why_no_rival(affiliate) for symbol, affiliate in affiliates.items()}
    reasons |= {peer["symbol"]: peer["error"] for peer in brief.peers if peer["error"]}
    failed = [f"{symbol} is left out: {reason.rstrip('.')}." for symbol, reason in reasons.items()]
    if not compared:
        trouble = brief.peer_choice and brief.peer_choice["trouble"]
        return note(f"No peers were chosen: {trouble}." if trouble else "", *failed)
    return [
        *paragraph(brief.sentences("peers")),
        *_table(brief, compared),
        *note(_how_chosen(brief, compared), _periods(brief, compared), *failed),
    ]


def _table(brief: Brief, compared: list[Peer]) -> list[Block]:
    facts, entities = brief.facts, {"": f"{brief.name} ({brief.identity['symbol']})"}
    entities |= {peer["symbol"]: f"{short_name(peer['name'])} ({peer['symbol']})" for peer in compared}
    ratios = [name for name in brief.business.compared_on if median_id(name) in facts]
    rows = [
        [Cell(text=label), *(fact_cell(facts, fact_id(name, entity=entity)) for name in ("market_cap", *ratios))]
        for entity, label in entities.items()
    ]
    if compared[1:]:
        rows.append(
            [Cell(text="Peers' median"), Cell(text=""), *(fact_cell(facts, median_id(name)) for name in ratios)]
        )
        places = [f"{place[0]} of {place[1]}" if (place := rank(name, facts, compared)) else "–" for name in ratios]
        rows.append([Cell(text=text) for text in ("Rank, best or cheapest first", "", *places)])
    return table(["", *map(label_of, ("market_cap", *ratios))], rows)


def _how_chosen(brief: Brief, compared: list[Peer]) -> str:
    if not (choice := brief.peer_choice) or any(peer["symbol"] not in choice["symbols"] for peer in compared):
        return ""
    named = [peer["symbol"] for peer in compared if peer["symbol"] in choice["named"]]
    text = f"From Yahoo's screener for {listed(choice['industries'])}"
    if not named:
        return f"{text}: the nearest in size and region."
    rest = ", then the nearest in size and region" if len(named) < len(compared) else ""
    return f"{text}: {listed(named)}, which it names as competing{rest}."


def _periods(brief: Brief, compared: list[Peer]) -> str:
    def end_of(entity: str) -> str:
        growth = brief.facts.get(fact_id("revenue_growth", entity=entity))
        return growth.get("period_end", "") if growth else ""

    ours, ends = end_of(""), {peer["symbol"]: end_of(peer["symbol"]) for peer in compared}
    apart = [
        f"{symbol} ({month(end)})"
        for symbol, end in ends.items()
        if ours and end and abs(days_between(ours, end)) > _OUT_OF_STEP
    ]
    return f"Growth is for another year at {listed(apart)}." if apart else ""
