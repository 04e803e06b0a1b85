"""Gathers what a run's documents give on quarters: the results in its releases, and the latest one's segments."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from research_agent.documents.blocks import ParsedDocument
from research_agent.documents.results import read_results
from research_agent.documents.results.grid import grids_of
from research_agent.documents.results.segments import read_released_segments
from research_agent.documents.segments import read_segments
from research_agent.documents.segments.quarterly import fourth_quarter
from research_agent.domain.document import HeldQuarter, ReleasedResults, Role, Segment
from research_agent.domain.quarters import quarters_between


@dataclass
class QuarterReader:
    """Reports must come before releases, since they name the segments."""

    held: Sequence[HeldQuarter]
    results: list[ReleasedResults] = field(default_factory=list)
    _splits: list[list[Segment]] = field(default_factory=list)  # the best source first

    def read(self, role: Role, parsed: ParsedDocument, yearly: list[Segment]) -> None:
        if role == "quarterly_report":
            self._splits.append(read_segments(parsed, months=3))
        elif role == "nine_month_report":
            self._splits.insert(0, fourth_quarter(yearly, read_segments(parsed, months=9)))
        elif role in ("earnings_release", "earlier_release"):
            grids = grids_of(parsed.root)
            if results := read_results(grids, parsed.origin, self.held):
                self.results.append(results)
            if results and role == "earnings_release":
                reported = next((parts for parts in self._splits if parts), [])
                self._splits += [read_released_segments(grids, results, known) for known in (reported, yearly)]

    @property
    def segments(self) -> list[Segment]:
        """Of the latest quarter that has any, with each axis from one document."""
        splits = [parts for parts in self._splits if parts]
        latest = max((parts[0]["period_end"] for parts in splits), default="")
        kept: list[Segment] = []
        for parts in splits:
            if not quarters_between(parts[0]["period_end"], latest):
                axes = {"geography", *(part["axis"] for part in kept)}
                kept += [part for part in parts if part["axis"] not in axes]
        return kept
