"""The runtime context of the nodes: clients, settings and budget. None of it is checkpointed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from types import ModuleType

from langgraph.runtime import get_runtime

from research_agent.domain.memo import MemoSummary
from research_agent.domain.options import Budget
from research_agent.graph.last_measure import LastMeasure
from research_agent.sources.clients import Clients


@dataclass
class Context(Clients):
    last_memo: Callable[[str, str], MemoSummary | None] = lambda symbol, as_of: None
    budget: Budget | None = None
    nodes: ModuleType | None = None  # the user's --nodes file
    releases: list[str] = field(default_factory=list)  # for the memo; none is known outside a run
    last_measure: LastMeasure = field(default_factory=LastMeasure)


def context() -> Context:
    given = get_runtime().context
    return given if isinstance(given, Context) else Context()
