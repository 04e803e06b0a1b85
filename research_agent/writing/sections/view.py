"""The user's thesis and case beside ours, and the limits that would prove the view wrong."""

from research_agent.domain.assumptions import FACTS_BY_KEY
from research_agent.domain.fact import label_of, shown, yearly
from research_agent.domain.memo import Block, Cell, Sentence
from research_agent.domain.overrides import by_year
from research_agent.domain.text import capitalised, counted, figure, listed, magnitude
from research_agent.domain.valuation import DefaultCase, Difference
from research_agent.domain.view import CheckedLimit
from research_agent.writing.blocks import bullets, change_cell, fact_cell, note, paragraph, plain, table
from research_agent.writing.brief import Brief

_LEADS = {"crossed": "Crossed.", "unchecked": "Not checked.", "holds": "Holds."}
_SAME = 1e-6  # a view file gives our own figures to six places
_NEGLIGIBLE = 0.0005  # of our value
_YEARS_SHOWN = 3  # of the segments


def blocks(brief: Brief) -> list[Block]:
    view, ours = brief.view, brief.valuation.get("default")
    if not (view or ours):
        return []
    text = view["thesis"] if view else ""
    thesis = paragraph([Sentence(text=text, cites=[], lead="Your thesis.")]) if text else []
    cases = _cases(brief, ours) if ours else []
    if not ours and "fair_value" in brief.facts:
        cases = paragraph([plain("Your view changes no assumption, so the value and the stance are ours.")])
    return [*thesis, *brief.prose("view"), *cases, *_limits(view["limits"] if view else [])]


def _cases(brief: Brief, ours: DefaultCase) -> list[Block]:
    differences = [difference for difference in ours["differences"] if _differs(brief, ours, difference)]
    differences.sort(key=lambda difference: -abs(_effect(ours, difference) or 0))
    if not differences:
        return paragraph([plain("Your assumptions are the same as ours, and so are the value and the stance.")])
    stances = [capitalised(case["stance"].replace("_", " ")) for case in (brief.valuation, ours)]
    rows = [
        [Cell(text="Stance"), *(Cell(text=stance) for stance in stances), Cell(text="")],
        [
            Cell(text="Value a share"),
            fact_cell(brief.facts, "fair_value"),
            _money(brief, ours["fair_value"]),
            Cell(text=""),
        ],
        *(_row(brief, ours, difference) for difference in differences),
    ]
    alone = "Each effect is that of one assumption alone on our value, so they need not add up."
    return [
        *paragraph(_comparison(brief, ours, differences)),
        *table(["Case", "Yours", "Ours", "Effect on the value"], rows),
        *note(alone if differences[1:] and ours["fair_value"] else ""),
        *_segments(brief),
        *_earnings(brief, ours),
    ]


def _segments(brief: Brief) -> list[Block]:
    if not (split := brief.valuation.get("split")):
        return []
    years, currency = brief.valuation["forecast"][:_YEARS_SHOWN], brief.valuation["currency"]
    rows = []
    for part in split["parts"]:
        growth = ", ".join(f"FY{year} {figure(rise, 'fraction')}" for year, rise in part["growth"].items())
        amounts = [figure(amount, currency) for amount in part["revenue"][:_YEARS_SHOWN]]
        rows.append([part["name"], figure(part["share"], "fraction"), growth or "–", *amounts])
    rows.append(["Revenue", "", "", *(figure(row["revenue"], currency) for row in years)])
    header = ["Part", f"Share, {split['period']}", "Your growth", *(f"FY{row['year']:.0f}" for row in years)]
    rule = "Where you give a part no growth, it grows as our forecast for the whole does"
    has_whole = brief.view and "growth" in brief.view["assume"]
    return [
        *table(header, [[Cell(text=text) for text in row] for row in rows]),
        *note(f"{rule}, or at your growth for the whole in the years that you give it." if has_whole else f"{rule}."),
    ]


def _earnings(brief: Brief, ours: DefaultCase) -> list[Block]:
    """For the years that analysts estimate, or else the first."""
    years, expected = brief.valuation.get("forecast", []), yearly(brief.facts, "expected_eps")
    if not years or "eps" not in years[0]:
        return []
    our_eps, currency = _our_years(ours, "eps"), brief.valuation["currency"]
    rows = []
    for row in [row for row in years if row["year"] in expected] or years[:1]:
        year, nothing = int(row["year"]), Cell(text="–")
        theirs = brief.facts[expected[year]]["value"] if year in expected else 0
        rows.append(
            [
                Cell(text=f"FY{year}"),
                Cell(text=figure(row["eps"], currency)),
                Cell(text=figure(our_eps[year], currency)) if year in our_eps else nothing,
                fact_cell(brief.facts, expected.get(year, "")),
                change_cell(row["eps"], theirs) if theirs > 0 else nothing,
            ]
        )
    return table(["EPS", "Yours", "Ours", "Consensus", "Yours against consensus"], rows)


