"""Which documents are about the latest results, so that an old one cannot pass for the latest."""

from dataclasses import dataclass
from datetime import date, timedelta

from research_agent.domain.document import Document
from research_agent.domain.text import days_between
from research_agent.domain.topic import Topic

_SAME_RESULTS = 50  # days: a release, its call and its report all come within these
_CURRENT_REPORT = 450  # days: the next annual report is overdue by then
_DAYS_TO_NAME_YEAR = 100
_DAYS_TO_RESULTS = 30  # usually, from the end of a period


@dataclass(frozen=True)
class Timeline:
    today: str
    period_end: str  # of the latest results whose figures are held; can be empty
    newest: str  # the day of the newest document on results

    @classmethod
    def of(cls, documents: list[Document], today: str, period_end: str) -> "Timeline":
        return cls(today, period_end, newest_day(documents))

    def is_latest(self, document: Document) -> bool:
        """Whether it came with the latest results. One that gives no date did not."""
        day = _day(document)
        return day > self.period_end and days_between(day, self.newest or day) <= _SAME_RESULTS

    def is_outdated(self, document: Document) -> bool:
        """A report that is filed once a year stands until the next is due."""
        if document["role"] in ("annual_report", "proxy_statement"):
            return self._age(document) > _CURRENT_REPORT
        return not self.is_latest(document)

    def speaks_to(self, document: Document, topic: Topic) -> bool:
        if topic.days is None:
            return True
        # A proxy statement is current for a year, but the results that it recounts are soon those of the year before.
        is_current = document["role"] != "proxy_statement" and not self.is_outdated(document)
        return is_current and self._age(document) <= topic.days

    def _age(self, document: Document) -> int:
        return days_between(_day(document), self.today)


def newest_day(documents: list[Document]) -> str:
    """That of the newest document on results; empty if there is none."""
    return max((_day(document) for document in documents if document["role"] != "proxy_statement"), default="")


def year_of(document: Document) -> int:
    """The earliest year by which it may name its own results: a year to January often bears the number before."""
    return (date.fromisoformat(_day(document)) - timedelta(_DAYS_TO_NAME_YEAR)).year


def _day(document: Document) -> str:
    """Of its publication, or about then; empty if it gives no date."""
    if document["filed"] or not document["period"]:
        return document["filed"]
    return str(date.fromisoformat(document["period"]) + timedelta(_DAYS_TO_RESULTS))
