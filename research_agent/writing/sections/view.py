"""The user's thesis and case beside ours, and the limits that would prove the view wrong."""

from research_agent.domain.fact import label_of, shown
from research_agent.domain.memo import Block, Cell, Sentence
from research_agent.domain.metrics import ASSUMPTIONS
from research_agent.domain.records import DefaultCase, Difference
from research_agent.domain.text import capitalised, counted, figure, listed, magnitude
from research_agent.domain.view import CheckedLimit
from research_agent.writing.blocks import bullets, fact_cell, note, paragraph, plain, table
from research_agent.writing.brief import Brief

_LEADS = {"crossed": "Crossed.", "unchecked": "Not checked.", "holds": "Holds."}
_SAME = 1e-6  # a view file gives our own figures to six places
_NEGLIGIBLE = 0.0005  # of our value


def blocks(brief: Brief) -> list[Block]:
    view, ours = brief.view, brief.valuation.get("default")
    if not (view or ours):
        return []
    thesis = paragraph([Sentence(text=view["thesis"], cites=[], lead="Your thesis.")]) if view else []
    cases = _cases(brief, ours) if ours else []
    if not ours and "fair_value" in brief.facts:
        cases = paragraph([plain("Your view changes no assumption, so the value and the stance are ours.")])
    return [*thesis, *brief.prose("view"), *cases, *_limits(view["limits"] if view else [])]


def _cases(brief: Brief, ours: DefaultCase) -> list[Block]:
    differences = [one for one in ours["differences"] if _differs(brief, ours, one)]
    differences.sort(key=lambda one: -abs(_effect(ours, one) or 0))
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
        *(_row(brief, ours, one) for one in differences),
    ]
    alone = "Each effect is that of one assumption alone on our value, so they need not add up."
    return [
        *paragraph(_comparison(brief, ours, differences)),
        *table(["Case", "Yours", "Ours", "Effect on the value"], rows),
        *note(alone if differences[1:] and ours["fair_value"] else ""),
    ]


def _comparison(brief: Brief, ours: DefaultCase, differences: list[Difference]) -> list[Sentence]:
    yours, value = brief.facts.get("fair_value"), ours["fair_value"]
    said = []
    if yours and value:
        gap = yours["value"] / value - 1
        how = (
            f"{magnitude(gap, 'fraction')} {'above' if gap > 0 else 'below'}"
            if abs(gap) > _NEGLIGIBLE
            else "the same as"
        )
        text = f"On your assumptions a share is worth {shown(yours)}, {how} our {_money(brief, value)['text']}."
        said.append(plain(text, "fair_value"))
        if differences[1:] and abs(_effect(ours, differences[0]) or 0) > _NEGLIGIBLE * value:
            said.append(plain(f"What you assume for {differences[0]['key']} moves the value most."))
    if not yours:
        said.append(plain(f"On your assumptions the company is not rated: {brief.valuation['reason']}."))
    if not value:
        said.append(plain(f"On ours it is not rated: {ours['reason']}."))
    return said


def _path(brief: Brief, key: str) -> list[float]:
    given = brief.view["assume"].get(key) if brief.view else None
    return given if isinstance(given, list) else []


def _our_path(ours: DefaultCase, key: str, years: int) -> list[float]:
    return [row[key] for row in ours["forecast"][:years] if key in row]


def _differs(brief: Brief, ours: DefaultCase, one: Difference) -> bool:
    if (
        one["ours"] is None
        or one["yours"] is None
        or abs(_effect(ours, one) or 0) > _NEGLIGIBLE * (ours["fair_value"] or 0)
    ):
        return True
    path = _path(brief, one["key"])
    pairs = [(one["yours"], one["ours"]), *zip(path, _our_path(ours, one["key"], len(path)), strict=False)]
    return any(abs(yours - our) > _SAME for yours, our in pairs)


def _effect(ours: DefaultCase, one: Difference) -> float | None:
    return None if one["fair_value"] is None or ours["fair_value"] is None else one["fair_value"] - ours["fair_value"]


def _money(brief: Brief, amount: float | None) -> Cell:
    return Cell(text="–" if amount is None else figure(amount, brief.identity["currency"]))


def _percentages(values: list[float]) -> Cell:
    return Cell(text=", ".join(figure(value, "fraction") for value in values) or "–")


def _row(brief: Brief, ours: DefaultCase, one: Difference) -> list[Cell]:
    key, name = one["key"], ASSUMPTIONS[one["key"]]
    label, yours = label_of(name), fact_cell(brief.facts, name)
    our = _percentages([] if one["ours"] is None else [one["ours"]])
    if path := _path(brief, key):
        rows = brief.valuation.get("forecast") or ours["forecast"]
        label = f"{capitalised(key)} by year" + (f", from FY{rows[0]['year']:.0f}" if rows else "")
        yours, our = _percentages(path), _percentages(_our_path(ours, key, len(path)))
    if (effect := _effect(ours, one)) is None:
        words = "not rated" if ours["fair_value"] else "–"
    elif name not in brief.valuation["assumptions"] and brief.valuation["method"] and not effect:
        words = "not used"
    else:
        words = "+" * (effect > 0) + _money(brief, round(effect, 4))["text"] if effect else "none"
    return [Cell(text=label), yours, our, Cell(text=words)]


def _limits(limits: list[CheckedLimit]) -> list[Block]:
    if not limits:
        return []
    counts = {state: sum(limit["state"] == state for limit in limits) for state in _LEADS}
    words = {
        "crossed": ("is crossed", "are crossed"),
        "unchecked": ("cannot be checked",) * 2,
        "holds": ("holds", "hold"),
    }
    tally = listed([counted(count, *words[state]) for state, count in counts.items() if count])
    return [
        *paragraph([plain(f"You set {counted(len(limits), 'limit')} that would prove your view wrong: {tally}.")]),
        *bullets(
            Sentence(text=limit["text"], cites=[limit["fact"]] * (state != "unchecked"), lead=lead)
            for state, lead in _LEADS.items()
            for limit in limits
            if limit["state"] == state
        ),
    ]