def _comparison(brief: Brief, ours: DefaultCase, differences: list[Difference]) -> list[Sentence]:
    yours, value = brief.facts.get("fair_value"), ours["fair_value"]
    said = []
    if yours and value:
        gap = yours["value"] / value - 1
        against = (
            f"{magnitude(gap, 'fraction')} {'above' if gap > 0 else 'below'}"
            if abs(gap) > _NEGLIGIBLE
            else "the same as"
        )
        text = f"On your assumptions a share is worth {shown(yours)}, {against} our {_money(brief, value)['text']}."
        said.append(plain(text, "fair_value"))
        if differences[1:] and abs(_effect(ours, differences[0]) or 0) > _NEGLIGIBLE * value:
            said.append(plain(f"What you assume for {differences[0]['key']} moves the value most."))
    if not yours:
        said.append(plain(f"On your assumptions the company is not rated: {brief.valuation['reason']}."))
    if not value:
        said.append(plain(f"On ours it is not rated: {ours['reason']}."))
    return said


def _years(brief: Brief, ours: DefaultCase, key: str) -> dict[int, float]:
    """The user's figures by fiscal year, if they gave the key that way."""
    given, rows = (
        brief.view["assume"].get(key) if brief.view else None,
        brief.valuation.get("forecast") or ours["forecast"],
    )
    return by_year(given, int(rows[0]["year"])) if rows and isinstance(given, list | dict) else {}


def _our_years(ours: DefaultCase, key: str) -> dict[int, float]:
    return {int(row["year"]): row[key] for row in ours["forecast"] if key in row}


def _differs(brief: Brief, ours: DefaultCase, difference: Difference) -> bool:
    if (
        difference["ours"] is None
        or difference["yours"] is None
        or abs(_effect(ours, difference) or 0) > _NEGLIGIBLE * (ours["fair_value"] or 0)
    ):
        return True
    our_years = _our_years(ours, difference["key"])
    years = [
        (yours, our_years[year]) for year, yours in _years(brief, ours, difference["key"]).items() if year in our_years
    ]
    return any(
        abs(yours - default) > _SAME * max(1, abs(default))
        for yours, default in [(difference["yours"], difference["ours"]), *years]
    )


def _effect(ours: DefaultCase, difference: Difference) -> float | None:
    return (
        None
        if difference["fair_value"] is None or ours["fair_value"] is None
        else difference["fair_value"] - ours["fair_value"]
    )


def _money(brief: Brief, amount: float | None) -> Cell:
    return Cell(text="–" if amount is None else figure(amount, brief.identity["currency"]))


def _figures(values: list[float], unit: str) -> Cell:
    return Cell(text=", ".join(figure(value, unit) for value in values) or "–")


def _row(brief: Brief, ours: DefaultCase, difference: Difference) -> list[Cell]:
    key = difference["key"]
    name = FACTS_BY_KEY["growth" if key == "segments" else key]
    unit = brief.valuation.get("currency", brief.identity["currency"]) if key == "capex" else "fraction"
    label, yours = (
        "Growth by segment, five years" if key == "segments" else label_of(name),
        fact_cell(brief.facts, name),
    )
    our_cell = _figures([] if difference["ours"] is None else [difference["ours"]], unit)
    if years := _years(brief, ours, key):
        is_unbroken, our_years = max(years) - min(years) + 1 == len(years) > 1, _our_years(ours, key)
        when = f"by year, from FY{min(years)}" if is_unbroken else f"in {listed([f'FY{year}' for year in years])}"
        label = f"{'Capital spending' if key == 'capex' else capitalised(key)} {when}"
        yours = _figures(list(years.values()), unit)
        our_cell = _figures([our_years[year] for year in years if year in our_years], unit)
    is_used = "split" in brief.valuation if key == "segments" else name in brief.valuation["assumptions"]
    if (effect := _effect(ours, difference)) is None:
        words = "not rated" if ours["fair_value"] else "–"
    elif not is_used and brief.valuation["method"] and not effect:
        words = "not used"
    elif not effect:
        words = "none"
    else:
        amount = _money(brief, round(effect, 4))["text"]
        words = f"+{amount}" if effect > 0 else amount
    return [Cell(text=label), yours, our_cell, Cell(text=words)]


def _limits(limits: list[CheckedLimit]) -> list[Block]:
    if not limits:
        return []
    counts = {state: sum(limit["state"] == state for limit in limits) for state in _LEADS}
    words = {
        "crossed": ("is crossed", "are crossed"),
        "unchecked": ("cannot be checked", "cannot be checked"),
        "holds": ("holds", "hold"),
    }
    tally = listed([counted(count, *words[state]) for state, count in counts.items() if count])
    return [
        *paragraph([plain(f"You set {counted(len(limits), 'limit')} that would prove your view wrong: {tally}.")]),
        *bullets(
            Sentence(text=limit["text"], cites=[] if state == "unchecked" else [limit["fact"]], lead=lead)
            for state, lead in _LEADS.items()
            for limit in limits
            if limit["state"] == state
        ),
    ]
