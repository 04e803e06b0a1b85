"""Fits the outlook's coefficients and prints their held-out figures: python -m scripts.fit_forecast history.csv

Needs RESEARCH_AGENT_SEC_CONTACT, and RESEARCH_AGENT_ENDPOINT for recorded data. See docs/forecast-fit.md.
"""

import argparse
import json
import math
import zlib
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

import numpy as np

from research_agent.analysis.valuation import outlook_rule as rules
from research_agent.analysis.valuation.outlook_rule import RANGE_YEARS, GrowthRule, MarginRule, Risk, Side
from scripts.forecast_sample import BACKTEST_DAYS, Case, GrowthCase, MarginCase, read_sample

FOLDS = 5
TAIL = 0.1  # of outcomes, beyond each end of the range
FLAT_GROWTH = 0.05
_STEPS, _NUDGE, _SMALLEST_ERROR = 25, 1e-5, 0.002
_FEWEST_CASES = 100

Rule = TypeVar("Rule", GrowthRule, MarginRule, Side)
Fitted = tuple[Any, Side, Side]  # a rule, and the sides below and above


class Forecast(NamedTuple):
    case: Any
    low: float
    centre: float
    high: float


def minimise(start: Rule, errors: Callable[[Rule], Sequence[float]], quantile: float = 0.5, most: float = 1) -> Rule:
    """Quantile regression by reweighted Gauss-Newton steps, with every coefficient from 0 to `most`."""
    kind, values = type(start), np.array(list(asdict(start).values()))
    for _ in range(_STEPS):
        error = np.array(errors(kind(*values.tolist())))
        nudged = [errors(kind(*(values + nudge).tolist())) for nudge in _NUDGE * np.eye(len(values))]
        slopes = (np.array(nudged) - error) / _NUDGE
        weighted = slopes * np.where(error > 0, quantile, 1 - quantile) / np.maximum(abs(error), _SMALLEST_ERROR)
        downhill = -weighted @ error
        free = ~((values <= 0) & (downhill < 0) | (values >= most) & (downhill > 0))
        step = np.linalg.lstsq(weighted[free] @ slopes[free].T, downhill[free], rcond=None)[0]
        values[free] = np.clip(values[free] + step, 0, most)
        if abs(step).max(initial=0) < 1e-4:
            break
    return kind(*values.round(3).tolist())


def fit_sides(errors: list[float], risks: list[Risk]) -> tuple[Side, Side]:
    def side(sign: int) -> Side:
        def beyond(side: Side) -> list[float]:
            return [sign * error - side.width(risk) for error, risk in zip(errors, risks, strict=True)]

        return minimise(Side(0.04, 0.3, 0.1, 0.1, 0.02), beyond, 1 - TAIL, most=3)

    return side(-1), side(1)


def fit_growth(cases: list[GrowthCase]) -> Fitted:
    """To the compound growth over each of one to five years."""

    def errors(rule: GrowthRule) -> list[float]:
        paths = ((case, rules.growth_path(case.record, rule)) for case in cases)
        return [actual - sum(path[:years]) / years for case, path in paths for years, actual in case.outcomes.items()]

    rule = minimise(GrowthRule(0.05, 0.5, 0.5, 0.5, 0.1), errors)
    paths = [(case, rules.growth_path(case.record, rule)) for case in cases]
    misses = [case.outcomes[RANGE_YEARS] - fmean(path[:RANGE_YEARS]) for case, path in paths]
    return rule, *fit_sides(misses, [rules.growth_risk(case.record, rule, path) for case, path in paths])


def forecast_growth(case: GrowthCase, fitted: Fitted) -> Forecast:
    rule, below, above = fitted
    path = rules.growth_path(case.record, rule)
    centre, risk = fmean(path[:RANGE_YEARS]), rules.growth_risk(case.record, rule, path)
    return Forecast(case, *map(math.expm1, (centre - below.width(risk), centre, centre + above.width(risk))))


def forecast_from_yahoo(case: GrowthCase, fitted: Fitted) -> Forecast:
    """With no more than Yahoo gives: three years of growth, and that of the latest quarter."""
    record = replace(case.record, years=case.record.years[-3:], so_far=case.record.quarter or 0.0)
    return forecast_growth(replace(case, record=record), fitted)


def _margin_inputs(case: MarginCase) -> tuple[float, Sequence[float], bool]:
    return case.now, rules.margin_years(case.history, case.is_cyclical), case.is_cyclical


def fit_margin(cases: list[MarginCase]) -> Fitted:
    def errors(rule: MarginRule) -> list[float]:
        return [case.actual - rules.normal_margin(*_margin_inputs(case), rule) for case in cases]

    rule = minimise(MarginRule(0.5, 0.5, 0.5), errors)
    risks = [rules.margin_risk(*inputs, rules.normal_margin(*inputs, rule)) for inputs in map(_margin_inputs, cases)]
    return rule, *fit_sides(errors(rule), risks)


