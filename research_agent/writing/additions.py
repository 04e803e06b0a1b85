"""The findings that a user's own nodes made, on their way into the memo."""

from collections.abc import Collection, Iterable
from itertools import count

from research_agent.domain.records import Finding


def settled(findings: Iterable[Finding], citable: Collection[str], taken: Iterable[str]) -> list[Finding]:
    """Each once, under an id of its own, citing only what this company turned out to have."""
    ids, by_text = {*citable, *taken}, dict[str, Finding]()
    for finding in findings:
        if finding["text"] in by_text:  # from a loop, or a node that two branches reach
            continue
        name, numbers = finding["id"], count(2)
        while name in ids:
            name = f"{finding['id']}_{next(numbers)}"
        ids.add(name)
        by_text[finding["text"]] = finding | {
            "id": name,
            "cites": [cited for cited in finding["cites"] if cited in citable],
        }
    return list(by_text.values())
