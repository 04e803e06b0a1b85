"""The differences between a memo and an earlier one, each as a sentence."""

from collections.abc import Iterator

from research_agent.analysis.changes.figures import (
    are_reported,
    is_named,
    is_news,
    is_same_row,
    relative_move,
    was_restated,
)
from research_agent.analysis.changes.summary import RANGE_ENDS, as_given, has_same_method, summarise
from research_agent.domain.document import Excerpt
from research_agent.domain.fact import Fact, fact_id, is_latest, shown
from research_agent.domain.memo import Change, Memo, MemoSummary
from research_agent.domain.quarters import quarter_periods
from research_agent.domain.records import Filing
from research_agent.domain.stored import upgraded_facts
from research_agent.domain.text import counted, days_between, listed, long_date, magnitude
from research_agent.domain.view import crossed

MATERIAL_MOVE = 0.05  # of the price or the value
_REPORTS = ("10-", "20-F", "40-F", "NT ")
_RESULTS_ITEM = "2.02"
_HEADLINE_FIGURES = {"revenue": "revenue", "revenue_growth": "growth", "eps": "diluted EPS"}
_STORIES = 2
SMALLEST_SPLIT = 1.4  # just under three for two


def differences(last: MemoSummary, memo: Memo) -> list[Change]:
    """Across releases, only what happened in the world: the rest could differ on the very same evidence."""
    last, memo = last | {"facts": upgraded_facts(last["facts"])}, memo | {"facts": upgraded_facts(memo["facts"])}
    return [change for compare in _COMPARISONS for change in compare(last, memo)]


def _change(last: MemoSummary, kind: str, text: str, before: object = None, after: object = None) -> Change:
    return Change(kind=kind, text=text, since=last["as_of"], before=before, after=after)


