"""Of all that a company has guided, what stands now, what it replaced, and what was last said of reported periods."""

import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from research_agent.documents.guidance.measures import identity
from research_agent.domain.document import SAME_END, Document, EarlierRange, Guidance
from research_agent.domain.text import days_between

_SAME_RESULTS = 30  # days within which a report follows its release
_MOST_CURRENT = 14


@dataclass(frozen=True)
class FiscalDays:
    """Each is empty where it is not known."""

    year_end: str = ""  # of any fiscal year
    reported_to: str = ""  # the end of the latest period whose figures are held
    last_split: str = ""


def current_and_past(
    said: list[tuple[Document, list[Guidance]]], days: FiscalDays
) -> tuple[list[Guidance], list[Guidance]]:
    """An earlier release gives nothing current, since the latest may have withdrawn it."""
    said = sorted(said, key=lambda pair: pair[0]["role"] != "earnings_release")
    latest = {document["url"] for document, _ in said if document["role"] != "earlier_release"}
    held_to = days.reported_to and str(date.fromisoformat(days.reported_to) + timedelta(SAME_END))
    reported = max([held_to, *(document["filed"] for document, _ in said if document["form"] == "8-K")])
    versions: dict[object, list[Guidance]] = defaultdict(list)
    for guided in (guided for _, found in said for guided in found):
        if guided["filed"] >= days.last_split or not re.search("EPS|share", guided["label"]):
            versions[identity(guided)].append(guided)
    current, past = [], []
    for alike in versions.values():
        newest, *older = sorted(alike, key=lambda guided: guided["filed"], reverse=True)
        before = [guided for guided in older if days_between(guided["filed"], newest["filed"]) > _SAME_RESULTS]
        # A report that only repeats its release is not the source.
        newest = next(guided for guided in alike if guided not in before and _ends(guided) == _ends(newest))
        if newest["period_end"] <= reported:
            past.append(newest)
        elif newest["url"] in latest:
            current.append(_against(newest, before[0]) if before else newest)
    current.sort(key=lambda guided: not guided["metric"])
    return current[:_MOST_CURRENT], sorted(past, key=lambda guided: guided["period_end"], reverse=True)


def _against(guided: Guidance, before: Guidance) -> Guidance:
    move = round(sum(_ends(guided)) - sum(_ends(before)), 6)
    earlier = EarlierRange(low=before["low"], high=before["high"], filed=before["filed"], url=before["url"])
    return guided | {"change": "raised" if move > 0 else "cut" if move < 0 else "kept", "earlier": earlier}


def _ends(guided: Guidance) -> tuple[float, float]:
    return guided["low"], guided["high"]