def forecast_margin(case: MarginCase, fitted: Fitted) -> Forecast:
    rule, below, above = fitted
    normal = rules.normal_margin(*_margin_inputs(case), rule)
    risk = rules.margin_risk(*_margin_inputs(case), normal)
    return Forecast(case, normal - below.width(risk), normal, normal + above.width(risk))


def fold_of(case: Case) -> int:
    return zlib.crc32(str(case.cik).encode()) % FOLDS  # two share classes are one company


def report(title: str, forecasts: list[Forecast], naive: dict[str, Callable[[Any], float | None]]) -> None:
    """Each naive forecast is set against the rule on the rows that it has."""
    if not forecasts:
        return
    under = fmean(forecast.case.actual < forecast.low for forecast in forecasts)
    over = fmean(forecast.case.actual > forecast.high for forecast in forecasts)
    parts = [f"{title}: {len(forecasts)} rows of {len({forecast.case.cik for forecast in forecasts})} companies"]
    parts.append(f"error {fmean(abs(forecast.centre - forecast.case.actual) for forecast in forecasts):.2%}")
    for name, guess in naive.items():
        rows = [(forecast, guessed) for forecast in forecasts if (guessed := guess(forecast.case)) is not None]
        theirs = fmean(abs(guessed - forecast.case.actual) for forecast, guessed in rows)
        ours = fmean(abs(forecast.centre - forecast.case.actual) for forecast, _ in rows)
        parts.append(f"{ours / theirs:.3f} of {name} ({theirs:.2%})")
    print(", ".join([*parts, f"range holds {1 - under - over:.1%} ({under:.1%} under, {over:.1%} over)"]), flush=True)


def evaluate(
    cases: list[Any],
    fit: Callable[[list[Any]], Fitted],
    forecast: Callable[[Any, Fitted], Forecast],
    naive: dict[str, Callable[[Any], float | None]],
) -> list[Fitted]:
    """Prints the held-out figures, and gives the fit without each fold."""
    fits = [fit([case for case in cases if fold_of(case) != fold]) for fold in range(FOLDS)]
    held_out = [forecast(case, fits[fold_of(case)]) for case in cases]
    report("Other companies, all days", held_out, naive)
    report(
        "Other companies, backtest days",
        [forecast for forecast in held_out if forecast.case.day in BACKTEST_DAYS],
        naive,
    )
    for day in BACKTEST_DAYS:
        report(f"  {day}", [forecast for forecast in held_out if forecast.case.day == day], naive)
    by_width = sorted(held_out, key=lambda forecast: forecast.high - forecast.low)
    report("  narrowest third", by_width[: len(by_width) // 3], naive)
    report("  widest third", by_width[-len(by_width) // 3 :], naive)
    later: list[Forecast] = []
    for day in BACKTEST_DAYS:
        known = [found for case in cases if (found := case.as_known_on(day))]
        if len(known) >= _FEWEST_CASES:
            fitted = fit(known)
            later += [forecast(case, fitted) for case in cases if case.day == day]
            report(
                f"  {day} from {len(known)} earlier rows",
                [forecast for forecast in later if forecast.case.day == day],
                naive,
            )
    report("Earlier outcomes alone", later, naive)
    return fits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listing", type=Path, help="a CSV file with the columns Symbol, CIK and In the index since")
    parser.add_argument("--cache", type=Path, help="a folder of your own that keeps the parsed accounts between runs")
    parser.add_argument("--write", action="store_true", help=f"replace {rules.COEFFICIENTS_FILE.name}")
    arguments = parser.parse_args()
    growth, margins = read_sample(arguments.listing, arguments.cache)

    print("Revenue growth over three years")
    naive: dict[str, Callable[[Any], float | None]] = {
        "5% for all": lambda _: FLAT_GROWTH,
        "the last three years": lambda case: case.last_three_years,
    }
    fits = evaluate(growth, fit_growth, forecast_growth, naive)
    short = [forecast_from_yahoo(case, fits[fold_of(case)]) for case in growth if case.day in BACKTEST_DAYS]
    report("Other companies, backtest days, Yahoo's short record", short, naive)
    print("Operating margin in about five years")
    naive = {"today's margin": lambda case: case.now, "the five-year mean": lambda case: fmean(case.history[-5:])}
    evaluate(margins, fit_margin, forecast_margin, naive)

    coefficients = {
        name + suffix: asdict(part)
        for name, fitted in (("growth", fit_growth(growth)), ("margin", fit_margin(margins)))
        for suffix, part in zip(("", "_below", "_above"), fitted, strict=True)
    }
    print(text := json.dumps(coefficients, indent=2))
    if arguments.write:
        rules.COEFFICIENTS_FILE.write_text(text + "\n")


if __name__ == "__main__":
    main()
