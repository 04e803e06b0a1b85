"""What holding a share earned in the years after a day."""

from bisect import bisect_right

from research_agent.analysis.prices.closes import Bars, last_unexplained_jump
from research_agent.analysis.prices.returns import total_return
from research_agent.domain.records import Prices
from research_agent.sources.yahoo.prices import PriceHistory


def return_after(history: PriceHistory, day: str, years: int) -> float | None:
    """None until the years have passed, where either end has no close, and across what may be an unlisted split."""
    bars, last_day = history.bars, f"{int(day[:4]) + years}{day[4:].replace('-02-29', '-02-28')}"
    start, end = (bisect_right(bars.days, bound) for bound in (day, last_day))
    if not start or bars.days[-1] < last_day:
        return None
    if last_unexplained_jump(Bars(bars.days[:end], bars.closes[:end], bars.volumes), start - 1):
        return None
    prices = Prices(days=bars.days, closes=bars.closes, quote=None, dividends=history.dividends, splits={}, rescaled=0)
    return total_return(prices, day, last_day)
