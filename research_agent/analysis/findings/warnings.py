"""Warning signs in the accounts and the filings."""

from research_agent.analysis.findings.pen import Pen
from research_agent.records import Filing
from research_agent.text import days_between, long_date

_RECENT = 450  # days; covers the latest annual report


def _scores(pen: Pen) -> None:
    if pen.value("piotroski_score") <= 3:
        text = f"It passes only {pen('piotroski_score')} of Piotroski's nine tests {pen.when('piotroski_score')}."
        pen.warn("piotroski", 0.6, "weakening accounts", text)
    # Z was fitted on manufacturers; alone, it flags healthy companies that own networks or bought goodwill.
    if pen.value("altman_z") < 1.8 and not pen.value("interest_cover") > 4 and not pen.value("net_debt") < 0:
        pen.warn(
            "altman", 0.7, "a low Altman Z", f"Altman's Z is {pen('altman_z')}, in the zone that he tied to distress."
        )
    if pen.value("accruals") > 0.07:
        text = f"Net income exceeded operating cash flow by {pen('accruals')} of assets {pen.when('accruals')}."
        pen.warn("accruals", 0.6, "profit ahead of cash", text)


def _claims_on_cash(pen: Pen) -> None:
    if pen.value("share_change") > 0.05:
        pen.warn("dilution", 0.6, "dilution", f"The share count rose {pen('share_change')} {pen.when('share_change')}.")
    if pen.value("interest_cover") < 2 and pen.value("net_debt") > 0:
        cover = (
            f"covers interest only {pen('interest_cover')}" if pen.value("interest_cover") > 0 else "is not positive"
        )
        pen.cite("interest_cover", "net_debt")
        pen.warn("interest", 0.8, "thin interest cover", f"It has net debt, and operating income {cover}.")
    source, words = ("free_cash_flow", "free cash flow")
    if pen.business == "reit":
        source, words = ("funds_from_operations", "funds from operations")
    elif pen.is_financial or pen.business == "utility" or pen.has_finance_arm:  # these borrow to invest, by design
        source, words = ("net_income", "net income")
    if pen.has("dividend_yield") and pen.value("dividends") > max(0.0, pen.value(source)) and pen.has(source):
        text = f"Dividends of {pen('dividends')} {pen.when('dividends')} exceeded {words} of {pen(source)}"
        text += "." if pen.period(source) == pen.period("dividends") else f" {pen.when(source)}."
        pen.warn("dividend", 0.6, "an uncovered dividend", text)


def of_filings(pen: Pen, filings: list[Filing], as_of: str) -> None:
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
        ("amended", 0.3, "an amended filing", "It amended a report, which may be routine", _amends_a_report),
    )
    for name, weight, point, words, applies in kinds:
        if filing := next(filter(applies, recent), None):
            pen.warn(name, weight, point, f"{words} ({filing['form']}, {long_date(filing['filed'])}).")
            pen.findings[-1]["url"] = filing["url"]


def _withdraws_accounts(filing: Filing) -> bool:
    return filing["form"].startswith("8-K") and "4.02" in filing["items"]


def _amends_a_report(filing: Filing) -> bool:
    return filing["form"] in ("10-K/A", "10-Q/A", "20-F/A", "40-F/A")


RULES = (_scores, _claims_on_cash)
