from research_agent.bundled import bundled
from research_agent.cli.output import FormatOption, OutputOption, say, show_memo
from research_agent.errors import ResearchError
from research_agent.memo import Prose

_NOTICE = "This is a demo: the company is fictional, and so are its figures and its news."


def demo(style: FormatOption = None, output: OutputOption = None) -> None:
    """Replay the memo of a fictional company, offline."""
    from research_agent.runs.recordings import read_recording
    from research_agent.runs.replay import replay

    outcome = replay(read_recording(bundled("cassettes") / "complete"))
    if not outcome.memo:
        raise ResearchError(outcome.run.error)
    outcome.memo["sections"][0]["blocks"].insert(0, Prose(kind="note", passages=[{"text": _NOTICE, "cites": []}]))
    show_memo(outcome.memo, style, output)
    say("That company is fictional. For a real one: research-agent memo TSLA")
