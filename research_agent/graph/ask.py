"""The graph that answers one question of a conversation.

search_evidence -> write_answer -> [asked for more, once] -> search_evidence -> write_answer
                -> check_answer -> second_reading -> [any failed, once] -> repair -> check_answer -> ... -> conclude

Code does all the routing. With no model, or no call or money left, a step is passed over.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from operator import add
from typing import TYPE_CHECKING, Annotated, Any, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from typing_extensions import TypedDict

from research_agent.documents.query import in_context
from research_agent.domain.answer import Answer
from research_agent.domain.options import ModelChoice
from research_agent.domain.records import Step
from research_agent.domain.text import clean
from research_agent.domain.usage import total_usage
from research_agent.graph.state import Update
from research_agent.graph.wiring import add_nodes
from research_agent.sources.llm.calls import ModelAnswer, ModelQuestion
from research_agent.writing import allowance
from research_agent.writing.answers.assembly import assembled
from research_agent.writing.answers.draft import Draft, Drafts
from research_agent.writing.answers.shelf import Shelf
from research_agent.writing.claims import DraftClaim
from research_agent.writing.drafts import judged
from research_agent.writing.messages import Prompt
from research_agent.writing.replies import ANSWER, FIGURES, MOST_SEARCHES, SEARCHES

if TYPE_CHECKING:
    from research_agent.writing.answers.prompts import AnswerPrompts

MOST_CALLS = 5
_ANSWERING, _REPAIRING = 0.45, 0.5  # of the money that is left
_LONGEST_SEARCH = 200  # characters


@dataclass(frozen=True)
class Desk:
    """The runtime context. None of it is checkpointed."""

    conversation_id: str
    shelf: Shelf
    call: Callable[[ModelQuestion], ModelAnswer]

    @cached_property
    def drafts(self) -> Drafts:
        return Drafts(self.shelf)


class AskState(TypedDict, total=False):
    history: Annotated[list[Answer], add]  # the conversation so far

    question: str
    number: int  # of the question, among all that were put
    model: dict[str, Any] | None  # a ModelChoice
    money: float  # that all its calls may cost

    searched: list[str]
    replies: list[ModelAnswer]
    drafted: dict[str, list[Any]]  # the reply that the claims are from
    claims: list[DraftClaim]
    kept: dict[str, Any]  # `drafted` and `claims` from before a repair
    steps: list[Step]


def new_question(question: str, number: int, model: dict[str, Any] | None, money: float) -> AskState:
    """The graph's input. It clears what the question before left."""
    cleared = AskState(searched=[], replies=[], drafted={}, claims=[], kept={})
    return cleared | {"question": question, "number": number, "model": model, "money": money}


def search_evidence(state: AskState, runtime: Runtime[Desk]) -> Update:
    """Notes what to search for. The passages are found again where they are needed, and stay out of the state."""
    if state["searched"]:
        asked = (clean(query, _LONGEST_SEARCH) for query in state["drafted"][SEARCHES][:MOST_SEARCHES])
        return {"searched": list(dict.fromkeys([*state["searched"], *filter(None, asked)]))}
    before = next((answer["searched"][0] for answer in reversed(state.get("history", []))), "")
    return {"searched": [in_context(state["question"], before)]}


def route_search(state: AskState) -> Literal["write_answer", "check_answer", "conclude"]:
    if state["model"] and _share(state, _ANSWERING):
        return "write_answer"
    return "check_answer" if state["drafted"] else "conclude"


def write_answer(state: AskState, runtime: Runtime[Desk]) -> Update:
    share, is_first = _share(state, _ANSWERING), not state["replies"]
    assert share  # the router saw to that
    prompt = _prompts(state, runtime, share).answer(state["searched"], may_search=is_first)
    reply = _call(state, runtime, "answer" if is_first else "answer-again", share, prompt)
    return {"replies": [*state["replies"], reply], "drafted": reply["lists"] or state["drafted"]}


def route_answer(state: AskState) -> Literal["search_evidence", "check_answer"]:
    return "search_evidence" if len(state["replies"]) == 1 and state["drafted"].get(SEARCHES) else "check_answer"


def check_answer(state: AskState, runtime: Runtime[Desk]) -> Update:
    return {"claims": _draft(state, runtime, state["drafted"]).claims}


def second_reading(state: AskState, runtime: Runtime[Desk]) -> Update:
    share = allowance.allowance_for(_model(state), _money_left(state))
    if not share or not _calls_left(state) or all(claim["status"] != "unread" for claim in state["claims"]):
        return {}
    prompt = _prompts(state, runtime, share).second_reading(_draft(state, runtime, state["drafted"]))
    if not prompt["claims"]:
        return {}
    reply = _call(state, runtime, "second-reading-of-repair" if state["kept"] else "second-reading", share, prompt)
    claims = state["claims"] if reply["trouble"] else judged(state["claims"], reply["claims"], reply["lists"])
    return {"replies": [*state["replies"], reply], "claims": claims}


