"""The `runs score` command."""

import json
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from research_agent.api import open_runs
from research_agent.cli import flags
from research_agent.cli.output import emit, emit_table, say
from research_agent.domain.text import clean, figure

if TYPE_CHECKING:
    from research_agent.runs.score.outcomes import ScoredCall
    from research_agent.runs.score.report import Score, StanceScore

_CALL_HEADER = [
    "Run",
    "Ticker",
    "As of",
    "Stance",
    "Days",
    "Then",
    "Now",
    "Return",
    "Market",
    "Excess",
    "Against",
    "Result",
]
_GROUP_HEADER = ["Stance", "Calls", "Tickers", "Mean return", "Market", "Excess", "Median excess", "Right"]
_RESULTS = {True: "right", False: "wrong", None: ""}
_NOTE_WIDTH = 100


def score(
    ticker: Annotated[str | None, Option(metavar="SYMBOL", help="Only this symbol.")] = None,
    style: flags.ListFormatOption = flags.ListFormat.table,
) -> None:
    """Set stored memos against the price and the market since."""
    from research_agent.runs.score import report

    result = report.score(open_runs(), ticker)
    if style is flags.ListFormat.json:
        emit(json.dumps(result, indent=2) + "\n")
    elif result["calls"]:
        _emit_score(result)
    else:
        subject = f" on {clean(ticker, 40)}" if ticker else ""
        say(" ".join([f"No memos{subject} to score.", *result["notes"]]))
    for symbol, cause in result["failures"].items():
        say(f"The prices of {symbol} did not arrive: {cause}.", "red")
    if result["failures"]:
        raise Exit(1)


def _emit_score(result: "Score") -> None:
    """The calls come first, so that a long list leaves the averages on the screen."""
    emit_table(_CALL_HEADER, map(_call_cells, result["calls"]))
    if result["by_stance"]:
        emit("\nBy stance\n")
        emit_table(_GROUP_HEADER, map(_group_cells, result["by_stance"]))
        emit("\nBy age\n")
        emit_table(["Age", *_GROUP_HEADER], ([group["age"], *_group_cells(group)] for group in result["by_age"]))
    emit("\n" + "".join(fill(clean(note), _NOTE_WIDTH, subsequent_indent="  ") + "\n" for note in result["notes"]))


def _percent(value: float | None) -> str:
    return "" if value is None else f"{value:+z.1%}"


def _call_cells(call: "ScoredCall") -> list[str]:
    return [
        *(call["run_id"], call["ticker"], call["as_of"], call["stance"], str(call["days"] or "")),
        *(
            figure(price, call["currency"] or "number") if price else ""
            for price in (call["price_then"], call["price_now"])
        ),
        *map(_percent, (call["total_return"], call["market_return"], call["excess_return"])),
        "" if call["market_return"] is None else str(call["market"]),
        call["reason"] or _RESULTS[call["is_right"]],
    ]


def _group_cells(group: "StanceScore") -> list[str]:
    returns = group["total_return"], group["market_return"], group["excess_return"], group["median_excess_return"]
    right = "" if group["right"] is None else f"{group['right']} of {group['compared']}"
    return [group["stance"], str(group["calls"]), str(group["tickers"]), *map(_percent, returns), right]
