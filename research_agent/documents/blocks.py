"""A document of any format, as a flat list of paragraphs and tables."""

from collections import Counter
from dataclasses import dataclass, field

from lxml import etree

from research_agent.domain.document import Origin


@dataclass(frozen=True, slots=True)
class Speaker:
    name: str  # or a title, where a transcript gives no more
    is_analyst: bool = False


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str  # with single spaces
    lead: str = ""  # its opening words, as far as they are bold, italic or underlined
    is_link: bool = False  # it holds a link into the document, as a table of contents does
    size: float = field(default=0, compare=False)  # of its first letter's type; 0 if the document does not say
    is_bold: bool = field(default=False, compare=False)  # its first letter

    @property
    def is_heading(self) -> bool:
        return bool(self.lead) and self.text.removeprefix(self.lead) in ("", ".", ":")


@dataclass(frozen=True, slots=True)
class Table:
    rows: list[list[str]]  # the cells that hold text


Block = Paragraph | Table


@dataclass
class ParsedDocument:
    origin: Origin
    blocks: list[Block]
    page_breaks: list[int] = field(default_factory=list)  # the places in `blocks` at which a new page begins
    has_pages: bool = False  # a reader can turn to one by its number, as in a PDF but not in a browser
    # HTML's tree. Tags and attributes are in lower case: `ix:nonfraction`, `contextref`
    root: etree._Element = field(default_factory=lambda: etree.Element("html"))


def text_of(block: Block) -> str:
    return block.text if isinstance(block, Paragraph) else " ".join(map(" ".join, block.rows))


def body_size(blocks: list[Block]) -> float:
    """The size of type that most of the prose is set in."""
    sizes: Counter[float] = Counter()
    for block in blocks:
        if isinstance(block, Paragraph):
            sizes[block.size] += len(block.text)
    return max(sizes, key=sizes.__getitem__, default=0)
