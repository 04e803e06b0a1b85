"""What the figures and the list of filings say of who owns, runs and audits the company."""

from research_agent.analysis.evidence import Evidence
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.records import Filing
from research_agent.domain.text import days_between, listed

_TROUBLE = {"4.01", "4.02"}  # items of an 8-K: a new auditor, and accounts that cannot be relied on


def of_governance(writer: FindingWriter, evidence: Evidence, as_of: str) -> None:
    if (profile := evidence.present_profile) and (officers := profile.get("officers")):
        named = listed([f"{officer['name']} ({officer['title']})" for officer in officers])
        writer.state("officers", "governance", f"Yahoo's list of its officers opens with {named}.")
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
    if writer.value("stock_pay_intensity") > 0.01:
        writer.state("pay", "governance", f"Share-based pay takes {writer('stock_pay_intensity')} of revenue.")
    if writer.has("governance_risk"):
        text = f"Yahoo gives its governance risk as {writer('governance_risk')}, from one (low) to ten."
        writer.state("score", "governance", text)
    if _has_clean_year(evidence.filings, as_of):
        writer.state(
            "controls", "governance", "The past year brought no new auditor, withdrawn accounts or late report."
        )


def _has_clean_year(filings: list[Filing], as_of: str) -> bool:
    """Only if the list of 8-Ks reaches that far back, since older ones give way to its limit."""
    current = [filing["filed"] for filing in filings if filing["form"] == "8-K"]
    if not current or days_between(current[-1], as_of) < 365 or days_between(filings[0]["filed"], as_of) > 150:
        return False
    year = [filing for filing in filings if days_between(filing["filed"], as_of) <= 365]
    return not any(_TROUBLE & set(filing["items"].split(",")) or filing["form"].startswith("NT ") for filing in year)
