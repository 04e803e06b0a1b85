"""A conversation in the store. It is a row of the index, with cassettes and checkpoints as a run has."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from langchain_core.runnables import RunnableConfig

from research_agent.documents.index import query_words
from research_agent.domain.answer import LONGEST_QUESTION, Answer
from research_agent.domain.options import Options
from research_agent.domain.text import clean
from research_agent.errors import BadInput
from research_agent.graph.ask import Desk, build_ask, new_question
from research_agent.recording.recorder import Recorder
from research_agent.runs.checkpoints import Saver, thread
from research_agent.runs.run import Progress, Run, Watcher
from research_agent.runs.store import Store
from research_agent.settings import Settings
from research_agent.sources.llm.calls import ModelAnswer, ModelQuestion
from research_agent.sources.llm.earmark import Earmark
from research_agent.writing.answers.shelf import Shelf

Turn = dict[str, Any]  # the arguments of `new_question`


def checked_question(typed: str) -> str:
    if len(typed := typed.strip()) > LONGEST_QUESTION:
        raise BadInput(f"The question has {len(typed):,} characters, and the limit is {LONGEST_QUESTION:,}.")
    try:
        query_words(question := clean(typed, LONGEST_QUESTION))
    except BadInput:
        raise BadInput("The question holds no word.") from None
    return question


@dataclass(frozen=True)
class Conversation:
    """Whoever holds one holds its lock."""

    row: Run
    shelf: Shelf
    store: Store
    settings: Settings

    def ask(self, question: str, options: Options, watch: Watcher | None = None) -> Answer:
        request, name = self.row.request, self.row.run_id
        model = options.model.model_dump() if options.model else None
        # Numbered before it is put, so that one that is interrupted leaves no cassette for the next to play.
        request["put"] += 1
        self.store.save(self.row)
        turn = {"question": checked_question(question), "number": request["put"], "model": model}
        turn["money"] = options.max_cost
        recorder = Recorder(self.store.cassette_store(name), "live", self.settings.secrets())
        with self.store.checkpointer(name) as saver:
            answer = answered(
                turn, desk_for(name, self.shelf, recorder, self.settings), saver, head_of(self.row), watch
            )
            point = saver.get_tuple(thread(name))
        assert point
        request["turns"].append(turn)
        request["head"] = point.checkpoint["id"]
        self.store.note_cassettes(name)
        self.store.save(self.row)
        return answer


def head_of(row: Run) -> RunnableConfig:
    """After the last question that was answered. The steps of one that was interrupted are left behind."""
    config = thread(row.run_id)
    if head := row.request.get("head"):
        config["configurable"]["checkpoint_id"] = head
    return config


def desk_for(conversation_id: str, shelf: Shelf, recorder: Recorder, settings: Settings) -> Desk:
    return Desk(conversation_id, shelf, partial(_call, recorder, settings))


def answered(turn: Turn, desk: Desk, saver: Saver, config: RunnableConfig, watch: Watcher | None) -> Answer:
    graph = build_ask().compile(saver, name="ask")
    answer: Answer
    chunk: Any
    given: Any = {"context": desk, "stream_mode": ["custom", "updates"], "durability": "sync"}
    for mode, chunk in graph.stream(new_question(**turn), config, **given):
        update = next(iter(chunk.values())) if mode == "updates" else {"steps": [chunk]}
        if watch:
            watch(Progress("", **update["steps"][-1]))
        if "history" in update:
            [answer] = update["history"]
    return answer


def _call(recorder: Recorder, settings: Settings, question: ModelQuestion) -> ModelAnswer:
    from research_agent.sources.llm.model import ModelCall  # slow to import, and not needed without a model

    return ModelCall(question, recorder, settings, None, Earmark()).answer()
