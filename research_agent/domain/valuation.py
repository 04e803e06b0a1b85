"""A valuation as the state and the memo hold it: the stance, the forecast, its scenarios and its checks."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

Stance = Literal["undervalued", "fairly_valued", "overvalued", "not_rated"]
Uncertainty = Literal["low", "medium", "high", "very_high"]


class Sensitivity(TypedDict):
    growth: list[float]
    discount_rate: list[float]
    values: list[list[float]]  # a row for each discount rate


class Scenario(TypedDict):
    value: float  # a share, in the quote currency
    forecast: list[dict[str, float]]  # a row a year, in the reporting currency
    terminal_present_value: float
    drivers: dict[str, Any]  # the inputs of analysis/valuation/engine.py


class Difference(TypedDict):
    """One of the user's assumptions, and the value a share with only that one changed."""

    key: str
    ours: float | None
    yours: float | None
    fair_value: float | None


class DefaultCase(TypedDict):
    """Our own case, beside one with the user's assumptions."""

    stance: Stance
    method: str
    reason: str
    fair_value: float | None
    forecast: list[dict[str, float]]
    differences: list[Difference]


class PartForecast(TypedDict):
    id: str  # as in a view; empty for revenue that is in no reported part
    name: str
    share: float  # of the opening revenue
    growth: dict[str, float]  # the user's, by fiscal year
    revenue: list[float]  # from the forecast's first year


class Split(TypedDict):
    """The forecast's revenue by part, where a view gives growth for some."""

    period: str  # of the shares
    left_out: list[float]  # each year's growth of a part for which the user gives none
    parts: list[PartForecast]


class Check(TypedDict):
    """A figure of the forecast beside other evidence."""

    what: str
    ours: float
    theirs: float
    holds: bool
    unit: str
    why: str  # it does not hold; empty if it does
    fact: NotRequired[str]  # the id of `theirs`


class Valuation(TypedDict):
    stance: Stance
    method: str  # "dcf", "price_to_book" or "ffo"; empty when not rated
    reason: str  # the method in words, or why there is none
    assumptions: list[str]  # fact ids
    bridge: dict[str, int]  # fact ids, added to (1) or taken from (-1) the present value
    sensitivity: Sensitivity | None
    # These are absent when the company is not rated, and in version 1.
    uncertainty: NotRequired[Uncertainty]
    currency: NotRequired[str]  # of the forecast
    base: NotRequired[str]  # the id of the fact that the first year grows from
    forecast: NotRequired[list[dict[str, float]]]
    terminal_present_value: NotRequired[float]
    scenarios: NotRequired[dict[str, Scenario]]
    checks: NotRequired[list[Check]]
    per_share: NotRequired[dict[str, float]]  # what turns a present value into a value a share
    split: NotRequired[Split]
    default: NotRequired[DefaultCase]