def route_claims(state: AskState) -> Literal["repair", "conclude"]:
    """A repair is of use only if a second reading can follow."""
    is_possible = not state["kept"] and _calls_left(state) >= 2 and not state["replies"][-1]["trouble"]
    has_failed = any(claim["status"] == "failed" for claim in state["claims"])
    return "repair" if has_failed and is_possible and _share(state, _REPAIRING) else "conclude"


def repair(state: AskState, runtime: Runtime[Desk]) -> Update:
    share, drafted, claims = _share(state, _REPAIRING), state["drafted"], state["claims"]
    assert share
    problems = [f"“{clean(claim['text'], 60)}”: {claim['problem']}" for claim in claims if claim["status"] == "failed"]
    cited = [*(item["passage"] for item in drafted[FIGURES]), *(name for claim in claims for name in claim["cites"])]
    prompt = _prompts(state, runtime, share).repair(state["searched"], drafted, problems, cited)
    reply = _call(state, runtime, "repair", share, prompt)
    # One that changes nothing gets no second chance.
    is_new = any(items != drafted[key] for key, items in reply["lists"].items())
    kept = {"drafted": drafted, "claims": claims}
    return {"replies": [*state["replies"], reply], "drafted": reply["lists"] if is_new else {}, "kept": kept}


def conclude(state: AskState, runtime: Runtime[Desk]) -> Update:
    """Of a draft and its repair, the one with more supported claims."""
    versions = [{"drafted": state["drafted"], "claims": state["claims"]}, *filter(None, [state["kept"]])]
    best: Any = max(versions, key=_merit)
    draft = Draft(best["claims"], _draft(state, runtime, best["drafted"]).sheet) if best["claims"] else None
    model, trouble = (_model(state).name, _trouble(state)) if state["model"] else (None, "")
    shelf, is_first = runtime.context.shelf, not state.get("history")
    answer = assembled(state["question"], state["searched"], shelf, draft, model, trouble, is_first=is_first)
    usage = total_usage(answer["usage"], *(reply["usage"] for reply in state["replies"]))
    return {"history": [answer | {"conversation_id": runtime.context.conversation_id, "usage": usage}]}


def _merit(version: dict[str, Any]) -> tuple[int, bool]:
    return sum(claim["status"] == "supported" for claim in version["claims"]), bool(version["claims"])


def _trouble(state: AskState) -> str:
    """Why the model did not finish, as a sentence."""
    troubles = [reply["trouble"] for reply in state["replies"] if reply["trouble"]]
    is_unsearched = bool(state["drafted"].get(SEARCHES)) and not state["drafted"][ANSWER]
    if troubles or not state["replies"] or is_unsearched:
        return f"A call to {_model(state).name} {next(iter(troubles), allowance.OVER_THE_CAP)}."
    if any(claim["status"] == "unread" for claim in state["claims"]):
        return "A claim had no room for its second reading: raise --max-cost or RESEARCH_AGENT_PROMPT_TOKENS."
    return ""


def _model(state: AskState) -> ModelChoice:
    return ModelChoice.model_validate(state["model"])


def _money_left(state: AskState) -> float:
    return state["money"] - sum(reply["charged"] for reply in state["replies"])


def _calls_left(state: AskState) -> int:
    is_broke = any(reply["is_out_of_credit"] for reply in state["replies"])
    return 0 if is_broke else MOST_CALLS - sum(reply["calls"] for reply in state["replies"])


def _share(state: AskState, share: float) -> allowance.Allowance | None:
    return allowance.allowance_for(_model(state), allowance.for_writing(_model(state), _money_left(state), share))


def _draft(state: AskState, runtime: Runtime[Desk], reply: dict[str, list[Any]]) -> Draft:
    return runtime.context.drafts.of(reply, state["searched"][0])


def _prompts(state: AskState, runtime: Runtime[Desk], share: allowance.Allowance) -> "AnswerPrompts":
    from research_agent.writing.answers.prompts import AnswerPrompts

    return AnswerPrompts(runtime.context.shelf, state["question"], state.get("history", []), share["prompt_tokens"])


def _call(
    state: AskState, runtime: Runtime[Desk], name: str, share: allowance.Allowance, prompt: Prompt
) -> ModelAnswer:
    question = ModelQuestion(
        name=name,
        suffix=f"-{state['number']}",
        symbol="",
        topic="",
        model=_model(state).model_dump(),
        habits=next((reply["habits"] for reply in state["replies"] if not reply["trouble"]), None),
        allowance=share,
        prompt=prompt,
    )
    return runtime.context.call(question)


def build_ask() -> StateGraph[AskState, Any, AskState, AskState]:
    graph: StateGraph[AskState, Any, AskState, AskState] = StateGraph(AskState)
    add_nodes(graph, (search_evidence, write_answer, check_answer, second_reading, repair, conclude))
    graph.add_edge(START, "search_evidence")
    graph.add_conditional_edges("search_evidence", route_search)
    graph.add_conditional_edges("write_answer", route_answer)
    graph.add_edge("check_answer", "second_reading")
    graph.add_conditional_edges("second_reading", route_claims)
    graph.add_edge("repair", "check_answer")
    graph.add_edge("conclude", END)
    return graph
