"""The parts of a business that a view can give growth for."""

from typing import NamedTuple

from research_agent.domain.document import Segment
from research_agent.domain.fact import part_id


class BusinessPart(NamedTuple):
    segment: Segment
    parents: tuple[str, ...]  # the ids of the totals that it lies in, the largest first


def parts_of(segments: list[Segment]) -> dict[str, BusinessPart]:
    """By id, each total before its own parts. As with facts, the first row of a name has the id."""
    parts: dict[str, BusinessPart] = {}

    def add(rows: list[Segment], parents: tuple[str, ...]) -> None:
        for row in rows:
            if (name := part_id(row["axis"], row["name"])) not in parts and row["revenue"] > 0:
                parts[name] = BusinessPart(row, parents)
                inside = [other for other in segments if (other["axis"], other["parent"]) == (row["axis"], row["name"])]
                add(inside, (*parents, name))

    add([row for row in segments if not row["parent"]], ())
    return parts
