"""Our case as a view file, for the user to edit."""

import json
import tomllib
from textwrap import wrap

from research_agent.domain.assumptions import ASSUMPTIONS
from research_agent.domain.fact import Fact, is_latest, shown, split_segment
from research_agent.domain.memo import Memo
from research_agent.domain.parts import parts_of
from research_agent.domain.symbols import file_stem
from research_agent.domain.text import clean, figure, long_date
from research_agent.domain.view import parse_view

# The rest follow from these or hardly need changing, so they are offered as comments and stay free to move.
_SET = (
    "growth",
    "margin",
    "roe",
    "share_after_upkeep",
    "tax_rate",
    "starting_tax_rate",
    "discount_rate",
    "terminal_growth",
)
_WHEN_NOT_RATED = {"growth": 0.05, "margin": 0.1, "roe": 0.1, "discount_rate": 0.09, "terminal_growth": 0.025}
_WATCHED = {
    "revenue_growth": "below",
    "operating_margin": "below",
    "return_on_equity": "below",
    "debt_to_equity": "above",
    "price": "below",
}
_WATCHED_IN_SEGMENTS, _MOST_SEGMENT_LIMITS = ("revenue_growth", "operating_margin"), 24
_REMARKS = {
    "risk_free_rate": " It has no effect on a discount_rate or terminal_growth that is set.",
    "starting_tax_rate": " Without this line, a tax_rate that is set holds from the first year.",
}
_EXAMPLE_YEARS = 2
_WIDTH = 110


def view_file(memo: Memo) -> str:
    name = f"{file_stem(memo['ticker'])}.toml"
    head = [
        *_comment(f"A view of {memo['name']} ({memo['ticker']}), from our case on {long_date(memo['as_of'])}."),
        *_comment(_our_case(memo)),
        *_comment(f"Use it with: research-agent memo {memo['ticker']} --view {name}"),
        *_comment('Every key is optional. 0.08 and "8%" are the same.'),
    ]
    thesis = [*_comment("What you believe that the market does not."), 'thesis = ""']
    parts = (head, thesis, *_assumptions(memo), *_segments(memo), _limits(memo))
    return "\n\n".join("\n".join(part) for part in parts) + "\n"


def _comment(text: str) -> list[str]:
    return [f"# {line}" for line in wrap(clean(text), _WIDTH, break_on_hyphens=False)]


def _our_case(memo: Memo) -> str:
    facts, reason = memo["facts"], memo["valuation"]["reason"]
    if "fair_value" not in facts:
        return f"Not rated: {reason}."
    stance = memo["stance"].replace("_", " ")
    value, price = shown(facts["fair_value"]), shown(facts["price"])
    return f"We value a share at {value}, so at {price} it is {stance}. Method: {reason}."


def _number(value: float) -> str:
    """With digits enough to give our value back. A bare fraction of 2 or more would be refused as a likely slip."""
    if abs(value) >= 2:
        return f'"{value * 100:.4f}%"'
    digits = f"{value:z.6f}".rstrip("0")
    return f"{digits}0" if digits.endswith(".") else digits


def _assumptions(memo: Memo) -> list[list[str]]:
    valuation, facts = memo["valuation"], memo["facts"]
    if memo["kind"] != "company":
        return []
    if "scenarios" not in valuation:
        advice = "We have no case to start from. These are examples, not estimates; yours may give a value."
        return [["[assume]", *_comment(advice), *(f"# {key} = {value}" for key, value in _WHEN_NOT_RATED.items())]]
    advice = "A line that is set stays as it is when the data moves. Delete it to follow our figure."
    parts = [["[assume]", *_comment(advice)]]
    used = [key for key, name in ASSUMPTIONS.items() if name in valuation["assumptions"]]
    for key in sorted(used, key=lambda key: key not in _SET):
        fact, rows = facts[ASSUMPTIONS[key]], valuation["forecast"]
        about = f"{fact['label']}: {fact['source'].get('detail', 'ours')}."
        if key == "growth":
            base = facts[valuation["base"]]["label"].lower()
            about = (
                f"Growth in {base}, by fiscal year from {rows[0]['year']:.0f} to {rows[-1]['year']:.0f}. A year "
                "that is left out follows our forecast. One number sets the first five. "
                f"Ours comes to {shown(fact)} a year, {fact['source'].get('detail', '')}."
            )
            given = len(valuation["scenarios"]["base"]["drivers"]["growths"])
            parts.append([*_comment(about), _setting(key, _years(rows[:given], key))])
        elif key == "margin":
            path = ", ".join(f"{row['margin']:.3f}" for row in rows[:5])
            by_year = (
                f"It is reached in the fifth year. Or give each year's, and the last then holds: [{path}]. "
                f"Or change only some years, and keep our others: {_years(rows[:_EXAMPLE_YEARS], key)}"
            )
            parts.append([*_comment(about), *_comment(by_year), _setting(key, _number(fact["value"]))])
        else:
            parts.append([*_comment(about + _REMARKS.get(key, "")), _setting(key, _number(fact["value"]))])
    if "assumed_capex" in valuation["assumptions"]:
        about = (
            f"Capital spending in {valuation['currency']}, by fiscal year. Later years converge from your last on what "
            f"growth needs. Our first is {facts['assumed_capex']['source'].get('detail', 'an estimate')}."
        )
        parts.append([*_comment(about), _setting("capex", _years(valuation["forecast"][:_EXAMPLE_YEARS], "capex"))])
    return parts


