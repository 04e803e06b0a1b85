"""What the figures and the list of filings say of who owns, runs and audits the company."""

from research_agent.analysis.evidence import Evidence
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.document import Cover
from research_agent.domain.records import Filing
from research_agent.domain.text import days_between, listed, month
from research_agent.domain.timeliness import Timeline

_VISIBLE = 0.002  # of the share count
_TROUBLE = {"4.01", "4.02"}  # items of an 8-K: a new auditor, and accounts that cannot be relied on


def of_governance(writer: FindingWriter, evidence: Evidence, as_of: str) -> None:
    if (profile := evidence.present_profile) and (officers := profile.get("officers")):
        named = listed([f"{officer['name']} ({officer['title']})" for officer in officers])
        writer.state("officers", "governance", f"Yahoo's list of its officers opens with {named}.")
    cover = evidence.reading.get("cover")
    if cover and (text := _of_cover(cover, evidence, as_of)):
        writer.state("cover", "governance", text)
    if writer.value("insider_share") >= 0.01:
        writer.state("insiders", "governance", f"Insiders hold {writer('insider_share')} of the shares.")
    if writer.has("chief_executive_pay"):
        text = f"The chief executive's pay was {writer('chief_executive_pay')} {writer.when('chief_executive_pay')}."
        writer.state("chief_executive_pay", "governance", text)
    if measures := evidence.reading.get("pay_measures"):
        writer.state("pay_measures", "governance", f"It ties executives' pay most to {listed(measures)}.")
    if writer.has("shareholder_return", "peer_group_return"):
        text = f"Its shares returned {writer('shareholder_return')} {writer.when('shareholder_return')}"
        text += f", and the peer group in its proxy statement {writer('peer_group_return')}."
        writer.state("shareholder_return", "governance", text)
    _of_share_pay(writer)
    if writer.has("governance_risk"):
        text = f"Yahoo gives its governance risk as {writer('governance_risk')}, from one (low) to ten."
        writer.state("score", "governance", text)
    if cover and cover["corrects_errors"]:
        writer.state("controls", "governance", "Its annual report corrects an error in earlier accounts.")
    elif _has_clean_year(evidence.filings, as_of):
        writer.state(
            "controls", "governance", "The past year brought no new auditor, withdrawn accounts or late report."
        )


def _of_cover(cover: Cover, evidence: Evidence, as_of: str) -> str:
    """An old report speaks only of its own time."""
    classes = cover["share_classes"]
    kinds = "one class of common shares" if classes == 1 else f"{classes} classes of common shares"
    known = [*([kinds] if classes else []), *([f"{cover['auditor']} as its auditor"] if cover["auditor"] else [])]
    documents = evidence.reading["documents"]
    report = next((document for document in documents if document["role"] == "annual_report"), None)
    if report and Timeline.of(documents, as_of, evidence.latest_period_end).is_outdated(report):
        return f"In {month(report['filed'])} it had {', and '.join(known)}." if known else ""
    return f"It has {', and '.join(known)}." if known else ""


def _of_share_pay(writer: FindingWriter) -> None:
    """What it costs the owners, and whether they are diluted all the same."""
    if not writer.value("stock_pay_intensity") > 0.001:
        return
    text = f"Share-based pay takes {writer('stock_pay_intensity')} of revenue"
    if writer.value("share_change") > _VISIBLE:
        text += f", and owners were diluted by {writer('share_change')} {writer.when('share_change')}"
    elif writer.value("share_change") < -_VISIBLE:
        text += f", but owners were not diluted {writer.when('share_change')}"
        writer.cite("share_change")
    writer.state("pay", "governance", f"{text}.")


def _has_clean_year(filings: list[Filing], as_of: str) -> bool:
    """Only if the list of 8-Ks reaches that far back, since older ones give way to its limit."""
    current = [filing["filed"] for filing in filings if filing["form"] == "8-K"]
    if not current or days_between(current[-1], as_of) < 365 or days_between(filings[0]["filed"], as_of) > 150:
        return False
    year = [filing for filing in filings if days_between(filing["filed"], as_of) <= 365]
    return not any(_TROUBLE & set(filing["items"].split(",")) or filing["form"].startswith("NT ") for filing in year)
