from research_agent.api import replay_memo
from research_agent.cli import flags
from research_agent.cli.output import require_destination, say, show_memo
from research_agent.domain.memo import Prose

_NOTICE = (
    "This is a demo: the company is fictional, and so are its figures, its filings and its news. "
    "A model wrote the replies once, and they were recorded. None is called now."
)


def demo(style: flags.Style = None, output: flags.Output = None) -> None:
    """Replay a model's memo on a fictional company, offline."""
    require_destination(style, output)
    from research_agent.settings import bundled

    memo = replay_memo(bundled("cassettes") / "demo")
    memo["sections"][0]["blocks"].insert(0, Prose(kind="note", passages=[{"text": _NOTICE, "cites": []}]))
    show_memo(memo, style, output)
    say("That company is fictional. For a real one: research-agent memo TSLA")
