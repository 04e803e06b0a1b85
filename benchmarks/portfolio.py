"""Reading and weighing a portfolio of 49,000 lots or trades, against one a tenth of the size."""

import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.measure import report
from research_agent.batch.digest.rows import Row
from research_agent.batch.portfolio import Holdings, weigh
from research_agent.batch.watchlist.holdings.listing import Lot
from research_agent.batch.watchlist.holdings.lots import read_lots
from research_agent.batch.watchlist.reader import read_watchlist

LARGE, LOTS_OF_A_SYMBOL, ROUNDS = 49_000, 10, 5
MOST_GROWTH = 15  # linear is 10, and quadratic 100
HEADERS = {"lots": "Date Acquired,Account,Symbol,Quantity,Price", "trades": "Date,Action,Symbol,Quantity,Price"}


def symbol(number: int, count: int) -> str:
    return f"GEN{number % (count // LOTS_OF_A_SYMBOL):04}"


def weighing(count: int) -> Callable[[], object]:
    lots = [Lot(symbol(number, count), 1 + number % 7) for number in range(count)]
    rows = {lot.symbol: Row(lot.symbol, price=10, currency="USD") for lot in lots}
    return partial(weigh, Holdings(lots), rows)


def reading(kind: str, folder: Path, count: int) -> Callable[[], object]:
    path, word = folder / f"{kind}{count}.csv", "Buy" if kind == "trades" else "Joint"
    days = (date(2015, 1, 1) + timedelta(number // 15) for number in range(count))
    lines = (f"{day},{word},{symbol(number, count)},{1 + number % 7},{number}.25" for number, day in enumerate(days))
    path.write_text("\n".join([HEADERS[kind], *lines]))

    def read() -> None:
        if doubt := read_lots(read_watchlist([str(path)]).listings).doubt:
            sys.exit(doubt)

    return read


def cpu(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def growth(label: str, prepare: Callable[[int], Callable[[], object]]) -> bool:
    cases = [prepare(LARGE // 10), prepare(LARGE)]
    rounds = [[cpu(case) for case in cases] for _ in range(ROUNDS)]
    small, large = map(median, zip(*rounds, strict=True))
    return report(
        f"{label}, {large:.2f} s CPU", f"{large / small:.1f}", f"at most {MOST_GROWTH}", large <= MOST_GROWTH * small
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        results = [growth("weighing", weighing)]
        results += [growth(f"reading {kind}", partial(reading, kind, Path(folder))) for kind in HEADERS]
    sys.exit(0 if all(results) else 1)
