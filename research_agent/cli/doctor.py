import typer

from research_agent.cli.output import emit
from research_agent.domain.text import clean


def doctor() -> None:
    """Check the settings and each service, and say what to mend."""
    from research_agent.cli.health import run_checks

    failed = False
    for status, name, text in run_checks():
        emit(f"{status:<5} {name}: {clean(text)}\n")
        failed |= status == "FAIL"
    raise typer.Exit(1 if failed else 0)
