"""What kind of business a company is, which decides the figures that mean something for it."""

import re

from research_agent.analysis.accounts.statements import Accounts
from research_agent.domain.business import BANK, BUSINESSES, GENERAL, HOLDING, INSURER, INVESTOR, Business


def classify(industry: str, accounts: Accounts) -> Business:
    labelled = next(
        (
            business
            for business in BUSINESSES.values()
            if business.industries and re.search(business.industries, industry)
        ),
        None,
    )
    business = labelled if labelled and not _is_overruled(labelled, accounts) else _by_balance_sheet(accounts)
    if _is_investment_company(accounts):
        return INVESTOR
    return HOLDING if business.method == "dcf" and _is_holding_company(accounts) else business


def _is_overruled(labelled: Business, accounts: Accounts) -> bool:
    if labelled.is_cyclical:
        return _shows_no_cycle(labelled, accounts)
    sheet, income = accounts.latest("assets", "current_assets"), accounts.latest("revenue", "gross_profit")
    # A broker or a servicer can carry the label of a lender or an insurer, without the balance sheet of one.
    return bool(labelled.is_financial and sheet and income and sheet.value("assets") < 1.5 * income.value("revenue"))


def _shows_no_cycle(labelled: Business, accounts: Accounts) -> bool:
    """High margins that hardly move. A commodity's price can hold for years, so its producer needs a longer record."""
    years = [
        year for year in accounts.years[-10:] if year.has("operating_income", "revenue") and year.value("revenue") > 0
    ]
    if len(years) < (8 if labelled.sells_commodity else 4):
        return False
    margins = [year.value("operating_income") / year.value("revenue") for year in years]
    sheet = accounts.latest("debt")
    may_lend = (
        labelled.may_finance_customers and sheet and sheet.value("debt") > 4 * years[-1].value("operating_income")
    )
    return min(margins) > max(0.15, 0.75 * max(margins)) and not may_lend


def _is_investment_company(accounts: Accounts) -> bool:
    """Its assets are holdings, funded by its owners, and its "revenue" is their gains."""
    sheet, income = accounts.latest("assets", "equity"), accounts.latest("revenue", "net_income")
    if not (sheet and income) or sheet.value("equity") < 0.6 * sheet.value("assets"):
        return False
    holdings = sum(sheet.value(name) for name in ("associates", "investments") if sheet.has(name))
    return holdings > 0.7 * sheet.value("assets") > 0 and abs(income.value("net_income")) > 0.7 * abs(
        income.value("revenue")
    )


def _is_holding_company(accounts: Accounts) -> bool:
    years = [year for year in accounts.years[-5:] if year.has("net_income", "operating_income")]
    sheet = accounts.latest("assets", "associates") or accounts.latest("assets", "investments")
    if not years or not sheet:
        return False
    stakes = sum(sheet.value(name) for name in ("associates", "investments") if sheet.has(name))
    outside = sum(abs(year.value("net_income") - 0.75 * year.value("operating_income")) for year in years)
    operating = sum(0.75 * year.value("operating_income") for year in years)
    return stakes > 0.25 * sheet.value("assets") and outside > operating > 0


def _by_balance_sheet(accounts: Accounts) -> Business:
    """Labels mislead: "Credit Services" holds lenders and card networks, and a post office can be an insurer."""
    sheet, income = accounts.latest("assets", "equity"), accounts.latest("revenue")
    if not sheet or not income or income.value("revenue") <= 0 or sheet.value("equity") <= 0:
        return GENERAL
    assets, revenue = sheet.value("assets"), income.value("revenue")
    if assets < 5 * sheet.value("equity") or assets < 3 * revenue:
        return GENERAL
    interest = accounts.latest("net_interest_income", "revenue")
    lends = bool(interest and interest.value("net_interest_income") > 0.1 * interest.value("revenue"))
    if sheet.has("current_assets"):
        holds_securities = sheet.has("investments") and sheet.value("investments") > 0.5 * assets
        return INSURER if holds_securities else GENERAL
    return BANK if lends or assets > 8 * revenue else INSURER
