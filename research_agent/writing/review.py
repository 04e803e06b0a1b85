"""What a reviewer sees before the memo is written."""

from collections.abc import Mapping, Sequence

from research_agent.domain.assumptions import ASSUMPTIONS
from research_agent.domain.fact import Fact, is_latest, shown
from research_agent.domain.memo import Cell, Section
from research_agent.domain.records import Flag, Gap
from research_agent.domain.valuation import Valuation
from research_agent.writing.blocks import bullets, paragraph, plain, section, source_text, table


def for_review(
    facts: Mapping[str, Fact], gaps: Sequence[Gap], flags: Sequence[Flag], valuation: Valuation | None
) -> list[Section]:
    """Figures stand under the keys that --set and --assume take."""
    keys = {name: key for key, name in ASSUMPTIONS.items()}

    def rows(names: list[str]) -> list[list[Cell]]:
        texts = (
            (keys.get(name, name), shown(facts[name]), facts[name]["period"], source_text(facts[name]["source"]))
            for name in names
        )
        return [[Cell(text=text) for text in row] for row in texts]

    header = ["Key", "Value", "Period", "Source"]
    doubts = [plain(f"{gap['field']}: {gap['reason']}") for gap in gaps] + [plain(flag["text"]) for flag in flags]
    stance = f"Stance: {valuation['stance'].replace('_', ' ')} ({valuation['reason']})." if valuation else ""
    assumed = rows(valuation["assumptions"] if valuation else [])
    return [
        *section(
            "facts",
            "Facts",
            table(
                header,
                rows([name for name in facts if is_latest(name, facts[name]) and name not in keys]),
                numeric=False,
            ),
        ),
        *section("gaps", "Gaps", bullets(doubts) or paragraph([plain("No gaps.")])),
        *section("assumptions", "Assumptions", table(header, assumed, numeric=False), paragraph([plain(stance)])),
    ]
