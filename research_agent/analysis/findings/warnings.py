"""Warning signs in the accounts and the filings."""

from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain import forms
from research_agent.domain.fact import label_of
from research_agent.domain.records import Filing
from research_agent.domain.text import days_between, long_date

_PART_THREE = 100  # days; it is due 120 after the year's end, and no 10-K comes in the first 20
_RECENT = 450  # days; covers the latest annual report


def _scores(writer: FindingWriter) -> None:
    if writer.value("piotroski_score") <= 3:
        text = f"It passes only {writer('piotroski_score')} of Piotroski's nine tests {writer.when('piotroski_score')}."
        writer.warn("piotroski", 0.6, "weakening accounts", text)
    # Z was fitted on manufacturers; alone, it flags healthy companies that own networks or bought goodwill.
    if writer.value("altman_z") < 1.8 and not writer.value("interest_cover") > 4 and not writer.value("net_debt") < 0:
        writer.warn(
            "altman",
            0.7,
            "a low Altman Z",
            f"Altman's Z is {writer('altman_z')}, in the zone that he tied to distress.",
        )
    if writer.value("accruals") > 0.07:
        text = f"Net income exceeded operating cash flow by {writer('accruals')} of assets {writer.when('accruals')}."
        writer.warn("accruals", 0.6, "profit ahead of cash", text)


def _claims_on_cash(writer: FindingWriter) -> None:
    if writer.value("share_change") > 0.05:
        writer.warn(
            "dilution", 0.6, "dilution", f"The share count rose {writer('share_change')} {writer.when('share_change')}."
        )
    if writer.value("interest_cover") < 2 and writer.value("net_debt") > 0:
        cover = (
            f"covers interest only {writer('interest_cover')}"
            if writer.value("interest_cover") > 0
            else "is not positive"
        )
        writer.cite("interest_cover", "net_debt")
        writer.warn("interest", 0.8, "thin interest cover", f"It has net debt, and operating income {cover}.")
    source = "net_income" if writer.has_finance_arm else writer.business.pays_dividends_from
    words = label_of(source).lower()
    if (
        writer.has("dividend_yield")
        and writer.value("dividends") > max(0.0, writer.value(source))
        and writer.has(source)
    ):
        text = f"Dividends of {writer('dividends')} {writer.when('dividends')} exceeded {words} of {writer(source)}"
        text += "." if writer.period(source) == writer.period("dividends") else f" {writer.when(source)}."
        writer.warn("dividend", 0.6, "an uncovered dividend", text)


def of_filings(writer: FindingWriter, filings: list[Filing], as_of: str) -> None:
    recent = [filing for filing in filings if days_between(filing["filed"], as_of) <= _RECENT]
    kinds = (
        (
            "restated",
            0.95,
            "accounts withdrawn",
            "It said that earlier accounts cannot be relied on",
            _withdraws_accounts,
        ),
        (
            "late",
            0.8,
            "a late filing",
            "It gave notice of a late report",
            lambda filing: filing["form"].startswith("NT "),
        ),
        ("amended", 0.3, "an amended filing", "It amended a report", lambda filing: _amends_a_report(filing, filings)),
    )
    for name, weight, point, words, applies in kinds:
        if filing := next(filter(applies, recent), None):
            writer.warn(name, weight, point, f"{words} ({filing['form']}, {long_date(filing['filed'])}).")
            writer.findings[-1]["url"] = filing["url"]


def _withdraws_accounts(filing: Filing) -> bool:
    return filing["form"].startswith("8-K") and "4.02" in filing["items"]


def _amends_a_report(filing: Filing, filings: list[Filing]) -> bool:
    """Not a 10-K/A soon after its 10-K, which is how a company without a proxy statement yet gives Part III."""
    if not filing["form"].endswith("/A"):
        return False
    amended = filing["form"].removesuffix("/A")
    if amended in forms.US_ANNUAL:
        days = (other["filed"] for other in filings if other["form"] in forms.US_ANNUAL)
        return not any(0 <= days_between(day, filing["filed"]) <= _PART_THREE for day in days)
    return amended in forms.REPORTS


RULES = (_scores, _claims_on_cash)
