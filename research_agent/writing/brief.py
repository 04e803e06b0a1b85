"""What a writer is given, and what it returns."""

from dataclasses import dataclass, field

from research_agent.analysis.filings.excerpts.passages import overlap
from research_agent.analysis.news.names import short_name
from research_agent.domain.business import Business
from research_agent.domain.fact import Fact
from research_agent.domain.filings import Excerpt, Guidance, Origin, Segment
from research_agent.domain.memo import Passage, Section, Writer
from research_agent.domain.records import Finding, Flag, Gap, Identity, Peer, PeerChoice, Story, Valuation
from research_agent.domain.text import days_between
from research_agent.domain.view import MemoView
from research_agent.writing.blocks import passage

_CURRENT_DAYS = 450  # the next annual report is overdue by then
_ENDING = 14  # words


@dataclass
class Argument:
    """The parts of a memo that take judgement."""

    summary: list[Passage] = field(default_factory=list)
    case_for: list[Passage] = field(default_factory=list)
    case_against: list[Passage] = field(default_factory=list)
    risks: list[Passage] = field(default_factory=list)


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
    peer_choice: PeerChoice | None = None  # None where the user named them
    users_facts: list[str] = field(default_factory=list)  # ids of those that the user's nodes or an added source gave
    excerpts: list[Excerpt] = field(default_factory=list)
    segments: list[Segment] = field(default_factory=list)
    guidance: list[Guidance] = field(default_factory=list)
    documents: list[Origin] = field(default_factory=list)
    unread: str = ""  # one line on the filings that could not be read
    view: MemoView | None = None
    argument: Argument = field(default_factory=Argument)
    writer: Writer = field(default_factory=lambda: Writer(name="built-in", dropped_claims=0, note=""))
    sections: list[Section] = field(default_factory=list)  # those that are laid out so far

    @property
    def name(self) -> str:
        return short_name(self.identity["name"])

    @property
    def thesis(self) -> str:
        """The user's."""
        return self.view["thesis"] if self.view else ""

    def about(self, topic: str) -> list[Finding]:
        return [finding for finding in self.findings if finding["topic"] == topic]

    def excerpts_on(self, topic: str, words: int) -> list[Excerpt]:
        return fitting([one for one in self.excerpts if one["topic"] == topic], words)

    @property
    def filed_risks(self) -> list[Excerpt]:
        """Of an old report, only the first: the others have probably passed."""
        risks = [one for one in self.excerpts if one["topic"] == "risk"]
        return risks if all(map(self.is_current, risks)) else risks[:1]

    def is_current(self, origin: Origin) -> bool:
        """Whether a document is recent enough to speak of the latest results."""
        return days_between(origin["filed"], self.as_of) <= _CURRENT_DAYS

    def passages(self, topic: str) -> list[Passage]:
        return [passage(finding) for finding in self.about(topic)]

    def weightiest(self, topic: str, direction: int, count: int) -> list[Finding]:
        found = [finding for finding in self.about(topic) if finding["direction"] == direction]
        return sorted(found, key=lambda finding: -finding["weight"])[:count]


def fitting(excerpts: list[Excerpt], words: int) -> list[Excerpt]:
    """The first, and as many more as fit in this many words without repeating one another."""
    chosen: list[Excerpt] = []
    for excerpt in excerpts:
        size = len(excerpt["text"].split())
        if not chosen or (size <= words and not any(_repeats(excerpt, one) for one in chosen)):
            chosen.append(excerpt)
            words -= size
    return chosen


def _repeats(one: Excerpt, other: Excerpt) -> bool:
    """Sentences on results open alike, and give their reason last."""
    endings = (" ".join(excerpt["text"].split()[-_ENDING:]) for excerpt in (one, other))
    return overlap(*endings) > 0.6 or overlap(one["text"], other["text"]) > 0.9
