"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from research_agent.domain.assumptions import ASSUMPTIONS
from research_agent.render import Format

FORMAT_HELP = "Default: by the -o suffix, styled on a terminal, else md."
Style = Annotated[Format | None, Option("--format", help=FORMAT_HELP)]
Output = Annotated[Path | None, Option("--output", "-o", metavar="FILE", help="Write to this file.")]
Trace = Annotated[bool, Option("--trace", help="Print the path, visits, times, tokens and cost.")]
Quiet = Annotated[bool, Option("--quiet", "-q", help="Show no progress.")]
Model = Annotated[str | None, Option("--model", metavar="NAME|none", help="The model that writes the argument.")]
MaxCost = Annotated[
    float | None, Option("--max-cost", metavar="USD", help="Cap on a memo's model cost. Default: 0.10.")
]
Assume = Annotated[
    list[str] | None,
    Option("--assume", metavar="KEY=VALUE", help=f"As in growth=8%. Keys: {', '.join(ASSUMPTIONS)}."),
]
Documents = Annotated[
    list[Path] | None,
    Option("--doc", metavar="PATH", help="A report or a call to read too: PDF, HTML, text, Markdown, or a folder."),
]
Graph = Annotated[Path | None, Option("--graph", metavar="FILE", help="Run this graph, not the built-in one.")]
Nodes = Annotated[
    Path | None, Option("--nodes", metavar="FILE.py", help="Run this file for your own nodes, routers and workers.")
]
Set = Annotated[
    list[str] | None, Option("--set", metavar="FACT=VALUE", help="Your own figure, as in revenue_growth=0.12.")
]


class ListFormat(StrEnum):
    table = "table"
    json = "json"


ListFormatOption = Annotated[ListFormat, Option("--format")]
