"""Outside text, made safe to keep, and figures as the memo prints them."""

import codecs
import math
import re
import unicodedata
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from urllib.parse import quote, urlsplit

WORD = re.compile(r"[^\W_]+")
_SYMBOLS = {"USD": "$", "GBP": "£", "EUR": "€", "JPY": "¥", "CAD": "C$", "AUD": "A$", "HKD": "HK$", "INR": "₹"}
_SCALES = ((1e12, "T"), (1e9, "B"), (1e6, "M"))
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as_windows_1252", _as_windows_1252)


def decoded(content: bytes) -> str:
    """By its byte-order mark, or else as UTF-8. Bytes that do not fit are Windows-1252, and spoil no others."""
    from bs4.dammit import EncodingDetector

    if content in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):  # too short for the library to see the mark
        return ""
    content, marked = EncodingDetector.strip_byte_order_mark(content)
    text = content.decode(marked or "utf-8", "as_windows_1252")
    # In Windows-1252, a pair such as É’ is UTF-8 by chance. In true UTF-8, each such character takes an extra byte.
    extra_bytes, beyond_ascii = len(content) - len(text), len(text) - len(text.encode("ascii", "ignore"))
    return text if marked or 2 * extra_bytes >= beyond_ascii else content.decode("cp1252", "replace")


def clean(text: object, limit: int = 2000) -> str:
    """One line of printable text: no escapes, direction overrides or lone surrogates."""
    line = str(text or "").strip()
    if "  " in line or not line.isprintable():  # of all white space, only the space is printable
        line = " ".join(line.split())
        if not line.isprintable():
            line = "".join(char for char in line if unicodedata.category(char) not in ("Cc", "Cf", "Cs"))
    return line if len(line) <= limit else line[: limit - 1] + "…"


def web_url(url: object) -> str:
    """The address, percent-encoded so that it cannot end a link, or "" unless it is http(s)."""
    return _web_url(str(url)) if url else ""


@lru_cache(maxsize=256)  # one page is the source of many figures
def _web_url(url: str) -> str:
    text = clean(url)
    try:
        parts = urlsplit(text)
    except ValueError:
        return ""
    return quote(text, safe="/:?#@!$&*+,;=%~") if parts.scheme in ("http", "https") and parts.netloc else ""


def is_money(unit: str) -> bool:
    return len(unit) == 3 and unit.isupper()


def _scaled(size: float) -> str:
    for scale, suffix in _SCALES:
        if size >= scale * 0.99995:
            return f"{size / scale:,.{2 if size < 9.995 * scale else 1}f}{suffix}"
    return f"{size:,.0f}"


@lru_cache(maxsize=4096)  # a page prints each figure several times
def magnitude(value: float, unit: str) -> str:
    """The figure without its sign, for sentences whose verb carries the direction."""
    size = abs(value)
    if is_money(unit):
        digits = _scaled(size) if size >= 1000 else f"{size:.2f}" if size >= 0.1 or size == 0 else f"{size:#.2g}"
        return _SYMBOLS.get(unit, unit + " ") + digits
    match unit:
        case "fraction":
            return f"{size:,.{2 if 0 < size < 0.001 else 0 if size >= 1 else 1}%}"
        case "points":
            return f"{size * 100:.1f} points"
        case "multiple" if 0 < size < 0.01:
            return f"{size:.{1 - math.floor(math.log10(size))}f}×"
        case "multiple":
            return f"{size:,.{2 if size < 3 else 1 if size < 100 else 0}f}×"
        case "shares":
            return _scaled(size)
        case "days":
            return f"{size:,.0f} days"
        case "years":
            return f"{size:.1f}".removesuffix(".0") + " years"
        case _:
            digits = f"{size:,.0f}" if size == int(size) else f"{size:,.{2 if size < 10 else 1}f}"
            return digits if unit == "number" else f"{digits} {unit}"


def figure(value: float, unit: str) -> str:
    size = magnitude(value, unit)
    return f"-{size}" if value < 0 and re.search("[1-9]", size) else size


def month(day: str) -> str:
    # Not strftime, whose names follow the locale: a replay must give the same bytes anywhere.
    return f"{_MONTHS[int(day[5:7]) - 1]} {day[:4]}"


@lru_cache(maxsize=1024)
def long_date(day: str) -> str:
    return f"{int(day[8:10])} {month(day)}"


def days_between(earlier: str, later: str) -> int:
    return (date.fromisoformat(later[:10]) - date.fromisoformat(earlier[:10])).days


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def word_count(text: str) -> int:
    """Without numbers, and without the likes of FY2025."""
    return sum(any(map(str.isalpha, word)) and not any(map(str.isdigit, word)) for word in text.split())


def overlap(first: str, second: str) -> float:
    """The share of the shorter text's longer words that the other has too."""
    words = [set(re.findall(r"\w{4,}", text.lower())) for text in (first, second)]
    return len(words[0] & words[1]) / max(1, min(map(len, words)))


def listed(items: Sequence[str], word: str = "and") -> str:
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} {word} {items[-1]}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def mid_sentence(label: str) -> str:
    """Without its first capital, unless it opens with an acronym."""
    return label[0].lower() + label[1:] if label[1:2].islower() else label
