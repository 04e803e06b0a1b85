"""Runs a recording through today's code, offline. Nothing is stored."""

from dataclasses import replace
from types import ModuleType

from langgraph.checkpoint.memory import InMemorySaver
from langsmith import tracing_context

from research_agent.context import Context
from research_agent.errors import BadInput
from research_agent.recording.recorder import Recorder
from research_agent.runs.custom import checked_nodes
from research_agent.runs.engine import drive
from research_agent.runs.recordings import Recording
from research_agent.runs.run import Outcome, Watcher
from research_agent.runs.shelves import FolderShelf
from research_agent.settings import Settings


def replay(
    recording: Recording,
    watch: Watcher | None = None,
    recorder: Recorder | None = None,
    nodes: ModuleType | None = None,
) -> Outcome:
    context = Context(Settings.model_construct(), recorder or Recorder(FolderShelf(recording.folder), "replay"))
    try:
        context.nodes = checked_nodes(recording.run, nodes)
    except BadInput as error:
        raise BadInput(f"Cannot replay {recording.folder}. {error}") from None
    with tracing_context(enabled=False):  # LANGSMITH_TRACING would upload the run
        return drive(replace(recording.run), InMemorySaver(), context, watch)
