"""What has changed materially since the last memo on a company."""

from collections.abc import Iterator, Mapping

from research_agent.analysis.failures import failures_of
from research_agent.domain.document import Excerpt
from research_agent.domain.fact import Fact, fact_id, is_companys, is_latest, period_of, shown
from research_agent.domain.memo import Change, Memo, MemoSummary
from research_agent.domain.metrics import METRICS
from research_agent.domain.period import LATEST_QUARTER, LATEST_TWELVE_MONTHS
from research_agent.domain.quarters import quarter_periods
from research_agent.domain.records import Filing
from research_agent.domain.stored import upgraded_facts
from research_agent.domain.text import counted, days_between, listed, long_date, magnitude
from research_agent.domain.view import Limit, crossed

MATERIAL_MOVE = 0.05  # of the price or the value
_RESTATED = 0.01
_LINES = ("undervalued_below", "overvalued_above")
_REMEMBERED = (
    "price",
    "fair_value",
    *_LINES,
    "revenue",
    "net_income",
    "expected_quarter_revenue",
    "expected_quarter_eps",
)
_REPORTS = ("10-", "20-F", "40-F", "NT ")
_RESULTS_ITEM = "2.02"
_HEADLINE_FIGURES = {"revenue": "revenue", "revenue_growth": "growth", "eps": "diluted EPS"}
_STORIES = 2
_SPLIT = 1.4  # just under three for two
_NEW_METHOD = (
    "The method has changed with a new release since the last memo, so stance, value and risks are not compared."
)
_ACCOUNTS = {"profile", "statements", "quarters", "sec", "filings"}  # the list leads to the latest release
_VALUATION = {*_ACCOUNTS, "prices", "estimates", "rates", "yield"}
# The sources whose failure alone could make each kind of change appear, then or on their return.
_RESTS_ON = {
    "stance": _VALUATION,
    "value": _VALUATION,
    "risk": _VALUATION,
    "warning": {*_ACCOUNTS, "rates"},
    "period": _ACCOUNTS,
    "restatement": _ACCOUNTS,
    "filing": {"sec", "filings"},
    "news": {"news"},
    "price": set(),
    "limit": set(),
}


def summarise(memo: Memo) -> MemoSummary:
    """The little of a memo that a later one is compared with."""
    facts = upgraded_facts(memo["facts"])
    summary = MemoSummary(
        run_id=memo["run_id"],
        as_of=memo["as_of"],
        stance=memo["stance"],
        facts={name: fact for name, fact in facts.items() if _is_remembered(name, fact)},
        concerns=[finding["id"] for finding in memo["findings"] if finding["topic"] in ("risk", "warning")],
        stories=[story["title"] for story in memo["news"]],
        filings=[filing["url"] for filing in memo["filings"]],
        has_users_figures=_has_users_figures(facts),
        failed=[failure["source"] for failure in failures_of(memo)],
        releases=memo.get("releases", []),
    )
    if limits := crossed(memo.get("view")):
        summary["crossed"] = list(map(_as_given, limits))
    return summary


def _is_remembered(name: str, fact: Fact) -> bool:
    is_of_a_quarter = fact["period_kind"] == "quarter" and not is_latest(name, fact)
    return fact["metric"] in _REMEMBERED and is_companys(fact) and not is_of_a_quarter


def _as_given(limit: Limit) -> Limit:
    return Limit(fact=limit["fact"], side=limit["side"], threshold=limit["threshold"])


def changes_since(last: MemoSummary, memo: Memo) -> list[Change]:
    """Each change is measured from the newest memo that had the same sources for it, or else left out."""
    failed = {failure["source"] for failure in failures_of(memo)}
    baselines = [last, last["fuller"]] if "fuller" in last else [last]

    def baseline_for(change: Change) -> MemoSummary | None:
        sources = _sources_behind(change, memo)
        # A run that stored no list of failures never asked for a yield, so its fork is no worse off without one.
        alike = (
            baseline
            for baseline in baselines
            if not sources & (failed ^ set(baseline.get("failed", failed & {"yield"})))
        )
        return next(alike, None)

    changes = [
        change for baseline in baselines for change in _differences(baseline, memo) if baseline_for(change) is baseline
    ]
    if _has_same_method(last, memo):
        return changes
    return [*changes, Change(kind="method", text=_NEW_METHOD, since=last["as_of"], before=None, after=None)]


