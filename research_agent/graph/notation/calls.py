"""Calls the functions of a custom graph, so that any error ends the run with a message that names it."""

import asyncio
import inspect
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from langgraph import constants
from langgraph.errors import GraphBubbleUp
from langgraph.runtime import Runtime
from langgraph.types import Send

from research_agent.domain.text import clean, listed
from research_agent.errors import ResearchError, UnknownTicker
from research_agent.graph.context import Context
from research_agent.graph.notation.additions import known_in
from research_agent.graph.notation.builtin import Function
from research_agent.graph.notation.fields import Fields
from research_agent.graph.notation.helper_nodes import idle
from research_agent.graph.notation.loading import describe_error
from research_agent.graph.notation.spec import END, FanOut, Route
from research_agent.graph.notation.updates import checked_update, from_worker, without_unchanged
from research_agent.graph.state import Update
from research_agent.graph.wiring import detail_of, traced

# For each built-in function, a field that it reads and the node that writes it.
_NEEDS = {
    "fetch_financials": ("identity", "validate_ticker"),
    "read": ("processed_sources", "fetch_source"),
    "check_data_quality": ("processed_sources", "fetch_source"),
    **dict.fromkeys(
        ("route_gaps", "search_web", "analyze_sentiment", "value_company", "synthesize_memo"),
        ("as_of", "check_data_quality"),
    ),
}


@dataclass(frozen=True)
class Calls:
    """The parameters are typed Any, since LangGraph would take a state class for the input's schema."""

    builtin: Mapping[str, Any]  # nodes, which also take the runtime, and routers
    own: Mapping[str, Function]
    file: str
    fields: Fields

    def node(self, name: str) -> Any:
        def run(state: Any, runtime: Runtime[Context]) -> Any:
            self._require_inputs(name, state)
            if name not in self.own:
                return self.builtin[name](state, runtime)
            # A copy, so that a change in place cannot pass by the checks.
            result = without_unchanged(self._call_own(name, deepcopy(state)), state)
            return checked_update(name, result, self.fields, known_in(state))

        return traced(name, run, lambda _: "")

    def after_reading(self, name: str) -> Any:
        """The node, with the built-in `read` before it in the same step, so that no other branch falls out of step."""
        reading, node = traced("read", self.builtin["read"]), self.node(name)

        def run(state: Any, runtime: Runtime[Context]) -> Any:
            self._require_inputs(name, state)
            was_read = reading(state, runtime)
            update = node(state | was_read | {"steps": state["steps"]}, runtime)
            return was_read | update | {"steps": [*was_read["steps"], *update["steps"]]}

        return run

    def worker(self, link: FanOut) -> Any:
        name = link.worker

        def run(task: Any, runtime: Runtime[Context]) -> Any:
            if name not in self.own:
                return self.builtin[name](task["element"], runtime)
            result = from_worker(self._call_own(name, deepcopy(task["element"])), link.results, self.fields)
            return checked_update(name, result, self.fields, task["known"])

        return traced(name, run, lambda task: task["detail"])

    def fan_out(self, link: FanOut) -> Function:
        def send(state: Any) -> list[Send] | str:
            elements, known = state.get(link.over), known_in(state)
            if not isinstance(elements, list | tuple | None):
                raise ResearchError(f"{link.worker} needs a list in {link.over}, not a {type(elements).__name__}.")
            return [
                Send(link.worker, {"element": element, "known": known, "detail": _label(element, number)})
                for number, element in enumerate(elements or (), start=1)
            ] or idle(link.worker)

        return send

    def router(self, route: Route) -> Function:
        name = route.router

        def choose(state: Any) -> list[str]:
            if name != "route_ticker" or name in self.own:
                self._require_inputs(name, state)
            choice = self._call_own(name, deepcopy(state)) if name in self.own else self.builtin[name](state)
            chosen: list[Any] = choice if isinstance(choice, list) and choice else [choice]
            chosen = [END if target == constants.END else target for target in chosen]
            if any(target not in route.targets for target in chosen):
                declared = f"line {route.line} of the graph allows only {listed(route.targets, 'or')}"
                raise ResearchError(f"The router {name} returned {clean(repr(choice), 80)}, but {declared}.")
            return chosen

        return choose

    def _require_inputs(self, name: str, state: Update) -> None:
        if refusal := state.get("unknown"):  # the graph need not have a router that stops for this
            raise UnknownTicker(refusal)
        if name in _NEEDS and name not in self.own and not state.get(_NEEDS[name][0]):
            earlier = _NEEDS[name][1]
            raise ResearchError(f"{name} ran before {earlier}, whose results it needs. Put it later in the graph.")

    def _call_own(self, name: str, argument: object) -> object:
        try:
            result = self.own[name](argument)
            return asyncio.run(result) if inspect.iscoroutine(result) else result
        except GraphBubbleUp:  # an interrupt
            raise
        except (Exception, SystemExit) as error:  # an OSError too, which would pass for a fault of the store
            raise ResearchError(f"{name} failed in {describe_error(self.file, error)}") from error


def _label(element: object, number: int) -> str:
    return (clean(element, 40) if isinstance(element, str) else detail_of(element)) or f"#{number}"
