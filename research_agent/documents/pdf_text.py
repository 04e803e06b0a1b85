"""Takes the lines of text out of a PDF, each with its place and its type. Nothing else calls PDFium."""

import ctypes
import re
import threading
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

from research_agent.errors import BadInput

MOST_PAGES = 1500
_BOLD_WEIGHT = 600
_BOLD_NAME = re.compile(b"bold|black|demi|heavy")
_PDFIUM = threading.Lock()  # it is not thread-safe, even across documents


class PrintedLine(NamedTuple):
    """Lengths are in tenths of a point, from the page's lower left corner."""

    text: str
    left: int  # of its first letter
    baseline: int
    size: int  # of its first letter's type
    is_bold: bool  # at both ends


def pdf_lines(content: bytes, most_characters: int) -> list[list[PrintedLine]]:
    """By page. Raises BadInput, whose message goes on from the file's name."""
    import pypdfium2

    with _PDFIUM:
        try:
            with closing(pypdfium2.PdfDocument(content)) as pdf:
                return _pages(pdf, most_characters)
        except pypdfium2.PdfiumError as error:
            is_locked = error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY)
            if is_locked and b"/Encrypt" in content:  # PDFium's code can be left over from an earlier file
                raise BadInput("needs a password to open. Save a copy without one") from None
            raise BadInput("is damaged, or is not a PDF") from None


def _pages(pdf: Any, most_characters: int) -> list[list[PrintedLine]]:
    if len(pdf) > MOST_PAGES:
        raise BadInput(f"has {len(pdf):,} pages, and the limit is {MOST_PAGES:,}")
    pages, characters = [], 0
    for number in range(len(pdf)):
        with closing(pdf[number]) as page, closing(page.get_textpage()) as text_page:
            characters += text_page.count_chars()
            if characters > most_characters:
                raise BadInput(f"has more than {most_characters:,} characters of text, which is the limit")
            pages.append(list(_lines(text_page)))
    return pages


def _lines(text_page: Any) -> Iterator[PrintedLine]:
    from pypdfium2 import raw

    handle, start = text_page.raw, 0
    index_of = partial(raw.FPDFText_GetCharIndexFromTextIndex, handle)  # of the character at a place in the text
    x, y, matrix, font = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX(), ctypes.create_string_buffer(128)

    def is_bold(index: int) -> bool:
        font.value = b""
        raw.FPDFText_GetFontInfo(handle, index, font, len(font), None)
        return bool(_BOLD_NAME.search(font.value.lower())) or raw.FPDFText_GetFontWeight(handle, index) >= _BOLD_WEIGHT

    text = text_page.get_text_range(errors="replace")
    # PDFium joins the two lines of a word that is hyphenated, and puts U+FFFE for the hyphen.
    for line in text.replace("\ufffe", "\ufffe\0").replace("\r\n", "\r\n\0").split("\0"):
        if line.strip():
            first = index_of(start + len(line) - len(line.lstrip()))
            raw.FPDFText_GetCharOrigin(handle, first, x, y)
            raw.FPDFText_GetMatrix(handle, first, matrix)
            size = raw.FPDFText_GetFontSize(handle, first) * (abs(matrix.d) or abs(matrix.c))
            is_all_bold = is_bold(first) and is_bold(index_of(start + len(line.rstrip()) - 1))
            yield PrintedLine(line.rstrip("\r\n"), _tenths(x.value), _tenths(y.value), _tenths(size), is_all_bold)
        start += len(line)


def _tenths(length: float) -> int:
    return round(length * 10) if abs(length) < 1e6 else 0  # a damaged file can give infinity or NaN
