"""What an annual report tags on its cover: its auditor, its classes of shares, and corrected errors."""

from research_agent.documents.blocks import ParsedDocument
from research_agent.documents.xbrl import tagged_amounts, tagged_texts
from research_agent.domain.document import Cover

_CLASS = frozenset({"StatementClassOfStockAxis"})
_TICKED = frozenset({"☒", "☑", "x", "þ", "true", "yes"})
_LONGEST_NAME = 60  # characters


def read_cover(report: ParsedDocument) -> Cover:
    """A report that several companies file together leaves its auditor or its classes in doubt, and gives none."""
    auditors = {name.strip(" ,.") for name in tagged_texts(report.root, "dei:AuditorName")}
    auditor = auditors.pop() if len(auditors) == 1 else ""
    counts = tagged_amounts(report.root, "EntityCommonStockSharesOutstanding".__eq__)
    is_one_company = all({axis for axis, _ in count.members} <= _CLASS for count in counts)
    flags = tagged_texts(report.root, "dei:DocumentFinStmtErrorCorrectionFlag")
    return Cover(
        auditor=auditor if len(auditor) <= _LONGEST_NAME else "",
        share_classes=len({count.members for count in counts if count.value > 0}) if is_one_company else 0,
        corrects_errors=any(flag.lower() in _TICKED for flag in flags),
    )
