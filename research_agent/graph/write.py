"""The subgraph in which a model reads and writes, and code checks every claim.

plan -> read_topic (one Send a topic) -> search_passages -> [asked for more, once] -> read_topic
     -> write_thesis -> check_claims -> second_reading (one Send a pack) -> take_verdicts
     -> [any failed, once] -> repair -> check_claims -> ... -> assemble

Code does all the routing. A step that has no call or no money left gets no question, and is passed over.
"""

from operator import add
from typing import TYPE_CHECKING, Annotated, Any, Literal

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from typing_extensions import TypedDict

from research_agent.domain.document import Document
from research_agent.domain.memo import Writer
from research_agent.domain.options import ModelChoice
from research_agent.domain.passage import ChosenPassage
from research_agent.domain.records import Step
from research_agent.domain.timeliness import Timeline
from research_agent.graph.context import Context
from research_agent.graph.state import Update
from research_agent.graph.wiring import EachElement, add_nodes, fan_out
from research_agent.sources.llm.calls import ModelAnswer, ModelQuestion
from research_agent.writing import allowance
from research_agent.writing.claims import Dossier, DraftClaim
from research_agent.writing.messages import Prompt
from research_agent.writing.parts import THESIS

if TYPE_CHECKING:
    from research_agent.writing.prompts import Prompts

MOST_STEPS = 20  # the longest path has 14
_ROOM_TO_SEARCH = 8000  # tokens; with smaller prompts, the calls are needed for the second reading


class WriteState(TypedDict, total=False):
    dossier: Dossier
    documents: list[Document]
    timeline: dict[str, str]
    model: dict[str, Any]  # a ModelChoice
    money: float  # that all its calls may cost
    suffix: str

    questions: list[ModelQuestion]  # for the next step
    answers: Annotated[list[ModelAnswer], add]
    found: list[ChosenPassage]  # by the readers' searches
    claims: list[DraftClaim]
    writer: Writer
    steps: Annotated[list[Step], add]


def plan(state: WriteState, runtime: Runtime[Context]) -> Update:
    readers = [author for author in state["dossier"]["outlines"] if author != THESIS]
    shares = allowance.shared_among(_model(state), _for_writing(state, allowance.READING), len(readers))
    questions = [
        _question(
            state, f"read-{topic}", topic, share, _prompts(state, share).reader(topic, may_search=_is_roomy(share))
        )
        for topic, share in zip(readers, shares, strict=False)
    ]
    return {"questions": questions}


def read_topic(question: ModelQuestion, runtime: Runtime[Context]) -> Update:
    return {"answers": [_answer(question, runtime)]}


def search_passages(state: WriteState, runtime: Runtime[Context]) -> Update:
    """Takes in the readers' drafts, and runs their queries. A reader's second reply has no place for more."""
    from research_agent.writing.drafts import readers_drafts, with_found
    from research_agent.writing.replies import SEARCHES

    answers, dossier = state.get("answers", []), state["dossier"]
    claims = readers_drafts(answer["lists"] for answer in answers)
    last = {answer["topic"]: answer for answer in answers}
    asked = {topic: queries for topic, answer in last.items() if (queries := answer["lists"].get(SEARCHES))}
    if not asked or "found" in state or _must_stop(state):
        return {"claims": claims, "questions": []}
    library = runtime.context.library(dossier["identity"]["symbol"])
    dossier, found, ids = with_found(dossier, asked, library, state["documents"], Timeline(**state["timeline"]))
    state = state | {"dossier": dossier}
    shares = allowance.shared_among(_model(state), _for_writing(state, allowance.MORE_READING), len(ids))
    questions = [
        _question(
            state, f"read-{topic}-more", topic, share, _prompts(state, share).reader_again(topic, claims, ids[topic])
        )
        for topic, share in zip(ids, shares, strict=False)
        if _is_roomy(share)
    ]
    return {"claims": claims, "dossier": dossier, "found": found, "questions": questions}


def write_thesis(state: WriteState, runtime: Runtime[Context]) -> Update:
    from research_agent.writing.drafts import drafts_in

    share = allowance.allowance_for(_model(state), _for_writing(state, allowance.THESIS_WRITING))
    if not share or _must_stop(state) or THESIS not in state["dossier"]["outlines"]:
        return {}
    answer = _answer(_question(state, THESIS, THESIS, share, _prompts(state, share).thesis(state["claims"])), runtime)
    return {"answers": [answer], "claims": state["claims"] + drafts_in(answer["lists"])}


def check_claims(state: WriteState, runtime: Runtime[Context]) -> Update:
    """Code's rules. What keeps them goes to a second reading, in as few calls as hold it."""
    from research_agent.documents.ranker import fitted_ranker
    from research_agent.writing.check import Rules
    from research_agent.writing.drafts import screened

    library = runtime.context.library(state["dossier"]["identity"]["symbol"])
    texts = (passage["text"] for document in state["documents"] for passage in library.passages(document))
    claims = state["claims"] and screened(
        state["claims"], Rules.of(state["dossier"], [*texts, " ".join(fitted_ranker().ordinary_words)])
    )
    questions: list[ModelQuestion] = []
    for count in range(1, 1 + (0 if _must_stop(state) else _calls_left(state))):
        if not (share := allowance.allowance_for(_model(state), _money_left(state) / count)):
            break
        packs = _prompts(state, share).second_readings(claims)
        name = "second-reading-of-repairs" if _is_repaired(state) else "second-reading"
        if sum(len(pack["claims"]) for pack in packs[:count]) > sum(
            len(question["prompt"]["claims"]) for question in questions
        ):
            questions = [
                _question(state, f"{name}-{number}", "", share, pack) for number, pack in enumerate(packs[:count], 1)
            ]
        if len(packs) <= count:
            break
    return {"claims": claims, "questions": questions}


