"""Where a fact's figure stands in a sentence. A model writes `{fact_id}` there, or `{|fact_id|}` for no sign."""

import re
from collections.abc import Callable, Iterator, Mapping

from research_agent.domain.fact import Fact, shown
from research_agent.domain.text import magnitude

ID = r"[A-Za-z0-9_:.-]+"
# A prompt shows the figure after the id. Where a model copies that too, it is ignored.
PLACEHOLDER = re.compile(rf"\{{(?P<bar>\|?)(?P<id>{ID})\|?(?: ?=[^{{}}]{{0,40}})?\}}")
# A figure is not part of a longer one, of a name such as "50-day", or of a date.
_STARTS = re.compile(r"(?<![\w$£€¥₹])(?<!\d[.,])")
_ENDS = re.compile(r"(?![\w%×]|[.,]\d|-day|-week| (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b)")


def facts_in(text: str) -> list[str]:
    return [match["id"] for match in PLACEHOLDER.finditer(text)]


def filled(text: str, figure_of: Callable[[str], str], *, shows_ids: bool = False) -> str:
    def fill(match: re.Match[str]) -> str:
        bar, name = match["bar"], match["id"]
        figure = figure_of(name).removeprefix("-") if bar else figure_of(name)
        return f"{{{bar}{name}{bar}={figure}}}" if shows_ids else figure

    return PLACEHOLDER.sub(fill, text)


def with_placeholders(text: str, cited: Mapping[str, Fact]) -> str:
    """Of a sentence that code wrote."""
    text = text.replace("{", "(").replace("}", ")")
    for start, end, name in reversed(find_figures(text, cited)):
        bar = "" if text[start:end] == shown(cited[name]) else "|"
        text = f"{text[:start]}{{{bar}{name}{bar}}}{text[end:]}"
    return text


def _places(text: str, printed: str) -> Iterator[tuple[int, int]]:
    start = text.find(printed)
    while start >= 0:
        end = start + len(printed)
        if _STARTS.match(text, start) and _ENDS.match(text, end):
            yield start, end
        start = text.find(printed, end)


def find_figures(text: str, cited: Mapping[str, Fact]) -> list[tuple[int, int, str]]:
    """Start, end and fact id, in reading order. Facts that print alike take their places in the order cited."""
    signed = [(shown(fact), name) for name, fact in cited.items()]
    unsigned = [(magnitude(fact["value"], fact["unit"]), name) for name, fact in cited.items() if fact["value"] < 0]
    names_of: dict[str, list[str]] = {}
    for printed, name in sorted(signed + unsigned, key=lambda pair: list(cited).index(pair[1])):
        names_of.setdefault(printed, []).append(name)
    found: list[tuple[int, int, str]] = []
    for printed in sorted(names_of, key=len, reverse=True):
        for start, end in _places(text, printed):
            if all(end <= left or right <= start for left, right, _ in found):
                placed = {name for _, _, name in found}
                names = names_of[printed]
                found.append((start, end, next((name for name in names if name not in placed), names[0])))
    return sorted(found)
