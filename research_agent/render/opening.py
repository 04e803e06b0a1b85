"""What a memo's page shows on its first screen."""

from research_agent.domain.fact import shown
from research_agent.domain.memo import Block, Cell, Memo, Section
from research_agent.render.heading import sections_of
from research_agent.writing.parts import PARTS

_FIGURES = {"fair_value": "Base value", "price": "Price", "upside": "Value against price"}


def leading_figures(memo: Memo) -> dict[str, Cell]:
    """By label."""
    cells = {}
    for name, label in _FIGURES.items():
        if fact := memo["facts"].get(name):
            sign = "+" if name == "upside" and fact["value"] > 0 else ""
            is_users = name == "fair_value" and "default" in memo["valuation"]
            cells["Your value" if is_users else label] = Cell(text=sign + shown(fact), fact=name)
    return cells


def page_sections(memo: Memo) -> list[Section]:
    """A list of changes can fill a screen, so on a page it follows the conclusion."""
    sections = sections_of(memo)
    if memo.get("is_note"):
        return sections
    sections.sort(key=lambda section: section["id"] not in ("incomplete", "conclusion"))
    return [_with_reason_first(section) if section["id"] == "conclusion" else section for section in sections]


def _with_reason_first(conclusion: Section) -> Section:
    """The thesis leads. Without one the verdict does, which says what the price assumes."""
    blocks = [_without_leading_figures(block) for block in conclusion["blocks"]]
    paragraphs = {place: block for place, block in enumerate(blocks) if block["kind"] == "paragraph"}
    for place, block in paragraphs.items():
        if any("note" in sentence or sentence.get("lead") == PARTS["thesis"].lead for sentence in block["passages"]):
            blocks.insert(min(paragraphs), blocks.pop(place))
            break
    return conclusion | {"blocks": [block for block in blocks if block["kind"] != "table" or block["header"]]}


def _without_leading_figures(block: Block) -> Block:
    if block["kind"] != "table" or len(block["rows"]) != 1:
        return block
    columns = zip(block["header"], block["rows"][0], strict=True)
    kept = [(label, cell) for label, cell in columns if cell.get("fact") not in _FIGURES]
    return block | {"header": [label for label, _ in kept], "rows": [[cell for _, cell in kept]]}
