"""Finds what a user's words name, and takes up the conversation about it or begins one."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from os import PathLike
from pathlib import Path

from research_agent.domain.options import choose_options
from research_agent.domain.symbols import candidates, looks_like_path
from research_agent.errors import BadInput, MissingRecording, ResearchError, RunInUse
from research_agent.runs.commands import Runs
from research_agent.runs.conversations.conversation import Conversation
from research_agent.runs.conversations.subjects import Contents, read_subject, shelf_of, stored_subject
from research_agent.runs.fresh import fresh_run, is_plain
from research_agent.runs.run import RELEASE, Run, Watcher, new_run_id, now
from research_agent.sources.users_files import fingerprints, is_document_name, store_files

_PAUSE = timedelta(hours=1)  # after which a question begins a new conversation
_ID = re.compile(r"(?=.*[a-f])(?:[0-9a-f]{6,12}|(?=.*\d)[0-9a-f]{4,5})")  # no ticker looks like this
_DOCUMENTS = ("documents", "refused_documents")  # options that do not keep a run from answering for its ticker
_LATEST = 50  # conversations that are looked through

Place = str | PathLike[str]


def is_path(subject: Place) -> bool:
    """A folder that is named in capitals, as a ticker is, must be given as ./NVDA."""
    if not isinstance(subject, str) or is_document_name(subject) or subject.startswith((".", "~", os.sep)):
        return True
    if looks_like_path(subject):  # a mistyped one is not sent to Yahoo
        return True
    return os.path.exists(subject) and (not subject.isupper() or subject.endswith(os.sep))  # noqa: PTH110


def require_subject(subject: Place) -> None:
    if isinstance(subject, str) and (not subject.strip() or subject.endswith("?")):
        raise BadInput("Give the subject first: a ticker, a run's or a conversation's id, a file or a folder.")


def is_ticker(subject: Place) -> bool:
    return not (is_path(subject) or _ID.fullmatch(str(subject).strip()))


@contextmanager
def conversation_about(
    subject: Place, documents: Sequence[Place], runs: Runs, watch: Watcher | None, *, is_new: bool = False
) -> Iterator[Conversation]:
    require_subject(subject)
    store = runs.store
    files = [Path(place) for place in ([subject, *documents] if is_path(subject) else documents)]
    marks = fingerprints(files)
    run = None if is_path(subject) else _run_for(str(subject).strip(), runs, watch)
    with ExitStack() as held:
        if run and run.kind == "ask":
            if documents or is_new:
                raise BadInput(f"{run.run_id} is a conversation, which goes on as it began. Leave out --doc and --new.")
            held.enter_context(store.lock(run.run_id))
            row, contents = store.get(run.run_id), stored_subject(store.cassette_store(run.run_id))
        else:
            version = run and (run.run_id, run.request["options"].get("revision"))
            key = sha256(repr((RELEASE, version, marks)).encode()).hexdigest()
            earlier = [row for row in store.conversations(_LATEST) if row.request["key"] == key]
            kept = _kept_subject(earlier[0], runs) if earlier else None
            contents = kept or read_subject(run, files, store)
            taken_up = None if is_new or not kept else _taken_up(earlier[0], runs, held)
            row = taken_up or _begun(run, key, contents, runs, held)
        row.request["active_at"] = now()
        yield Conversation(row, shelf_of(contents), store, runs.settings)


def _run_for(typed: str, runs: Runs, watch: Watcher | None) -> Run:
    if not is_ticker(typed):
        run = runs.store.find(typed, or_conversation=True)
        if run.kind != "ask" and run.status != "done":
            raise ResearchError(f"Run {run.run_id} has no memo to ask about: its status is {run.status}.")
        return run
    if run_found := fresh_run(runs, typed, _DOCUMENTS) or _in_use(typed, runs):
        return run_found
    outcome = runs.write(typed, choose_options(runs.settings, "none"), lambda: nullcontext(watch))
    outcome.memo_or_error()
    return outcome.run


def _in_use(ticker: str, runs: Runs) -> Run | None:
    """The last question's run. If an incomplete one were fetched again, each question would begin anew."""
    for row in runs.store.conversations(_LATEST):
        if row.ticker in candidates(ticker) and _is_recent(row) and runs.store.has(row.parent):
            run = runs.store.get(row.parent)
            return run if is_plain(run, runs, _DOCUMENTS) else None
    return None


def _is_recent(row: Run) -> bool:
    return bool(row.request["active_at"] >= (datetime.now(UTC) - _PAUSE).isoformat())


def _kept_subject(row: Run, runs: Runs) -> Contents | None:
    with suppress(MissingRecording):  # it is read again
        return stored_subject(runs.store.cassette_store(row.run_id))
    return None


def _taken_up(row: Run, runs: Runs, held: ExitStack) -> Run | None:
    """Not in a shared store, where it may be another person's, nor one that another process is holding."""
    if runs.store.is_shared or not _is_recent(row):
        return None
    with suppress(RunInUse):
        held.enter_context(runs.store.lock(row.run_id, wait=0))
        return runs.store.get(row.run_id)
    return None


def _begun(run: Run | None, key: str, contents: Contents, runs: Runs, held: ExitStack) -> Run:
    ticker = run.ticker if run else "(files)"
    request = {"ticker": ticker, "options": {}, "key": key, "active_at": now(), "put": 0, "turns": []}
    row = Run(new_run_id(), ticker, now(), request, status="done", kind="ask", parent=run.run_id if run else "")
    held.enter_context(runs.store.lock(row.run_id))
    store_files(contents, runs.store.cassette_store(row.run_id))
    runs.store.save(row)
    return row
