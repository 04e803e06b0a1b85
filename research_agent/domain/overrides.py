"""Figures as users type them: `growth=8%`, `discount_rate=0.09`."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import get_args

from research_agent.domain.assumptions import ASSUMPTIONS, NARROWEST_SPREAD, PATHS
from research_agent.domain.document import Axis
from research_agent.domain.fact import fact_id, metric_named, parse_id, split_segment
from research_agent.domain.metric import QUOTED
from research_agent.domain.metrics import METRICS
from research_agent.domain.text import clean
from research_agent.errors import BadInput

_SCALES = {"": 1, "x": 1, "×": 1, "%": 0.01, "k": 1e3, "m": 1e6, "b": 1e9, "bn": 1e9, "t": 1e12}
_NUMBER = re.compile(r"([+-]?(?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d*)?(?:e[+-]?\d+)?) ?(%|x|×|k|m|bn|b|t|)")
_DOUBTFUL_FRACTION = 2  # from here up, a fraction is likelier a percentage without its sign
YearPath = list[float] | dict[str, float]  # from the forecast's first year on, or by fiscal year
_LEAST_AMOUNT = 1000  # below it, an amount has lost its unit or is meant as a share
_LONGEST_PATH = 10
_GUIDANCE = re.compile(r"(past_)?guidance_\d+_(low|middle|high)")
_YEARS_BACK, _YEARS_AHEAD = 15, 1  # a fiscal year may be named for the calendar year in which it ends
_OTHER_NAMES = {name: key for key, name in ASSUMPTIONS.items()} | {
    "wacc": "discount_rate",
    "cost_of_equity": "discount_rate",
    "revenue_growth": "growth",
    "operating_margin": "margin",
    "return_on_equity": "roe",
}
# What the valuation concludes is changed through its assumptions, not set.
_SETTABLE = [name for name, metric in METRICS.items() if metric.basis != "assumed"]


def _bounds(name: str) -> tuple[float, float]:
    metric = METRICS[name]
    return metric.bounds or {"fraction": (-10.0, 10.0), QUOTED: (1e-9, 1e18)}.get(metric.unit, (-1e18, 1e18))


def pairs(typed: Iterable[str] | None) -> dict[str, str]:
    found = {}
    for pair in typed or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise BadInput(f"“{clean(pair, 60)}” should be KEY=VALUE, as in growth=8%.")
        found[key] = value
    return found


def read_number(key: str, typed: object, lowest: float, highest: float, *, is_fraction: bool = False) -> float:
    match = _NUMBER.fullmatch(str(typed).strip().lower().replace("−", "-").lstrip("$£€¥")[:60])
    try:
        value = float(match[1].replace(",", "")) * _SCALES[match[2]] if match else math.nan
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"{key}: “{typed}” is not a number; write it with a decimal point, as in 0.08, 8% or 3.2b")
    if not lowest <= value <= highest:
        hint = (
            f"; for {value:g} percent, write {value:g}% or {value / 100:g}" if lowest <= value / 100 <= highest else ""
        )
        raise ValueError(f"{key} must be from {lowest:g} to {highest:g}{hint}")
    # Only text is doubted: stored options and programs give numbers, which mean what they say.
    is_bare = is_fraction and isinstance(typed, str) and match and not match[2]
    if is_bare and (abs(value) >= _DOUBTFUL_FRACTION or (abs(value) == 1 and "." not in str(typed))):
        meant = f"for {value:g} percent, write {value:g}% or {value / 100:g}"
        raise ValueError(f"{key}={value:g} would mean {value * 100:g}%; {meant}, or else write {value * 100:g}%")
    return float(f"{value:.15g}")


def known_key(typed: str, known: Iterable[str], other_names: Mapping[str, str] = {}) -> str:
    key, choices = typed.strip().lower().replace("-", "_"), list(known)
    key = other_names.get(key, key)
    if key not in choices:
        nearest = get_close_matches(key, choices, 1)
        raise ValueError(
            f"unknown key “{typed}”; "
            + (f"did you mean {nearest[0]}?" if nearest else f"choose from {', '.join(choices[:20])}")
        )
    return key


def assumption_key(typed: str, known: Iterable[str] = ASSUMPTIONS) -> str:
    return known_key(typed, known, _OTHER_NAMES)


def read_path(key: str, given: Sequence[object] | Mapping[str, object]) -> YearPath:
    """Only a company's forecast can say whether it has a year that is named."""
    if not 1 <= len(given) <= _LONGEST_PATH:
        raise ValueError(f"{key} must list from 1 to {_LONGEST_PATH} years, not {len(given)}")
    if isinstance(given, Mapping):
        named = {_year_named(key, typed): value for typed, value in given.items()}
        if len(named) < len(given):
            raise ValueError(f"{key} gives a year twice")
        return {year: _read_year(key, year, named[year]) for year in sorted(named)}
    path = [_read_year(key, f"year {year}", value) for year, value in enumerate(given, 1)]
    if key == "margin" and path[-1] < _bounds(ASSUMPTIONS[key])[0]:
        raise ValueError("margin must end above 0, since its last year holds from then on")
    return path


