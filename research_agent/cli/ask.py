import sys
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from research_agent.cli import flags
from research_agent.cli.finish import is_interactive
from research_agent.cli.output import emit, is_styled, print_styled, require_writable, say
from research_agent.cli.progress import watching
from research_agent.domain.text import decoded
from research_agent.errors import BadInput
from research_agent.render import to_json

if TYPE_CHECKING:
    from research_agent.domain.answer import Answer

_LEAVING = ("exit", "quit", "q", "/exit", "/quit")


class AnswerFormat(StrEnum):
    md = "md"
    json = "json"


def ask(
    subject: Annotated[
        str, Argument(metavar="SUBJECT", help="A ticker, a run's or a conversation's id, a file or a folder.")
    ],
    question: Annotated[
        str | None, Argument(metavar="QUESTION", help="Without one: a conversation, a question to a line.")
    ] = None,
    documents: flags.Documents = None,
    model: Annotated[str | None, Option("--model", metavar="NAME|none", help="The model that answers.")] = None,
    style: Annotated[AnswerFormat | None, Option("--format", help="Default: styled on a terminal, else md.")] = None,
    max_cost: Annotated[
        float | None, Option("--max-cost", metavar="USD", help="Cap on a question's model cost. Default: 0.10.")
    ] = None,
    is_new: Annotated[bool, Option("--new", help="Forget the last hour's questions on this subject.")] = False,
    record: Annotated[Path | None, Option(metavar="DIR", help="Keep a portable copy of the conversation here.")] = None,
    replay: Annotated[Path | None, Option(metavar="DIR", help="Replay a recorded conversation, offline.")] = None,
    quiet: flags.Quiet = False,
) -> None:
    """Answer questions from a run's evidence, or from a file."""
    from research_agent.cli.contact import ask_for_contact
    from research_agent.domain.options import choose_options
    from research_agent.runs.commands import Runs
    from research_agent.runs.conversations import recordings
    from research_agent.runs.conversations.conversation import checked_question
    from research_agent.runs.conversations.opening import conversation_about, is_ticker

    question = None if question is None else checked_question(question)
    if record and replay:
        raise BadInput("Give --record or --replay, not both.")
    if replay:
        return _replay(replay, question, style)
    if record:
        require_writable(record, folder=True)
        recordings.replaced_files(record)  # refused before any paid work
    if is_ticker(subject):
        ask_for_contact(subject)
    runs = Runs()
    options = choose_options(runs.settings, model, max_cost=max_cost)
    with ExitStack() as held:
        with watching(quiet) as watch:
            conversation = held.enter_context(conversation_about(subject, documents or (), runs, watch, is_new=is_new))
        for asked in [question] if question else _questions(conversation.shelf.subject["name"]):
            with watching(quiet or not (options.model and sys.stderr.isatty()), is_stored=False) as watch:
                answer = conversation.ask(asked, options, watch)
            _show(answer, style)
            if record:
                recordings.write_recording(record, conversation.row, runs.store)
    return None


def _questions(subject: str) -> Iterator[str]:
    from research_agent.runs.conversations.conversation import checked_question

    if not is_interactive():
        yield from _piped()
        return
    with suppress(ImportError):  # Windows has none
        import readline  # noqa: F401  # gives `input` its line editing and history
    say(f"Ask about {subject}. Ctrl-D or “exit” ends.")
    with suppress(EOFError, KeyboardInterrupt):
        while (line := _typed().strip()).lower() not in _LEAVING:
            try:
                if line:
                    yield checked_question(line)
            except BadInput as error:
                say(str(error), "yellow")


def _piped() -> list[str]:
    """All are checked before the first is put."""
    from research_agent.runs.conversations.conversation import checked_question

    questions = []
    for number, line in enumerate(decoded(sys.stdin.buffer.read() if sys.stdin else b"").splitlines(), 1):
        try:
            if line.strip():
                questions.append(checked_question(line))
        except BadInput as error:
            raise BadInput(f"Standard input, line {number}: {error}") from None
    if not questions:
        raise BadInput("Give a question, or pipe some in, one to a line.")
    return questions


def _typed() -> str:
    """`input` writes its prompt to standard output, which may be a file."""
    say("")
    if sys.stdout.isatty():
        return input("? ")
    print("? ", end="", file=sys.stderr, flush=True)
    return input()


def _replay(folder: Path, question: str | None, style: AnswerFormat | None) -> None:
    from research_agent.runs.conversations.recordings import replayed

    answers = list(replayed(folder))
    if question and not (answers := [answer for answer in answers if answer["question"] == question][-1:]):
        raise BadInput(f"That question was not asked in {folder}. Leave it out to replay those that were.")
    for answer in answers:
        if is_styled(style, None):
            say(f"\n{answer['subject']}\n? {answer['question']}")
        _show(answer, style)


def _show(answer: "Answer", style: AnswerFormat | None) -> None:
    from research_agent.render.answer import to_markdown, to_terminal

    if is_styled(style, None):
        print_styled(to_terminal(answer))
    else:
        emit(to_json(answer).decode() if style is AnswerFormat.json else to_markdown(answer))
