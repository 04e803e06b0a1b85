"""Investment memos in which code owns every number.

The names in `__all__` are the whole public API. Every submodule is private and may change in any release.
"""

from research_agent.api import (
    ask,
    check_case,
    compare,
    compile_graph,
    fork_run,
    list_runs,
    load_memo,
    render_comparison,
    render_memo,
    replay_memo,
    stream_memo,
    write_earnings_note,
    write_memo,
)
from research_agent.domain.answer import Answer
from research_agent.domain.memo import Memo
from research_agent.errors import BadInput, ResearchError, UnknownTicker
from research_agent.runs.run import Progress

__all__ = [
    "Answer",
    "BadInput",
    "Memo",
    "Progress",
    "ResearchError",
    "UnknownTicker",
    "ask",
    "check_case",
    "compare",
    "compile_graph",
    "fork_run",
    "list_runs",
    "load_memo",
    "render_comparison",
    "render_memo",
    "replay_memo",
    "stream_memo",
    "write_earnings_note",
    "write_memo",
]
