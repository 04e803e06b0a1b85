"""The library's functions. They import on use, so that the command line starts quickly."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from os import PathLike
from pathlib import Path
from queue import SimpleQueue
from threading import Event
from typing import TYPE_CHECKING, Any, Literal, TypedDict, Unpack, overload

from research_agent.domain.answer import Answer
from research_agent.domain.comparison import Comparison
from research_agent.domain.memo import Memo
from research_agent.errors import BadInput, ResearchError
from research_agent.runs.run import Progress

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver
    from langgraph.graph.state import CompiledStateGraph

    from research_agent.runs.commands import Runs

Folder = str | PathLike[str]


class _MemoOptions(TypedDict, total=False):
    model: str | None
    max_cost: float | None
    as_of: str | None
    peers: str | Sequence[str] | None
    assume: Mapping[str, float | str]
    view: str | PathLike[str] | Mapping[str, Any] | None
    documents: Folder | Sequence[Folder]
    record: Folder | None


def write_memo(
    ticker: str, *, on_progress: Callable[[Progress], None] | None = None, **options: Unpack[_MemoOptions]
) -> Memo:
    """Does what `research-agent memo` does, with the same settings and options, and keeps the run."""
    from research_agent.domain.options import choose_options
    from research_agent.runs.views import with_view

    runs, record, view = open_runs(), options.pop("record", None), options.pop("view", None)
    documents = _as_list(options.pop("documents", ()))
    chosen, folder = with_view(choose_options(runs.settings, **options), view), Path(record) if record else None
    outcome = runs.write(ticker, chosen, lambda: nullcontext(on_progress), record=folder, documents=documents)
    return outcome.memo_or_error()


def write_earnings_note(
    ticker: str, *, on_progress: Callable[[Progress], None] | None = None, **options: Unpack[_MemoOptions]
) -> Memo:
    """Does what `research-agent earnings` does. The note is a memo with other sections, and is rendered like one."""
    given: Any = {**options, "is_note": True}
    return write_memo(ticker, on_progress=on_progress, **given)


def stream_memo(ticker: str, **options: Unpack[_MemoOptions]) -> Iterator[Progress | Memo]:
    """Yields a `Progress` as each node starts and finishes, and last the memo. Closing it stops the run."""
    events: SimpleQueue[Progress | None] = SimpleQueue()
    closed = Event()

    def report(event: Progress) -> None:
        if closed.is_set():
            raise ResearchError("The program that was streaming it stopped.")
        events.put(event)

    with ThreadPoolExecutor(1) as pool:
        memo = pool.submit(lambda: write_memo(ticker, on_progress=report, **options))
        memo.add_done_callback(lambda _: events.put(None))
        try:
            yield from iter(events.get, None)
        finally:
            closed.set()
    yield memo.result()


def ask(
    subject: Folder,
    question: str,
    *,
    documents: Folder | Sequence[Folder] = (),
    model: str | None = None,
    max_cost: float | None = None,
    new: bool = False,
    on_progress: Callable[[Progress], None] | None = None,
) -> Answer:
    """Does what `research-agent ask` does, and gives its JSON. A `Path` is always a file or a folder."""
    from research_agent.domain.options import choose_options
    from research_agent.runs.conversations.conversation import checked_question
    from research_agent.runs.conversations.opening import conversation_about

    runs, question = open_runs(), checked_question(question)
    options = choose_options(runs.settings, model, max_cost=max_cost)
    with conversation_about(subject, _as_list(documents), runs, on_progress, is_new=new) as conversation:
        return conversation.ask(question, options, on_progress)


def _as_list(paths: Folder | Sequence[Folder]) -> Sequence[Folder]:
    return [paths] if isinstance(paths, str | PathLike) else paths


def compare(tickers: Sequence[str], *, on_progress: Callable[[Progress], None] | None = None) -> Comparison:
    """Does what `research-agent compare` does. A ticker that fails is listed under `failed`."""
    from research_agent.runs import compare as comparing

    return comparing.compare(tickers, open_runs(), on_progress)


def render_comparison(comparison: Comparison, format: Literal["md", "html", "json"] = "md") -> str:
    from research_agent.render import TEXT_FORMATS, Format
    from research_agent.render import comparison as rendering

    if format not in TEXT_FORMATS:
        raise BadInput(f"Unknown format {format!r}. Choose from: {', '.join(TEXT_FORMATS)}.")
    return rendering.render_comparison(comparison, Format(format)).decode()


def list_runs(*, ticker: str | None = None, status: str | None = None) -> Iterator[dict[str, str]]:
    """Stored runs, newest first, with the keys of `runs list --format json`."""
    return (run.summary() for run in open_runs().listed(ticker, status))


def load_memo(run_id: str) -> Memo:
    """A stored run's memo. A unique start of the id is enough."""
    return open_runs().memo(run_id)


def fork_run(
    run_id: str,
    *,
    at: str | None = None,
    overrides: Mapping[str, float | str] = {},
    assume: Mapping[str, float | str] = {},
    model: str | None = None,
    on_progress: Callable[[Progress], None] | None = None,
) -> Memo:
    """Does what `runs fork` does: a new run on a stored run's evidence. `overrides` is its --set."""
    return open_runs().fork(run_id, on_progress, at=at, overrides=overrides, assume=assume, model=model).memo_or_error()


def open_runs() -> "Runs":
    from research_agent.runs.commands import Runs

    return Runs()


def replay_memo(folder: Folder) -> Memo:
    """Runs a recording through today's code, offline. One from another release gives the memo that it holds."""
    from research_agent.runs.recordings import read_recording
    from research_agent.runs.replay import replay

    return replay(read_recording(Path(folder))).memo_or_error(is_stored=False)


@overload
def render_memo(memo: Memo, format: Literal["md", "html", "json"] = "md") -> str: ...
@overload
def render_memo(memo: Memo, format: Literal["xlsx"]) -> bytes: ...
def render_memo(memo: Memo, format: str = "md") -> str | bytes:
    """Text, or the bytes of a workbook."""
    from research_agent.render import TEXT_FORMATS, Format, render

    if format not in Format.__members__:
        raise BadInput(f"Unknown format {format!r}. Choose from: {', '.join(Format)}.")
    content = render(memo, Format(format))
    return content.decode() if format in TEXT_FORMATS else content


def check_case(folder: Folder) -> list[str]:
    """How a recording's replay differs from what was recorded; empty when it does not."""
    from research_agent.runs import regression

    return regression.check_case(Path(folder)).differences


def compile_graph(
    *, checkpointer: "BaseCheckpointSaver[Any] | None" = None
) -> "CompiledStateGraph[Any, Any, Any, Any]":
    """The graph itself: `{"ticker": …}` in, state with a `memo` out. It stores no run and no cassettes."""
    from research_agent.graph.context import Context
    from research_agent.graph.flow import build_graph

    return build_graph(Context).compile(checkpointer, name="research_agent")
