"""Invented filings. A string is a paragraph, one that starts with "# " a heading, and a list of rows a table."""

from html import escape

from research_agent.documents.formats import parse_document

FILLER = "The remaining pages of this part were written by the office that keeps the minutes of every meeting. " * 20


def document(*blocks, form="8-K", filed="2026-02-10"):
    def html(block):
        if isinstance(block, list):
            rows = "".join(f"<tr>{''.join(f'<td>{escape(cell)}</td>' for cell in row)}</tr>" for row in block)
            return f"<table>{rows}</table>"
        return f"<p><b>{escape(block[2:])}</b></p>" if block.startswith("# ") else f"<p>{escape(block)}</p>"

    content = f"<html><body>{''.join(map(html, blocks))}</body></html>".encode("ascii", "xmlcharrefreplace")
    return parse_document(content, {"url": f"https://example.com/{form}/{filed}", "form": form, "filed": filed})


def annual_report(business=(), discussion=(), notes=()):
    return document(
        *("# Item 1. Business", *business, FILLER, "# Item 1A. Risk Factors", FILLER, "# Item 2. Properties"),
        *("# Item 7. Management's Discussion and Analysis", *discussion, FILLER),
        *("# Item 8. Financial Statements", *notes),
        form="10-K",
        filed="2026-02-12",
    )


def quarterly_report(*discussion):
    blocks = ("# Item 2. Management's Discussion and Analysis", *discussion, FILLER, "# Item 4. Controls")
    return document(*blocks, form="10-Q", filed="2026-08-05")
