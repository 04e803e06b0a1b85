"""Where a company leads or lags its peers, and what each costs."""

from collections.abc import Sequence

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.news.names import short_name
from research_agent.analysis.peers.affiliates import why_no_rival
from research_agent.analysis.peers.standing import is_better_low
from research_agent.domain.fact import label_of, median_id
from research_agent.domain.records import Peer
from research_agent.domain.text import days_between, listed, mid_sentence

MULTIPLES = {
    "pe_ratio": "earnings",
    "forward_pe": "expected earnings",
    "price_to_book": "book value",
    "price_to_ffo": "funds from operations",
    "price_to_sales": "sales",
}
_NOT_QUALITY = (*MULTIPLES, "ev_to_ebitda", "dividend_yield")
_DEPRESSED = 1.8  # times the forward multiple; above it, past earnings say little of a normal year
_SMALL_SHARE, _SMALL_GAP = 0.1, 0.01
_SAME_YEAR = 275  # days between the ends of years that share a quarter
_ENOUGH_PEERS = 3  # the median of so many survives an odd one
_LIKE_GROWTH, _LIKE_PROFITABILITY = 0.1, 1.5  # a difference, and a factor


def side_of(ours: float, theirs: float, unit: str) -> int:
    """1 if clearly above, -1 if clearly below."""
    least = max(_SMALL_SHARE * abs(theirs), _SMALL_GAP if unit == "fraction" else 0)
    return 0 if not abs(ours - theirs) > least else 1 if ours > theirs else -1


def of_peers(writer: FindingWriter, peers: Sequence[Peer]) -> None:
    names = [short_name(peer["name"]) for peer in peers if not peer["error"]]
    others = "the median peer" if len(names) != 1 else names[0]
    known = [name for name in writer.business.compared_on if writer.has(name, median_id(name))]
    if "revenue_growth" in known and not is_same_year(writer, peers, "revenue_growth"):
        known.remove("revenue_growth")
    _standing(writer, others, [name for name in known if name not in _NOT_QUALITY])
    _multiple(writer, others)
    flags = [
        f"{peer['symbol']} is kept as asked, but {why_no_rival(peer['affiliate_of'])}."
        for peer in peers
        if "affiliate_of" in peer
    ]
    if flags:
        writer.state("peer_affiliates", "peers", " ".join(flags))


def is_same_year(writer: FindingWriter, peers: Sequence[Peer], name: str) -> bool:
    """For at least half of the peers. One year's growth says little of the next's."""
    ours = writer.facts[name].get("period_end", "")
    ends = [end for peer in peers if name in peer["facts"] and (end := peer["facts"][name].get("period_end"))]
    return not ours or 2 * sum(abs(days_between(ours, end)) <= _SAME_YEAR for end in ends) >= len(ends)


def side_against_peers(writer: FindingWriter, name: str) -> int:
    if not writer.has(name, median_id(name)):
        return 0
    return side_of(writer.value(name), writer.value(median_id(name)), writer.facts[name]["unit"])


def _standing(writer: FindingWriter, others: str, names: list[str]) -> None:
    clauses = []
    for verb, direction in (("leads", 1), ("lags", -1)):
        found = [
            mid_sentence(label_of(name)).partition(",")[0]
            for name in names
            if side_against_peers(writer, name) == (-direction if is_better_low(writer.facts[name]) else direction)
        ]
        if found:
            clauses.append(f"{verb} on {listed(found)}")
    if names:
        standing = ", and ".join(clauses) or "neither leads nor lags by much"
        writer.state("peer_standing", "peers", f"Against {others}, {writer.name} {standing}.")


def compared_multiple(writer: FindingWriter) -> str | None:
    usual = writer.business.multiple
    are_depressed = writer.value(median_id("pe_ratio")) > _DEPRESSED * writer.value(median_id("forward_pe"))
    if usual == "pe_ratio" and (writer.earnings_are_unusual or are_depressed):
        usual = "forward_pe"
    return next((name for name in (usual, "forward_pe", "price_to_sales") if writer.has(name, median_id(name))), None)


def multiple_to_value_at(writer: FindingWriter, peers: Sequence[Peer]) -> str | None:
    """None where the peers' multiple rests on one or two companies, unless each is like this one."""
    name = compared_multiple(writer)
    priced = [peer for peer in peers if name in peer["facts"]]
    are_enough = sum("affiliate_of" not in peer for peer in priced) >= _ENOUGH_PEERS
    return name if are_enough or all(_is_alike(writer, peer) for peer in priced) else None


def _is_alike(writer: FindingWriter, peer: Peer) -> bool:
    """In growth and profitability, which are what a multiple pays for."""
    measure = "return_on_equity" if writer.is_financial else "operating_margin"
    if "affiliate_of" in peer or not {"revenue_growth", measure} <= peer["facts"].keys():
        return False
    ours, theirs = writer.value(measure), peer["facts"][measure]["value"]
    grows_alike = abs(writer.value("revenue_growth") - peer["facts"]["revenue_growth"]["value"]) <= _LIKE_GROWTH
    return grows_alike and ours * theirs > 0 and 1 / _LIKE_PROFITABILITY <= ours / theirs <= _LIKE_PROFITABILITY


def _multiple(writer: FindingWriter, others: str) -> None:
    if not (name := compared_multiple(writer)):
        return
    measure = writer.forward_earnings if name == "forward_pe" else MULTIPLES[name]
    text = f"It costs {writer(name)} {measure}, and {others} {writer(median_id(name))}."
    writer.state("peer_multiple", "peers", text)
