"""The runtime context of the nodes: clients, settings and budget. None of it is checkpointed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from types import ModuleType
from typing import TYPE_CHECKING

from research_agent.domain.memo import MemoSummary
from research_agent.domain.options import Budget
from research_agent.sources.clients import Clients
from research_agent.sources.llm.earmark import Earmark

if TYPE_CHECKING:
    from research_agent.documents.library import Library


@dataclass
class Context(Clients):
    last_memo: Callable[[str, str], MemoSummary | None] = lambda symbol, as_of: None
    budget: Budget | None = None
    nodes: ModuleType | None = None  # the user's --nodes file
    releases: list[str] = field(default_factory=list)  # for the memo; none is known outside a run
    earmark: Earmark = field(default_factory=Earmark, init=False)
    _library: "Library | None" = field(default=None, init=False)

    def library(self, symbol: str) -> "Library":
        """Over the documents in the run's store."""
        from research_agent.documents.library import Library

        self._library = self._library or Library(partial(self.document, symbol))
        return self._library
