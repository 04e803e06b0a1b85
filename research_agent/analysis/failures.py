"""The sources that failed a memo, and which of them leave it incomplete."""

from collections.abc import Iterable

from research_agent.domain.memo import Failure, Memo
from research_agent.domain.text import listed

_PARTS = {"profile": "summary", "quarters": "statements", "sec": "company facts"}  # as a reader knows them
_ESSENTIAL_IN_VERSION_1 = {
    "prices": "Yahoo",
    "profile": "Yahoo",
    "statements": "Yahoo",
    "quarters": "Yahoo",
    "sec": "SEC",
}


def failures_of(memo: Memo) -> list[Failure]:
    """A memo without the key has each essential source that failed as a gap of the same name."""
    if "failures" in memo:
        return memo["failures"]
    return [
        Failure(source=gap["field"], service=service, reason=gap["reason"], essential=True)
        for gap in memo["gaps"]
        if (service := _ESSENTIAL_IN_VERSION_1.get(gap["field"]))
    ]


def why_incomplete(memo: Memo) -> list[Failure]:
    """Empty for a complete memo."""
    return [failure for failure in failures_of(memo) if failure["essential"]]


def described(failures: Iterable[Failure]) -> str:
    """One sentence for each service, however many essential requests to it failed."""
    by_service: dict[str, list[Failure]] = {}
    for failure in failures:
        by_service.setdefault(failure["service"], []).append(failure)
    sentences = []
    for service, service_failures in by_service.items():
        parts = listed(sorted({_PARTS.get(failure["source"], failure["source"]) for failure in service_failures}))
        reasons = "; ".join(dict.fromkeys(failure["reason"].removesuffix(".") for failure in service_failures))
        sentences.append(f"{service}'s {parts} did not arrive: {reasons}.")
    return " ".join(sentences)
