from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from research_agent.cli.output import emit


class Form(StrEnum):
    spec = "spec"
    mermaid = "mermaid"
    python = "python"


def graph(
    file: Annotated[Path | None, Argument(metavar="FILE", help="A graph as text. Default: the built-in one.")] = None,
    form: Annotated[Form, Option("--format", help="The notation, a diagram, or a LangGraph module.")] = Form.spec,
) -> None:
    """Check a graph's structure, and print it."""
    from research_agent.graph.notation.mermaid import to_mermaid
    from research_agent.graph.notation.parser import errors_from, parse, read_text
    from research_agent.graph.notation.skeleton import to_python
    from research_agent.graph.notation.spec import to_text

    if file:
        with errors_from(file):
            spec = parse(read_text(file))
    else:
        from research_agent.graph.notation.builtin import builtin_spec

        spec = builtin_spec()
    emit({Form.spec: to_text, Form.mermaid: to_mermaid, Form.python: to_python}[form](spec))
