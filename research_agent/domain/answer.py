"""What `ask` is given and gives. `Answer` is its JSON format, and the other formats are rendered from it alone."""

from typing import NotRequired

from typing_extensions import TypedDict

from research_agent.domain.document import Document
from research_agent.domain.fact import Fact
from research_agent.domain.memo import Memo
from research_agent.domain.records import Claim, Identity
from research_agent.domain.usage import Usage

LONGEST_QUESTION = 2000  # characters


class Subject(TypedDict):
    """What a conversation is about. Files that come with no ticker have no company and no memo."""

    name: str
    today: str
    documents: list[Document]
    unread: list[str]  # why any others were not read
    left_out: NotRequired[list[str]]  # why any files that were added were not
    identity: NotRequired[Identity]
    description: NotRequired[str]
    memo: NotRequired[Memo]


class FoundPassage(TypedDict):
    id: str
    text: str  # a line is a paragraph or a table's row, and tabs part cells
    document: str
    page: int | None
    url: str
    source: str  # as it is cited: the speaker, the document, the page and the date
    heading: str
    is_table: bool


class Working(TypedDict):
    """A figure that was read from a passage, or that code worked out."""

    id: str
    label: str
    value: float
    unit: str  # as a fact's
    figure: str  # as it is printed
    formula: str  # with its figures in it; empty for one that was read
    cites: list[str]  # the passage, or what the formula rests on


class Answer(TypedDict):
    question: str
    answer: str | None
    claims: list[Claim]  # the answer's sentences
    working: list[Working]
    facts: dict[str, Fact]
    passages: list[FoundPassage]  # those that are cited, then the best of the others
    searched: list[str]
    documents: list[str]  # that were searched
    notes: list[str]  # why there is no answer, or what it lacks
    subject: str
    run_id: str  # empty for files alone
    conversation_id: str
    model: str | None
    usage: Usage
