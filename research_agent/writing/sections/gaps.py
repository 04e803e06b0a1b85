"""What is missing or in doubt."""

from research_agent.domain.fact import label_of
from research_agent.domain.memo import Block, Sentence
from research_agent.domain.text import capitalised, listed, mid_sentence
from research_agent.writing.blocks import bullets, paragraph, plain
from research_agent.writing.brief import Brief

_SOURCES = {
    "sec": "SEC filings",
    "quarters": "Quarterly statements",
    "statements": "Yahoo's statements",
    "users_file": "Your documents",
}


def blocks(brief: Brief) -> list[Block]:
    by_reason: dict[str, list[str]] = {}
    for gap in brief.gaps:
        by_reason.setdefault(gap["reason"], []).append(_SOURCES.get(gap["field"]) or label_of(gap["field"]))
    items = [
        Sentence(
            lead=f"{listed([labels[0], *map(mid_sentence, labels[1:])])}.",
            text=capitalised(reason).rstrip(".") + ".",
            cites=[],
        )
        for reason, labels in by_reason.items()
    ]
    items += [plain(flag["text"], *({flag["field"]} & brief.facts.keys())) for flag in brief.flags]
    return bullets(items) or paragraph([plain("Every required figure was found.")])