def is_comparable(last: MemoSummary, facts: Mapping[str, Fact], releases: list[str]) -> bool:
    """Whether a change in the value would be the company's doing."""
    return last.get("releases") == releases and not (last["has_users_figures"] or _has_users_figures(facts))


def _has_users_figures(facts: Mapping[str, Fact]) -> bool:
    return any(fact["basis"] == "user" and fact["metric"] in METRICS for fact in facts.values())


def _has_same_method(last: MemoSummary, memo: Memo) -> bool:
    return last.get("releases") == memo.get("releases", [])


def _sources_behind(change: Change, memo: Memo) -> set[str]:
    if change["kind"] == "price" and not 1 / _SPLIT < change["after"] / change["before"] < _SPLIT:
        return {"prices"}  # only past closes tell such a move from a split
    if any(
        finding["id"] == change["after"] and "url" in finding and not finding["cites"] for finding in memo["findings"]
    ):
        return _RESTS_ON["filing"]
    return _RESTS_ON[change["kind"]]


def _differences(last: MemoSummary, memo: Memo) -> list[Change]:
    """Across releases, only what happened in the world: the rest could differ on the very same evidence."""
    last, memo = last | {"facts": upgraded_facts(last["facts"])}, memo | {"facts": upgraded_facts(memo["facts"])}
    return [change for compare in _COMPARISONS for change in compare(last, memo)]


def _change(last: MemoSummary, kind: str, text: str, before: object = None, after: object = None) -> Change:
    return Change(kind=kind, text=text, since=last["as_of"], before=before, after=after)


