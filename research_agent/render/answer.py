"""An answer in each format."""

from typing import TYPE_CHECKING

from research_agent.domain.answer import Answer
from research_agent.domain.text import counted
from research_agent.render.markdown import document
from research_agent.writing.answers.sections import sections_of

if TYPE_CHECKING:
    from rich.console import RenderableType


def to_markdown(answer: Answer) -> str:
    return document(answer["question"], answer["subject"], sections_of(answer), _footer(answer))


def to_terminal(answer: Answer) -> "RenderableType":
    """Without the question, which the user has just typed."""
    from rich.console import Group
    from rich.text import Text

    from research_agent.render.terminal import styled_sections

    return Group(*styled_sections(sections_of(answer)), "", Text(_footer(answer), "dim italic"))


def _footer(answer: Answer) -> str:
    usage, run = answer["usage"], f", on run {answer['run_id']}" if answer["run_id"] else ""
    cost = f", ${usage['cost_usd']:.4f}" if usage["cost_usd"] else ""
    calls = f" {counted(usage['model_calls'], 'call')} to a model{cost}." if usage["model_calls"] else ""
    writer = calls if answer["model"] else " No model was used, so this is the evidence alone."
    return f"Conversation {answer['conversation_id']}{run}.{writer}"
