"""The passages that a reader's search adds to its evidence."""

from research_agent.documents.library import Library
from research_agent.domain.document import filed_document
from research_agent.domain.timeliness import Timeline
from research_agent.writing.drafts import with_found


def test_a_readers_search_leaves_last_years_report_out():
    reports = {"2026-02-12": ("annual_report", "rose"), "2025-02-12": ("earlier_annual_report", "fell")}
    documents = [
        filed_document({"url": f"https://example.com/{day}", "form": "10-K", "filed": day}, role)
        for day, (role, _) in reports.items()
    ]

    def content(document):
        moved = reports[document["filed"]][1]
        return f"<p>Our backlog {moved} in the year, as water utilities changed their orders for meters.</p>".encode()

    dossier, timeline = {"outlines": {"results": []}, "citables": {}}, Timeline.of(documents, "2026-02-26", "")
    _, found, _ = with_found(dossier, {"results": ["backlog"]}, Library(content), documents, timeline)
    assert [passage["text"][:16] for passage in found] == ["Our backlog rose"]
