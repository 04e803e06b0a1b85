"""What a writer is given, and what it returns."""

from dataclasses import dataclass, field

from research_agent.analysis.news.names import short_name
from research_agent.documents.sentences import sentence_ends
from research_agent.domain.business import Business
from research_agent.domain.document import Document, Guidance, GuidanceOutcome, Segment
from research_agent.domain.fact import Fact
from research_agent.domain.memo import BUILT_IN, Block, Cell, MemoSummary, ModelScenario, Section, Sentence, Writer
from research_agent.domain.passage import ChosenPassage, Passage
from research_agent.domain.records import Finding, Flag, Gap, Identity, Peer, PeerChoice, Story
from research_agent.domain.text import word_count
from research_agent.domain.timeliness import Timeline
from research_agent.domain.topic import TOPICS
from research_agent.domain.valuation import Valuation
from research_agent.domain.view import MemoView
from research_agent.writing.blocks import stated
from research_agent.writing.excerpts import source_of
from research_agent.writing.quotes import lead_of, quote_of

_OPENING_WORDS, _WORDS_WITHOUT_SEGMENTS = 70, 125
_BARE = 20  # words, too few to say what it sells, however long the next sentence
_PLANS = 2
_SURE_CAUSE = 4  # in log-odds


@dataclass
class Argument:
    """The parts of a brief that take judgement."""

    summary: dict[str, list[Sentence]] = field(default_factory=dict)  # by part
    case_for: list[Sentence] = field(default_factory=list)
    case_against: list[Sentence] = field(default_factory=list)
    risks: list[Sentence] = field(default_factory=list)


@dataclass
class Written:
    """A model's prose, once it has passed the check."""

    sections: dict[str, list[Block]] = field(default_factory=dict)  # by id; any other section is the brief's
    scenarios: list[ModelScenario] = field(default_factory=list)
    scenario_rows: list[list[Cell]] = field(default_factory=list)  # for the table of risks, one for each
    notes: list[list[Cell]] = field(default_factory=list)
    passages: list[ChosenPassage] = field(default_factory=list)  # that it cites


@dataclass
class Brief:
    identity: Identity
    as_of: str
    business: Business
    industry: str
    description: str
    facts: dict[str, Fact]
    gaps: list[Gap]
    flags: list[Flag]
    findings: list[Finding]
    stories: list[Story]
    stories_dropped: dict[str, int]
    valuation: Valuation
    peers: list[Peer]
    timeline: Timeline
    peer_choice: PeerChoice | None = None  # None where the user named them
    users_facts: list[str] = field(default_factory=list)  # ids of those that the user's nodes or an added source gave
    passages: list[ChosenPassage] = field(default_factory=list)
    quoted: list[ChosenPassage] = field(default_factory=list)  # those of them that there is room to quote
    segments: list[Segment] = field(default_factory=list)
    quarter_segments: list[Segment] = field(default_factory=list)
    guidance: list[Guidance] = field(default_factory=list)
    guidance_record: list[GuidanceOutcome] = field(default_factory=list)
    documents: list[Document] = field(default_factory=list)
    unread: str = ""  # one line on the filings that could not be read
    is_note: bool = False
    previous: MemoSummary | None = None  # the user's last run
    is_comparable: bool = False  # its value and this one rest on the same method, and on no figure of the user's
    view: MemoView | None = None
    argument: Argument = field(default_factory=Argument)
    written: Written = field(default_factory=Written)
    writer: Writer = field(default_factory=lambda: Writer(name=BUILT_IN, dropped_claims=0, note=""))
    sections: list[Section] = field(default_factory=list)  # those that are laid out so far

    @property
    def name(self) -> str:
        return short_name(self.identity["name"])

    @property
    def thesis(self) -> str:
        """The user's."""
        return self.view["thesis"] if self.view else ""

    def prose(self, section: str) -> list[Block]:
        """The model's, if any."""
        return self.written.sections.get(section, [])

    def about(self, topic: str) -> list[Finding]:
        return [finding for finding in self.findings if finding["topic"] == topic]

    @property
    def introduction(self) -> str:
        """The first sentences of the profile's description. More of them where no table says what it sells."""
        opening, most = "", _OPENING_WORDS if self.segments else _WORDS_WITHOUT_SEGMENTS
        for end in (*sentence_ends(self.description), len(self.description)):
            if word_count(opening) >= _BARE and word_count(self.description[:end]) > most:
                break
            opening = self.description[:end]
        return opening

    def document_of(self, passage: Passage) -> Document:
        return next(document for document in self.documents if document["id"] == passage["document"])

    def quotations(self, section: str) -> list[Sentence]:
        said = self.quotations_on(*(topic.id for topic in TOPICS.values() if topic.section == section))
        in_conclusion = [*self.plans(), *self.cause()]
        return [sentence for sentence in said if sentence not in in_conclusion]

    def cause(self) -> list[Sentence]:
        """For the brief's thesis: why a part that it names grew or shrank."""
        if self.is_note or self.prose("conclusion"):
            return []
        cited = (self.facts[name] for finding in self.about("thesis") for name in finding["cites"])
        parts = {fact["segment"].lower() for fact in cited if "segment" in fact}
        for passage in self.quoted:
            text = quote_of(passage).lower()
            # Those figures are the year's, and a call's or a release's are mostly the quarter's.
            is_yearly = self.document_of(passage)["role"] == "annual_report"
            is_sure = passage["topic"] == "results" and passage["quote_score"] > _SURE_CAUSE
            if is_sure and is_yearly and "%" in text and any(part in text for part in parts):
                return [self._quotation(passage)]
        return []

    def plans(self) -> list[Sentence]:
        """The brief's catalysts: quotations that date an event ahead, or else an outlook."""
        if self.is_note or self.prose("conclusion"):
            return []
        ahead = [passage for passage in self.quoted if passage.get("is_plan")]
        return list(map(self._quotation, sorted(ahead, key=lambda passage: passage["topic"] != "events")[:_PLANS]))

    def quotations_on(self, *topics: str) -> list[Sentence]:
        return [self._quotation(passage) for topic in topics for passage in self.quoted if passage["topic"] == topic]

    def _quotation(self, passage: ChosenPassage) -> Sentence:
        document = self.document_of(passage)
        source = source_of(passage, document, passage["quote"])
        source += f", amounts in {passage['scale']}" if passage.get("scale") else ""
        sentence = Sentence(
            text=f"“{quote_of(passage)}”", cites=[passage["id"]], after=source, after_url=document["url"]
        )
        return sentence | {"lead": f"{lead}."} if (lead := lead_of(passage)) else sentence

    def sentences(self, topic: str) -> list[Sentence]:
        return [stated(finding) for finding in self.about(topic)]

    def weightiest(self, topic: str, direction: int, count: int) -> list[Finding]:
        found = [finding for finding in self.about(topic) if finding["direction"] == direction]
        return sorted(found, key=lambda finding: -finding["weight"])[:count]
