"""Financial statements, in the one shape that every source gives them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class Line(TypedDict):
    """One figure of a financial statement. Costs and cash paid out are positive."""

    value: float
    source: Literal["yahoo", "sec"]
    field: str
    url: NotRequired[str]
    is_remainder: NotRequired[bool]  # of a quarter at Yahoo: a longer period less its other quarters


class StatementPeriod(TypedDict):
    end: str
    lines: dict[str, Line]


class Statements(TypedDict):
    """Each list is oldest first. A year or a quarter holds its flows and its closing balances."""

    currency: str
    years: list[StatementPeriod]
    quarters: list[StatementPeriod]
    trailing: list[StatementPeriod]  # twelve months of flows that end after the latest fiscal year