def _limits(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    for limit in crossed(memo.get("view")):
        if as_given(limit) not in last.get("crossed", []):
            yield _change(last, "limit", f"A limit of your view is now crossed. {limit['text']}", after=limit["fact"])


def _stance(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    if last["stance"] == memo["stance"] or not has_same_method(last, memo):
        return
    before, now = (stance.replace("_", " ") for stance in (last["stance"], memo["stance"]))
    change = _change(last, "stance", f"The stance went from {before} to {now}.", last["stance"], memo["stance"])
    if line := _line_crossed(last, memo):
        change["text"] = f"The stance went from {before} to {now}, only because the price crossed {shown(line)}."
        change["by_price_alone"] = True
    yield change


def _moves(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    split = _split_since(last, memo)
    if split != 1:
        old_price = last["facts"]["price"]
        text = f"Past prices have been adjusted, as for a split: {shown(old_price)} then is now "
        adjusted = old_price | {"value": old_price["value"] / split}
        yield _change(last, "price", f"{text}{shown(adjusted)}.", old_price["value"], adjusted["value"])
    compared = [("price", "price", "The price")]
    if has_same_method(last, memo):
        compared.append(("value", "fair_value", "The base value"))
    for kind, name, words in compared:
        old, new = last["facts"].get(name), memo["facts"].get(name)
        old = old and old | {"value": old["value"] / split}
        if old and new and abs(move := relative_move(old, new)) >= MATERIAL_MOVE:
            moved = f"{'rose' if move > 0 else 'fell'} {magnitude(move, 'fraction')}"
            text = f"{words} {moved}, from {shown(old)} to {shown(new)}."
            has_users_figures = last["has_users_figures"] or summarise(memo)["has_users_figures"]
            if has_users_figures if kind == "value" else not are_reported(old, new):
                text += " Your own figures are in one or both."
            yield _change(last, kind, text, old["value"], new["value"])


def _accounts(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    """Another release may read other rows, so across releases it takes the same row or a new report."""

    def is_read_alike(old: Fact, new: Fact) -> bool:
        return has_same_method(last, memo) or is_same_row(old, new)

    old, new = last["facts"].get("revenue"), memo["facts"].get("revenue")
    if old and new and are_reported(old, new) and is_news(old, new):
        text = f"Revenue is now {shown(new)} ({new['period']}); it was {shown(old)} ({old['period']})."
        is_restated = old["period"] == new["period"] and is_named(new)
        is_named_below = is_restated and new["period_kind"] == "fiscal_year"
        is_newly_reported = old["period"] != new["period"] and any(_reports(last, memo))
        if not is_named_below and (is_read_alike(old, new) or is_newly_reported):
            yield _change(last, "restatement" if is_restated else "period", text, old["value"], new["value"])
    for name, old in last["facts"].items():
        if (
            "fiscal_year" in old
            and not is_latest(name, old)
            and (new := memo["facts"].get(name))
            and was_restated(old, new)
            and is_read_alike(old, new)
        ):
            text = f"{new['label']} for {new['period']} was restated, from {shown(old)} to {shown(new)}."
            yield _change(last, "restatement", text, old["value"], new["value"])


def _new_filings(last: MemoSummary, memo: Memo) -> list[Filing]:
    return [
        filing
        for filing in memo["filings"]
        if filing["url"] not in last["filings"] and filing["filed"] >= last["as_of"]
    ]


def _reports(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    for filing in _new_filings(last, memo):
        day = long_date(filing["filed"])
        if filing["form"].startswith(_REPORTS):
            yield _change(last, "filing", f"It filed a {filing['form']} on {day}.", after=filing["url"])
        elif _RESULTS_ITEM in filing["items"].split(","):
            excerpt = _from_release(memo, filing["filed"])
            said = (_quarter_released(memo, filing["filed"]) or ".") + (f" “{excerpt['text']}”" if excerpt else "")
            change = _change(last, "filing", f"It released results on {day}{said}", after=filing["url"])
            yield change | {"excerpt": excerpt["id"] if excerpt else ""}


def _concerns(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    """Across releases, only one that is a new filing itself, such as a notice of a late report."""
    filed = {filing["url"] for filing in _new_filings(last, memo)}
    for finding in memo["findings"]:
        is_new = finding["topic"] in ("risk", "warning") and finding["id"] not in last["concerns"]
        is_a_new_filing = finding["topic"] == "warning" and finding.get("url") in filed and not finding["cites"]
        if is_new and (is_a_new_filing or has_same_method(last, memo)):
            kind = "warning sign" if finding["topic"] == "warning" else "risk"
            change = _change(last, finding["topic"], f"New {kind}: {finding['text']}", after=finding["id"])
            yield change | {"finding": finding["text"]}


def _stories(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    # A neutral headline is not material.
    stories = [story for story in memo["news"] if story["title"] not in last["stories"] and story["tone"] != "neutral"]
    if not has_same_method(last, memo):  # the other release may have seen an older story, and dropped it
        stories = [story for story in stories if story["published"][:10] > last["as_of"]]
    if stories:
        titles = listed([f"“{story['title']}” ({story['tone']})" for story in stories[:_STORIES]])
        more = ", among them" if len(stories) > _STORIES else ":"
        yield _change(last, "news", f"{counted(len(stories), 'new story', 'new stories')}{more} {titles}.")


_COMPARISONS = (_limits, _stance, _moves, _accounts, _reports, _concerns, _stories)


def _line_crossed(last: MemoSummary, memo: Memo) -> Fact | None:
    """The end of the fair range that the price crossed, if each price has the same stance in both memos."""
    before, now = last["facts"], memo["facts"]
    if not all(name in facts for facts in (before, now) for name in ("price", "fair_value", *RANGE_ENDS)):
        return None
    crossed_lines = []
    for line in RANGE_ENDS:
        sides = [
            {prices["price"]["value"] > facts[line]["value"] for facts in (before, now)} for prices in (before, now)
        ]
        if any(len(side) > 1 for side in sides):
            return None
        if sides[0] != sides[1]:
            crossed_lines.append(now[line])
    is_steady = abs(relative_move(before["fair_value"], now["fair_value"])) < MATERIAL_MOVE
    nearest = min(crossed_lines, key=lambda line: abs(line["value"] - now["price"]["value"]), default=None)
    return nearest if is_steady else None


def _quarter_released(memo: Memo, filed: str) -> str:
    """Its main figures, and how they came out against guidance. Empty if they are not known."""
    quarters = [quarter for quarter in quarter_periods(memo["facts"]) if 0 < days_between(quarter.end, filed) < 91]
    figures = [
        f"{words} {shown(fact)}"
        for quarter in quarters
        for metric, words in _HEADLINE_FIGURES.items()
        if (fact := memo["facts"].get(fact_id(metric, quarter)))
    ]
    if not figures:
        return ""
    guided = [finding["text"] for finding in memo["findings"] if finding["topic"] == "guidance_record"]
    return " ".join([f", for the {quarters[0].label}: {listed(figures)}.", *guided])


def _from_release(memo: Memo, filed: str) -> Excerpt | None:
    excerpts = [
        excerpt for excerpt in memo.get("excerpts", []) if excerpt["form"] == "8-K" and excerpt["filed"] == filed
    ]
    return next(
        (excerpt for topic in ("results", "outlook") for excerpt in excerpts if excerpt["topic"] == topic), None
    )


def _split_since(last: MemoSummary, memo: Memo) -> float:
    """The remembered price over today's record of that day's close; 1 where trading can explain the difference."""
    price, today = last["facts"].get("price"), memo["facts"].get("price")
    close = dict(zip(memo["prices"]["days"], memo["prices"]["closes"], strict=True)).get(last["as_of"])
    # On one day, the two may be an early quote and the close after a crash.
    if not (price and today and close and are_reported(price) and last["as_of"] < memo["as_of"]):
        return 1
    ratio = price["value"] / close
    return ratio if price["unit"] == today["unit"] and not 1 / SMALLEST_SPLIT < ratio < SMALLEST_SPLIT else 1
