"""Aligns a claim's quotations with the text that it cites."""

import re
from collections.abc import Sequence

_QUOTATION = re.compile(r"[“\"]([^“”\"]+)[”\"]|(?<![\w.])[‘'](\S(?:[^“”\"]*?\S)?)[’'](?!\w)")
_STRAY_MARK = re.compile(r"[“”\"‘]|(?<![\w.}])[’'](?!\d\d\b)")  # an apostrophe follows a letter, or opens a year
_SAME_MARKS = str.maketrans("‘’“”‐‑–—", "''\"\"----")


def aligned(text: str, sources: Sequence[str]) -> tuple[str, list[str]]:
    """The claim with each quotation in curly marks, and those that no source has word for word."""
    unaligned = _STRAY_MARK.findall(_QUOTATION.sub("x", text))
    sources = [_comparable(source) for source in sources]

    def align(match: re.Match[str]) -> str:
        quoted = match[1] or match[2]
        words = quoted.strip().rstrip(".,;:")  # American style puts the sentence's own mark inside
        whole = re.compile(rf"(?<![\w-])(?<!\d[.,]){re.escape(_comparable(words))}(?![\w%]|'t|[.,]\d)")
        if not (words and any(map(whole.search, sources))):
            unaligned.append(f"“{words}”")
        return f"“{quoted}”"

    return _QUOTATION.sub(align, text), unaligned


def _comparable(text: str) -> str:
    return text.translate(_SAME_MARKS).casefold()
