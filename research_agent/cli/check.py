from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from research_agent.cli import flags
from research_agent.cli.output import emit, printable, say
from research_agent.domain.text import counted
from research_agent.errors import BadInput


def check(
    folders: Annotated[list[Path], Argument(metavar="DIR", help="Cases, or folders that hold cases.")],
    update: Annotated[bool, Option("--update", help="Accept the differences as the new expectation.")] = False,
    nodes: flags.Nodes = None,
) -> None:
    """Replay cases offline on today's code, and show what differs."""
    from research_agent.runs.custom import nodes_from
    from research_agent.runs.regression import check_case, find_cases

    cases, differing, unreadable = find_cases(folders), 0, 0
    code = nodes_from(nodes)
    for case in cases:
        try:
            result = check_case(case, update=update, nodes=code)
        except BadInput as error:
            say(f"Error: {error}", "red")
            unreadable += 1
            continue
        word = "updated" if result.updated else "DIFFERS" if result.differences else "same"
        emit(printable("\n".join([f"{word}: {case}", *result.differences])) + "\n")
        if word == "DIFFERS":
            differing += 1
    advice = ""
    if differing:
        advice = " Record those again." if update else " Accept the differences with --update."
    skipped = f", {unreadable} unreadable" if unreadable else ""
    say(f"{counted(len(cases), 'case')}, {differing} with differences{skipped}.{advice}")
    raise Exit(BadInput.exit_status if unreadable else 1 if differing else 0)
