"""An invented annual report, in parts."""

from research_agent.documents.formats import parse_document

ORIGIN = {"url": "https://www.sec.gov/Archives/edgar/data/1/2/report.htm", "form": "10-K", "filed": "2026-02-20"}
PAGE_BREAK = '<hr style="page-break-after: always">'
DISCUSSION = "Management’s Discussion and Analysis of Financial Condition and Results of Operations"


def parse(html, **origin):
    return parse_document(html.encode() if isinstance(html, str) else html, ORIGIN | origin)


def bold(text, size=10):
    return f'<p style="font-weight:700;font-size:{size}pt">{text}</p>'


def plain(text, size=10):
    return f'<p style="font-size:{size}pt">{text}</p>'


def prose(subject):
    """Enough paragraphs for a section, each of which begins with the subject."""
    return "".join(plain(f"{subject} is told of here. " + "The account goes on at length. " * 8) for _ in range(8))


def paged(*pages):
    return "".join(
        plain("Quillwhistle Sensors") + page + plain(f"2025 Form 10-K | {number}") + PAGE_BREAK
        for number, page in enumerate(pages, 1)
    )


REPORT = paged(
    plain("Item 1. Business 2") + plain("Item 1A. Risk Factors 3") + plain(f"Item 7. {DISCUSSION} 5"),
    bold("Item 1. Business") + prose("Trade"),
    bold("Item 1A. Risk Factors") + bold("We depend on one foundry for all of our sensors.") + prose("Danger"),
    bold("Item 1B. Unresolved Staff Comments") + plain("None."),
    bold(f"Item 7. {DISCUSSION}") + prose("Profit"),
    bold("Item 8. Financial Statements and Supplementary Data") + prose("Audit"),
)
