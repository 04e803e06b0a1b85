"""Reads a document by its format."""

import json
import re

from research_agent.documents.blocks import ParsedDocument
from research_agent.documents.html import parse_html
from research_agent.documents.pdf import parse_pdf
from research_agent.documents.pdf_text import PrintedLine
from research_agent.documents.text import parse_text
from research_agent.domain.document import FileFormat, Origin
from research_agent.domain.text import decoded

_EDGAR_WRAPPER = re.compile(r"\s*<DOCUMENT>.{0,2000}?<TEXT>", re.S)
_MARKUP = re.compile(r"<(?:html|body|div|p|font|br|tr|td|li|span|article|pre|h[1-6])[\s>/]", re.I)
_WEB_PAGE = re.compile(r"\s*<(?:!doctype html|html)[\s>]", re.I)


def parse_document(content: bytes, origin: Origin, file_format: FileFormat = "html") -> ParsedDocument:
    """A PDF comes as the JSON of its lines. EDGAR serves HTML and plain text under either suffix."""
    if file_format == "pdf":
        return parse_pdf([[PrintedLine(*line) for line in page] for page in json.loads(content)], origin)
    text = decoded(content)
    if file_format == "markdown":
        from markdown_it import MarkdownIt

        return parse_html(MarkdownIt("commonmark").enable("table").render(text), origin)
    if wrapper := _EDGAR_WRAPPER.match(text):
        text = text[wrapper.end() :]
    is_html = (wrapper or file_format == "html") and _MARKUP.search(text)
    return parse_html(text, origin) if is_html or _WEB_PAGE.match(text) else parse_text(text, origin)