def second_reading(question: ModelQuestion, runtime: Runtime[Context]) -> Update:
    return {"answers": [_answer(question, runtime)]}


def take_verdicts(state: WriteState, runtime: Runtime[Context]) -> Update:
    from research_agent.writing.drafts import judged

    claims, asked = state["claims"], {question["name"] for question in state["questions"]}
    for answer in state.get("answers", []):
        if answer["name"] in asked and not answer["trouble"]:
            claims = judged(claims, answer["claims"], answer["lists"])
    return {"claims": claims}


def route_claims(state: WriteState) -> Literal["repair", "assemble"]:
    """A repair is of use only if a second reading can follow, and the first one worked."""
    statuses = {claim["status"] for claim in state["claims"]}
    is_reading_broken = "unread" in statuses and "supported" not in statuses
    is_possible = not (_is_repaired(state) or _must_stop(state) or is_reading_broken) and _calls_left(state) >= 2
    return "repair" if "failed" in statuses and is_possible and _repair_share(state) else "assemble"


def repair(state: WriteState, runtime: Runtime[Context]) -> Update:
    from research_agent.writing.drafts import repaired

    share = _repair_share(state)
    assert share  # the router saw to that
    answer = _answer(_question(state, "repair", "", share, _prompts(state, share).repair(state["claims"])), runtime)
    return {"answers": [answer], "claims": repaired(state["claims"], answer["claims"], answer["lists"])}


def assemble(state: WriteState, runtime: Runtime[Context]) -> Update:
    from research_agent.writing.drafts import authorship

    kept = [claim for claim in state["claims"] if claim["status"] == "supported"]
    troubles = [answer["trouble"] for answer in state.get("answers", []) if answer["trouble"]]
    writer = authorship(_model(state).name, state["claims"], troubles, is_capped=_is_capped(state))
    return {"claims": kept, "writer": writer}


def _model(state: WriteState) -> ModelChoice:
    return ModelChoice(**state["model"])


def _money_left(state: WriteState) -> float:
    return state["money"] - sum(answer["charged"] for answer in state.get("answers", []))


def _for_writing(state: WriteState, share: float) -> float:
    return allowance.for_writing(_model(state), _money_left(state), share)


def _calls_left(state: WriteState) -> int:
    return allowance.MOST_CALLS - len(state.get("answers", []))


def _repair_share(state: WriteState) -> allowance.Allowance | None:
    return allowance.allowance_for(_model(state), _for_writing(state, allowance.REPAIRING))


def _is_repaired(state: WriteState) -> bool:
    return any(answer["name"] == "repair" for answer in state.get("answers", []))


def _is_roomy(share: allowance.Allowance) -> bool:
    return share["prompt_tokens"] >= _ROOM_TO_SEARCH


def _is_capped(state: WriteState) -> bool:
    """Whether it was for want of money that a part went unwritten, or a claim unread."""
    asked = {answer["topic"] for answer in state.get("answers", [])}
    if not asked >= state["dossier"]["outlines"].keys():
        return not asked or not _must_stop(state)
    share = allowance.allowance_for(_model(state), _money_left(state))
    is_short = not share or share["prompt_tokens"] < _model(state).prompt_tokens
    return is_short and any(claim["status"] == "unread" for claim in state["claims"])


def _must_stop(state: WriteState) -> bool:
    """The account is empty, or no reader got an answer."""
    answers = state.get("answers", [])
    return any(answer["is_out_of_credit"] for answer in answers) or all(answer["trouble"] for answer in answers)


def _prompts(state: WriteState, share: allowance.Allowance) -> "Prompts":
    from research_agent.writing.prompts import Prompts

    return Prompts(state["dossier"], share["prompt_tokens"], share["reply_tokens"])


def _question(state: WriteState, name: str, topic: str, share: allowance.Allowance, prompt: Prompt) -> ModelQuestion:
    return ModelQuestion(
        name=name,
        suffix=state["suffix"],
        symbol=state["dossier"]["identity"]["symbol"],
        topic=topic,
        model=state["model"],
        habits=next((answer["habits"] for answer in reversed(state.get("answers", [])) if not answer["trouble"]), None),
        allowance=share,
        prompt=prompt,
    )


def _answer(question: ModelQuestion, runtime: Runtime[Context]) -> ModelAnswer:
    from research_agent.sources.llm.model import ModelCall  # it takes longer to import than a brief takes to write

    run = runtime.context
    return ModelCall(question, run.recorder, run.settings, run.budget, run.earmark).answer()


def _build() -> StateGraph[WriteState, Any, WriteState, WriteState]:
    graph: StateGraph[WriteState, Any, WriteState, WriteState] = StateGraph(WriteState)
    add_nodes(graph, (plan, read_topic, search_passages, write_thesis))
    add_nodes(graph, (check_claims, second_reading, take_verdicts, repair, assemble))
    graph.add_edge(START, "plan")
    fan_out(graph, "plan", "read_topic", "questions", then="search_passages")
    read_more = EachElement("read_topic", "questions", then="write_thesis")
    graph.add_conditional_edges("search_passages", read_more, ["read_topic", "write_thesis"])
    graph.add_edge("write_thesis", "check_claims")
    fan_out(graph, "check_claims", "second_reading", "questions", then="take_verdicts")
    graph.add_conditional_edges("take_verdicts", route_claims)
    graph.add_edge("repair", "check_claims")
    graph.add_edge("assemble", END)
    return graph


WRITE = _build().compile(name="write")
