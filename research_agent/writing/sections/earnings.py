"""The sections of the note on a quarter's results."""

from research_agent.domain.fact import fact_id, shown
from research_agent.domain.memo import Block, Cell
from research_agent.domain.passage import QUESTIONS
from research_agent.domain.period import Period
from research_agent.domain.quarters import quarter_periods, year_earlier
from research_agent.domain.text import capitalised, long_date, magnitude, month
from research_agent.writing.blocks import against, bullets, fact_cell, note, paragraph, plain, table
from research_agent.writing.brief import Brief
from research_agent.writing.sections import conclusion
from research_agent.writing.sections.guidance import guidance_table
from research_agent.writing.sections.quarters import quarters_table, segments_table
from research_agent.writing.sections.results import lag

_ROWS = {
    "revenue": "Revenue",
    "operating_income": "Operating income",
    "operating_margin": "Operating margin",
    "net_income": "Net income",
    "eps": "Diluted EPS",
    "adjusted_eps": "EPS on analysts' basis",
}
_EXPECTED = {"revenue": "expected_revenue", "adjusted_eps": "expected_eps"}  # only those on the same basis
_GUIDANCE_ROWS = 8
_NOTHING = Cell(text="–")


def quarter(brief: Brief) -> list[Block]:
    if brief.identity["kind"] != "company":
        return paragraph([plain(f"{brief.name} is not a company's common share, so it reports no results.")])
    if not (periods := quarter_periods(brief.facts)):
        said = [plain("No quarterly figures could be had."), *brief.sentences("trends")]
        return [*paragraph(said), *brief.prose("quarter"), *note(conclusion.authorship(brief.writer))]
    outcome = [finding for finding in brief.about("guidance_record") if finding["id"] == "finding_guidance_outcome"]
    said = [*brief.sentences("quarter"), *(plain(row["text"], *row["cites"]) for row in outcome)]
    return [
        *lag(brief, periods[-1].end, periods[-1].label),
        *brief.prose("quarter"),
        *paragraph([*said, *brief.sentences("expected")]),
        *_against_benchmarks(brief, periods[-1]),
        *note(_basis(brief, periods[-1]), conclusion.authorship(brief.writer)),
    ]


def _basis(brief: Brief, period: Period) -> str:
    income = brief.facts.get(fact_id("operating_income", period))
    is_yahoos = income and income["source"]["name"] == "yahoo"
    return "Operating income is Yahoo's, which can leave out write-downs and other one-offs." if is_yahoos else ""


def _against_benchmarks(brief: Brief, period: Period) -> list[Block]:
    facts, before = brief.facts, year_earlier(brief.facts, period)
    metrics = [metric for metric in _ROWS if fact_id(metric, period) in facts]
    guided = {row["facts"]["actual"]: row["facts"] for row in brief.guidance_record}

    def earlier(metric: str) -> Cell:
        return fact_cell(facts, fact_id(metric, before)) if before else _NOTHING

    def change(metric: str) -> Cell:
        if metric == "revenue":  # known only where the two are on one basis
            growth = fact_cell(facts, fact_id("revenue_growth", period))
            return growth | {"text": f"+{growth['text']}"} if growth["text"][0].isdigit() else growth
        now, then = facts[fact_id(metric, period)], facts.get(earlier(metric).get("fact", ""))
        if then and now["unit"] == "fraction":
            return Cell(text=f"{(now['value'] - then['value']) * 100:+.1f} points")
        return against(now, then) if then and min(now["value"], then["value"]) > 0 else _NOTHING

    def guidance(metric: str) -> Cell:
        if not (ids := guided.get(fact_id(metric, period))):
            return _NOTHING
        return Cell(text=" to ".join(dict.fromkeys(shown(facts[ids[end]]) for end in ("low", "high"))), fact=ids["low"])

    def expected(metric: str) -> Cell:
        return fact_cell(facts, fact_id(_EXPECTED[metric], period)) if metric in _EXPECTED else _NOTHING

    columns = {
        "Quarter to": [Cell(text=_ROWS[metric]) for metric in metrics],
        month(period.closing_day): [fact_cell(facts, fact_id(metric, period)) for metric in metrics],
        "A year earlier": list(map(earlier, metrics)),
        "Change": list(map(change, metrics)),
        "Guided": list(map(guidance, metrics)),
        "Expected": list(map(expected, metrics)),
    }
    columns = {name: cells for name, cells in columns.items() if any(cell != _NOTHING for cell in cells)}
    return table(list(columns), [list(row) for row in zip(*columns.values(), strict=True)])


def segments(brief: Brief) -> list[Block]:
    return segments_table(brief)


def reasons(brief: Brief) -> list[Block]:
    said = brief.prose("reasons") or bullets(brief.quotations_on("results", "costs"))
    why_not = "No release or call on these results was read. One can be given with --doc."
    return said or (note(why_not) if not any(map(brief.timeline.is_latest, brief.documents)) else [])


def outlook(brief: Brief) -> list[Block]:
    changed = [finding for finding in brief.about("guidance_record") if finding["id"] == "finding_guidance_change"]
    return [
        *paragraph([*brief.sentences("guidance"), *(plain(row["text"], *row["cites"]) for row in changed)]),
        *guidance_table(brief, _GUIDANCE_ROWS),
        *(brief.prose("outlook") or bullets(brief.quotations_on("outlook"))),
    ]


def questions(brief: Brief) -> list[Block]:
    return brief.prose("questions") or bullets(brief.quotations_on(QUESTIONS))


def history(brief: Brief) -> list[Block]:
    return quarters_table(brief) if quarter_periods(brief.facts)[1:] else []


def value(brief: Brief) -> list[Block]:
    first, *_ = brief.sentences("stance")
    stance = first | {"lead": capitalised(brief.valuation["stance"].replace("_", " ")) + "."}
    return paragraph([stance, plain(_since_last_run(brief)), *brief.sentences("next")])


def _since_last_run(brief: Brief) -> str:
    if not (last := brief.previous):
        return "There is no earlier stored run to compare it with."
    run = f"your run of {long_date(last['as_of'])}"
    if not brief.is_comparable:
        return f"It is not compared with {run}, which rests on another method or on other assumptions."
    before, now = last["facts"].get("fair_value"), brief.facts.get("fair_value")
    stance = last["stance"].replace("_", " ")
    if not (before and now and before["unit"] == now["unit"]):
        return f"In {run} it was {stance}."
    move = now["value"] / before["value"] - 1
    moved = f"{'risen' if move > 0 else 'fallen'} {magnitude(move, 'fraction')} from {shown(before)}"
    since = f"The value {'is unchanged' if shown(before) == shown(now) else f'has {moved}'} since {run}"
    return f"{since}." if last["stance"] == brief.valuation["stance"] else f"{since}, when it was {stance}."
