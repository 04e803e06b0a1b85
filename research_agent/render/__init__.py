"""Private. A memo in each format. Outside text stays text in all of them."""

import json
from enum import StrEnum

from research_agent.memo import Memo
from research_agent.render.markdown import to_markdown


class Format(StrEnum):
    md = "md"
    json = "json"


def render(memo: Memo, style: Format) -> str:
    if style is Format.json:
        return json.dumps(memo, indent=2, allow_nan=False) + "\n"
    return to_markdown(memo)
