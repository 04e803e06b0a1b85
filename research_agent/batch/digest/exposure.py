"""A portfolio as a whole: its concentration, its value against price, and portfolio.json."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from research_agent.batch.digest.rows import Holding, Portfolio, Row
from research_agent.domain.text import counted, days_between, figure, listed, long_date, magnitude

_GROUPINGS: dict[str, Callable[[Row], str]] = {
    "holding": lambda row: row.symbol,
    "industry": lambda row: row.industry,
    "country": lambda row: row.country,
    "currency": lambda row: row.currency,
}
_LARGEST, _NAMED = 5, 8
_WEEKEND = 3  # days by which one market's last close may lag another's


def concentration(portfolio: Portfolio) -> dict[str, dict[str, float]]:
    """For each way to group the holdings, the net weight of each group, the largest first."""
    found = {}
    for name, group_of in _GROUPINGS.items():
        weights: dict[str, float] = defaultdict(float)
        for holding in portfolio.holdings:
            if holding.weight:
                weights[group_of(holding.row) or "Unknown"] += holding.weight
        found[name] = dict(sorted(weights.items(), key=lambda pair: -abs(pair[1])))
    return found


def _share(holdings: list[Holding]) -> float:
    return sum(abs(holding.weight or 0) for holding in holdings)


def valued(portfolio: Portfolio) -> dict[str, float | None]:
    """`upside` is what the rated holdings would gain if each price became our value. The rest are shares of all.

    The share that failed is unknown if a holding that failed has no weight.
    """
    holdings = portfolio.holdings
    rated = [holding for holding in holdings if "upside" in holding.row.facts]
    unrated = [holding for holding in holdings if not (holding.row.error or "upside" in holding.row.facts)]
    failed = [holding for holding in holdings if holding.row.error]
    gain = sum((holding.weight or 0) * holding.row.facts["upside"]["value"] for holding in rated)
    return {
        "upside": gain / _share(rated) if _share(rated) else None,
        "rated": _share(rated),
        "not_rated": _share(unrated),
        "failed": None if any(holding.weight is None for holding in failed) else _share(failed),
    }


def percent(weight: float | None) -> str:
    return "–" if weight is None else figure(weight, "fraction")


def sentences(portfolio: Portfolio) -> list[str]:
    """They hold weights, and no amount."""
    holdings, shares = portfolio.holdings, valued(portfolio)
    shorts = [holding for holding in holdings if (holding.weight or 0) < 0]
    said = []
    if (upside := shares["upside"]) is not None:
        size = magnitude(upside, "fraction")
        said.append(
            f"At our values, the rated positions would {'gain' if upside >= 0 else 'lose'} {size}."
            if shorts
            else f"The rated holdings are worth {size} {'more' if upside >= 0 else 'less'} than their price."
        )
    if _share(holdings):
        failed = "" if shares["failed"] is None else f" and {percent(shares['failed'])} failed"
        said.append(f"By weight, {percent(shares['not_rated'])} is not rated{failed}.")
    if len(holdings) > _LARGEST:
        said.append(f"The five largest of {len(holdings)} holdings are {percent(_share(holdings[:_LARGEST]))}.")
    if shorts:
        said.append(f"Weights are of longs plus shorts, and shorts are {percent(_share(shorts))}.")
    return [*said, *_left_out(holdings), *_old_prices(holdings)]


def _left_out(holdings: list[Holding]) -> Iterator[str]:
    unweighed = [holding for holding in holdings if holding.weight is None]
    if failed := [holding for holding in unweighed if holding.row.error]:
        yield f"The weights leave out {_names(failed)}, which failed."
    if others := [holding for holding in unweighed if not holding.row.error]:
        yield f"The weights leave out {_names(others)}, for lack of a price or an exchange rate."


def _old_prices(holdings: list[Holding]) -> Iterator[str]:
    weighed = [holding for holding in holdings if holding.weight is not None]
    latest = max((holding.row.price_day for holding in holdings), default="")
    old = [
        holding
        for holding in weighed
        if holding.is_priced
        and holding.row.price_day
        and (holding.row.error or days_between(holding.row.price_day, latest) > _WEEKEND)
    ]
    if days := sorted({holding.row.price_day for holding in old}):
        when = long_date(days[0]) if len(days) == 1 else f"{long_date(days[0])} to {long_date(days[-1])}"
        yield f"{_weights_rest(old)} on {'old prices' if old[1:] else 'an old price'}, of {when}."
    if as_stated := [holding for holding in weighed if holding.quantity is not None and not holding.is_priced]:
        yield f"{_weights_rest(as_stated)} on the file's own figures, which may be old, for lack of a price."


def _weights_rest(holdings: list[Holding]) -> str:
    return f"The weights of {_names(holdings)} rest" if holdings[1:] else f"The weight of {_names(holdings)} rests"


def _names(holdings: list[Holding]) -> str:
    names = [holding.row.symbol for holding in holdings[:_NAMED]]
    return listed([*names, counted(len(holdings) - _NAMED, "other")] if holdings[_NAMED:] else names)


def net_value(portfolio: Portfolio) -> float | None:
    values = [holding.value for holding in portfolio.holdings if holding.value is not None]
    return round(sum(values), 2) if values else None


def as_data(portfolio: Portfolio) -> dict[str, object]:
    holdings = [
        {
            "ticker": holding.row.symbol,
            "weight": holding.weight,
            "quantity": holding.quantity,
            "value": holding.value and round(holding.value, 2),
            "price_as_of": holding.row.price_day if holding.is_priced else None,
            "status": holding.row.status,
            "stance": holding.row.stance or None,
            "upside": holding.row.facts["upside"]["value"] if "upside" in holding.row.facts else None,
        }
        for holding in portfolio.holdings
    ]
    whole = {"currency": portfolio.currency, "value": net_value(portfolio), **valued(portfolio)}
    return whole | {"holdings": holdings, "concentration": concentration(portfolio)}