def _year_named(key: str, typed: str) -> str:
    if not (found := re.fullmatch(r"(?:fy ?)?([1-9][0-9]{3})", typed.strip().lower())):
        raise ValueError(f"{key}: “{clean(typed, 60)}” is not a fiscal year; write one in full, as in 2027")
    return found[1]


def _read_year(key: str, year: str, typed: object) -> float:
    value = read_number(f"{key} in {year}", typed, *PATHS[key], is_fraction=key != "capex")
    if key == "capex" and 0 < value < _LEAST_AMOUNT:
        raise ValueError(f'capex in {year} is an amount in the currency of the accounts, as in "20b" or "350m"')
    return value


def by_year(path: YearPath, first_year: int) -> dict[int, float]:
    if isinstance(path, dict):
        return {int(year): path[year] for year in sorted(path)}
    return dict(enumerate(path, first_year))


def known_fact(typed: str) -> str:
    """The id of a built-in fact, of the company, a segment or a peer. Only a memo can say whether it has that fact."""
    segment, rest = split_segment(clean(typed, 200))
    segment = segment and (known_key(segment[0], get_args(Axis)), segment[1])
    owner, _, name = rest.rpartition(":")
    if owner and not owner.startswith("peer:"):
        raise ValueError(f"unknown key “{typed}”; a segment's is written as in product:data_center:revenue_growth")
    name = name.strip().lower().replace("-", "_")
    if not _GUIDANCE.fullmatch(name):
        known_key(parse_id(name)["metric"], METRICS)
    return fact_id(name, entity=owner.removeprefix("peer:").upper(), segment=segment)


def read_limit(name: str, typed: object) -> float:
    """A threshold for the fact of this id."""
    metric = parse_id(split_segment(name)[1])["metric"]
    if metric not in METRICS:
        return read_number(name, typed, -1e18, 1e18)
    return read_number(name, typed, *_bounds(metric), is_fraction=METRICS[metric].unit in ("fraction", "points"))


def read_assumptions(given: Mapping[str, object]) -> dict[str, float]:
    keys = {assumption_key(typed): value for typed, value in dict(given).items()}
    values = {key: read_number(key, value, *_bounds(ASSUMPTIONS[key]), is_fraction=True) for key, value in keys.items()}
    if values.get("discount_rate", math.inf) < values.get("terminal_growth", -math.inf) + NARROWEST_SPREAD:
        raise ValueError("discount_rate must be at least half a point above terminal_growth")
    return values


def check_figure(name: str, value: float) -> None:
    """Holds a figure for a built-in fact to the range that --set or --assume would."""
    if name in ASSUMPTIONS.values():
        read_assumptions({name: value})
    elif metric_named(name) in _SETTABLE:
        read_overrides({name: value})


def read_overrides(given: Mapping[str, object]) -> dict[str, float]:
    values = {}
    for typed, value in dict(given).items():
        key = typed.strip().lower().replace("-", "_")
        if key not in _SETTABLE and (key in METRICS or key in ASSUMPTIONS):
            raise ValueError(f"{key} belongs to the valuation; change its assumptions with --assume")
        name = known_key(metric_named(key), _SETTABLE)
        values[key] = read_number(key, value, *_bounds(name), is_fraction=METRICS[name].unit == "fraction")
    return values


def check_periods(fact_ids: Iterable[str], day: str) -> None:
    """For new input only, so that a stored run always loads."""
    year = int(day[:4])
    first, last = year - _YEARS_BACK, year + _YEARS_AHEAD
    for name in fact_ids:
        typed = parse_id(name)
        if typed["year"] is not None and not first <= typed["year"] <= last:
            hint = f"give a year from {first} to {last}, as in {typed['metric']}_fy{year - 1}"
            raise ValueError(f"{name}: {typed['year']} is far from the memo's day, {day[:10]}; {hint}")
        if typed["month"] is not None and not 1 <= typed["month"] <= 12:
            raise ValueError(f"{name}: {typed['month']:02} is not a month; write the period's end as in {year - 1}09")