def _limits(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    for limit in crossed(memo.get("view")):
        if _as_given(limit) not in last.get("crossed", []):
            yield _change(last, "limit", f"A limit of your view is now crossed. {limit['text']}", after=limit["fact"])


def _stance(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    if last["stance"] == memo["stance"] or not _has_same_method(last, memo):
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
    if _has_same_method(last, memo):
        compared.append(("value", "fair_value", "The base value"))
    for kind, name, words in compared:
        old, new = last["facts"].get(name), memo["facts"].get(name)
        old = old and old | {"value": old["value"] / split}
        if old and new and abs(move := _move(old, new)) >= MATERIAL_MOVE:
            moved = f"{'rose' if move > 0 else 'fell'} {magnitude(move, 'fraction')}"
            text = f"{words} {moved}, from {shown(old)} to {shown(new)}."
            has_users_figures = last["has_users_figures"] or summarise(memo)["has_users_figures"]
            if has_users_figures if kind == "value" else not _are_reported(old, new):
                text += " Your own figures are in one or both."
            yield _change(last, kind, text, old["value"], new["value"])


def _accounts(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    """Another release may read other rows, so across releases it takes the same row or a new report."""

    def is_read_alike(old: Fact, new: Fact) -> bool:
        return _has_same_method(last, memo) or _is_same_row(old, new)

    old, new = last["facts"].get("revenue"), memo["facts"].get("revenue")
    if old and new and _are_reported(old, new) and _is_news(old, new):
        text = f"Revenue is now {shown(new)} ({new['period']}); it was {shown(old)} ({old['period']})."
        is_restated = old["period"] == new["period"] and _is_named(new)
        is_named_below = is_restated and new["period_kind"] == "fiscal_year"
        is_newly_reported = old["period"] != new["period"] and any(_reports(last, memo))
        if not is_named_below and (is_read_alike(old, new) or is_newly_reported):
            yield _change(last, "restatement" if is_restated else "period", text, old["value"], new["value"])
    for name, old in last["facts"].items():
        if (
            "fiscal_year" in old
            and not is_latest(name, old)
            and (new := memo["facts"].get(name))
            and _is_restated(old, new)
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
        if is_new and (is_a_new_filing or _has_same_method(last, memo)):
            kind = "warning sign" if finding["topic"] == "warning" else "risk"
            change = _change(last, finding["topic"], f"New {kind}: {finding['text']}", after=finding["id"])
            yield change | {"finding": finding["text"]}


def _stories(last: MemoSummary, memo: Memo) -> Iterator[Change]:
    # A neutral headline is not material.
    stories = [story for story in memo["news"] if story["title"] not in last["stories"] and story["tone"] != "neutral"]
    if not _has_same_method(last, memo):  # the other release may have seen an older story, and dropped it
        stories = [story for story in stories if story["published"][:10] > last["as_of"]]
    if stories:
        titles = listed([f"“{story['title']}” ({story['tone']})" for story in stories[:_STORIES]])
        more = ", among them" if len(stories) > _STORIES else ":"
        yield _change(last, "news", f"{counted(len(stories), 'new story', 'new stories')}{more} {titles}.")


_COMPARISONS = (_limits, _stance, _moves, _accounts, _reports, _concerns, _stories)


def _line_crossed(last: MemoSummary, memo: Memo) -> Fact | None:
    """The end of the fair range that the price crossed, if each price has the same stance in both memos."""
    before, now = last["facts"], memo["facts"]
    if not all(name in facts for facts in (before, now) for name in ("price", "fair_value", *_LINES)):
        return None
    crossed_lines = []
    for line in _LINES:
        sides = [
            {prices["price"]["value"] > facts[line]["value"] for facts in (before, now)} for prices in (before, now)
        ]
        if any(len(side) > 1 for side in sides):
            return None
        if sides[0] != sides[1]:
            crossed_lines.append(now[line])
    is_steady = abs(_move(before["fair_value"], now["fair_value"])) < MATERIAL_MOVE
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
    if not (price and today and close and _are_reported(price) and last["as_of"] < memo["as_of"]):
        return 1
    ratio = price["value"] / close
    return ratio if price["unit"] == today["unit"] and not 1 / _SPLIT < ratio < _SPLIT else 1


def _is_news(old: Fact, new: Fact) -> bool:
    """Not when the same twelve months have only been given their name."""
    is_only_named = (not _is_named(old) or _origin(old) != _origin(new)) and shown(old) == shown(new)
    if "period_start" in old and new.get("period_start", "9") < old["period_start"]:
        return False  # the release that had the later months could not be read this time
    return _is_restated(old, new) or (old["period"] != new["period"] and not is_only_named)


def _is_named(fact: Fact) -> bool:
    """Yahoo's summary may say only that its figures are the latest."""
    return period_of(fact) not in (LATEST_TWELVE_MONTHS, LATEST_QUARTER)


def _are_reported(*facts: Fact) -> bool:
    return all(fact["source"]["name"] != "user" for fact in facts)


def _is_restated(old: Fact, new: Fact) -> bool:
    return _are_reported(old, new) and _origin(old) == _origin(new) and abs(_move(old, new)) > _RESTATED


def _is_same_row(old: Fact, new: Fact) -> bool:
    before, now = old["source"], new["source"]
    return before["name"] == now["name"] != "derived" and before.get("detail") == now.get("detail")


def _origin(fact: Fact) -> tuple[str, str]:
    """Yahoo's rows and its summary each define a figure their own way. A filer may restate under a new tag."""
    source = fact["source"]
    return source["name"], "" if source["name"] == "sec" else source.get("detail", "")


def _move(old: Fact, new: Fact) -> float:
    """Zero where the two cannot be compared."""
    comparable = old["unit"] == new["unit"] and old["value"]
    return (new["value"] - old["value"]) / abs(old["value"]) if comparable else 0.0