def _amount(value: float) -> str:
    return f'"{value / 1e9:.6g}b"' if value >= 1e9 else f'"{value / 1e6:.6g}m"'


def _years(rows: list[dict[str, float]], key: str) -> str:
    written = _amount if key == "capex" else _number
    return "{ " + ", ".join(f"{row['year']:.0f} = {written(row[key])}" for row in rows) + " }"


def _setting(key: str, text: str) -> str:
    line = f"{key} = {text}"
    try:
        parse_view({"assume": tomllib.loads(line)})
    except ValueError:  # ours is outside what a user may give
        return f"# {line}"
    return line if key in _SET else f"# {line}"


def _segments(memo: Memo) -> list[list[str]]:
    parts = parts_of(memo.get("segments", []))
    if not parts or memo["valuation"]["method"] != "dcf":
        return []
    advice = (
        "Growth by part of the business. To drive a part, take the # from both of its lines. Keep to one kind (the "
        "word before the colon), and give a total or its parts, not both. The parts add up to revenue. A part or a "
        "year that is left out takes the growth of the whole, above. So do these examples."
    )
    tables, example = [_comment(advice)], _years(memo["valuation"]["forecast"][:_EXAMPLE_YEARS], "growth")
    for name, (row, parents) in parts.items():
        about = f"{row['name']}: {figure(row['revenue'], row['currency'])} in {row['period']}"
        if (prior := row["prior_revenue"]) and prior > 0:
            about += f", after growth of {figure(row['revenue'] / prior - 1, 'fraction')}"
        about += f". A part of {parents[-1]}." if parents else "."
        tables.append(
            [*_comment(about), f"# [segments.{json.dumps(name, ensure_ascii=False)}]", f"# growth = {example}"]
        )
    return tables


def _limits(memo: Memo) -> list[str]:
    facts = memo["facts"]
    whole = [_limit(name, facts[name], side) for name, side in _WATCHED.items() if name in facts]
    segments = [
        _limit(name, fact, "below")
        for name, fact in facts.items()
        if "segment" in fact and fact["metric"] in _WATCHED_IN_SEGMENTS and is_latest(split_segment(name)[1], fact)
    ]
    advice = (
        "What would prove you wrong: a limit, below or above, on any id under `facts` in the JSON memo. "
        "The memo and a batch's digest say when one is crossed. The thresholds here are only examples."
    )
    return ["[wrong_if]", *_comment(advice), *whole, *segments[:_MOST_SEGMENT_LIMITS]]


def _limit(name: str, fact: Fact, side: str) -> str:
    value, is_fraction = fact["value"], fact["unit"] == "fraction"
    room = max(abs(value) / 4, 0.02) * (-1 if side == "below" else 1)
    threshold = (
        f'"{max(value + room, -1):.0%}"' if is_fraction else f"{float(f'{max(value + room, value / 2):.2g}'):.12g}"
    )
    key = name if name.isascii() and name.isidentifier() else json.dumps(name, ensure_ascii=False)
    return "# " + clean(f"{key} = {{ {side} = {threshold} }}") + f"  # now {clean(shown(fact))}"
