"""The kinds of business, and what each implies: its measures and its method of valuation."""

from dataclasses import dataclass, replace
from typing import Literal

from research_agent.domain.metric import Metric, MetricGroup

Method = Literal["dcf", "price_to_book", "ffo"]
_GROWTH_AND_MARGIN = ("revenue_growth", "operating_margin")
_PRICE_OF_EQUITY = ("pe_ratio", "price_to_book", "dividend_yield")


@dataclass(frozen=True)
class Business:
    name: str
    industries: str = ""  # a pattern over Yahoo's industry labels
    noun: str = "a business"

    groups: tuple[MetricGroup, ...] = ("all", "industrial")  # of the metrics that mean something for it
    omitted_rows: tuple[str, ...] = ("return_on_equity",)
    multiple: str = "pe_ratio"  # the one that a buyer looks at first
    compared_on: tuple[str, ...] = (*_GROWTH_AND_MARGIN, "return_on_capital", "pe_ratio", "forward_pe", "ev_to_ebitda")
    pays_dividends_from: str = "free_cash_flow"
    heavy_debt: float = 3  # net debt over EBITDA
    has_altman_z: bool = False  # Z misreads a business that is meant to carry debt
    growth_weight: float = 1.0  # how much its sales growth says about the company itself

    method: Method = "dcf"
    why_method: str = ""
    is_cyclical: bool = False
    is_leveraged: bool = False
    sells_commodity: bool = False  # its past growth is that of a price which it does not set
    passes_on_prices: bool = False  # a market price can swing its revenue and leave its profit alone
    may_finance_customers: bool = False
    lowest_beta: float = 0.6  # without debt; for a financial company, before its leverage
    lowest_rate: float = 0.07  # of discount
    highest_book_growth: float = 0.08
    highest_tax_rate: float = 0.32

    @property
    def is_financial(self) -> bool:
        return "financial" in self.groups

    def suits(self, metric: Metric) -> bool:
        return metric.group in self.groups


GENERAL = Business("general", has_altman_z=True, highest_book_growth=0.15)
_FINANCIAL = Business(
    "",
    groups=("all", "financial"),
    omitted_rows=("debt_to_equity",),
    multiple="price_to_book",
    compared_on=("revenue_growth", "return_on_equity", "equity_to_assets", *_PRICE_OF_EQUITY),
    lowest_beta=0.9,
    pays_dividends_from="net_income",
    growth_weight=0.6,
    method="price_to_book",
)
BANK = replace(
    _FINANCIAL,
    name="bank",
    industries=r"^Banks|Mortgage",
    noun="a bank",
    groups=("all", "financial", "bank"),
    why_method="debt and deposits are its raw material, not its financing",
    compared_on=("revenue_growth", "return_on_equity", "cost_to_income", "equity_to_assets", *_PRICE_OF_EQUITY),
    is_leveraged=True,
    lowest_beta=1.1,
    lowest_rate=0.1,  # a calm decade does not show the crisis in which a thin cushion of equity is lost
)
INSURER = replace(
    _FINANCIAL,
    name="insurer",
    industries=r"^Insurance(?! Brokers)",
    noun="an insurer",
    groups=("all", "financial", "insurer"),
    why_method="it invests its customers' premiums, so its cash flows are not its owners'",
)
REIT = Business(
    "reit",
    r"^REIT",
    "a landlord",
    groups=("all", "industrial", "reit"),
    omitted_rows=("return_on_equity", "payout_ratio", "cash_conversion"),
    multiple="price_to_ffo",
    compared_on=(*_GROWTH_AND_MARGIN, "net_debt_to_ebitda", "price_to_ffo", "dividend_yield"),
    pays_dividends_from="funds_from_operations",
    heavy_debt=7,
    method="ffo",
)
COMMODITY = Business(
    "commodity",
    r"Oil & Gas (?!Midstream)|Mining|^Gold|^Silver|Copper|Alumin|Steel|Coal|Uranium|Precious Metals"
    r"|Agricultural Inputs|^Chemicals|Lumber|Paper &|Marine Shipping|Independent Power",
    has_altman_z=True,
    growth_weight=0.6,
    is_cyclical=True,
    sells_commodity=True,
    passes_on_prices=True,
    lowest_beta=1.0,
    highest_tax_rate=0.6,  # oil and mining pay royalties as tax
)
CARMAKER = Business(
    "carmaker",
    r"Auto Manufacturers|Farm & Heavy",
    is_cyclical=True,
    compared_on=(
        *_GROWTH_AND_MARGIN,
        "return_on_equity",
        *_PRICE_OF_EQUITY,
    ),  # a finance arm's debt distorts the others
    may_finance_customers=True,
    lowest_beta=1.0,
)
UTILITY = Business(
    "utility",
    r"^Utilities|Midstream",
    pays_dividends_from="net_income",  # it borrows to invest, by design
    compared_on=(*_GROWTH_AND_MARGIN, "return_on_equity", "net_debt_to_ebitda", "pe_ratio", "dividend_yield"),
    heavy_debt=5,
    passes_on_prices=True,
    growth_weight=0.6,
    method="price_to_book",
    why_method="a regulated network earns a return on the capital that it has invested",
)
HOLDING = replace(
    GENERAL,
    name="holding",
    method="price_to_book",
    why_method="much of its profit comes from stakes in other companies",
)
INVESTOR = replace(
    HOLDING,
    name="investor",
    why_method="an investment company is worth about its holdings, whatever they gained lately",
)

# Labels of companies that are valued on cash flows, though much of their cash is held for policyholders or clients.
HOLDS_CUSTOMERS_MONEY = r"Healthcare Plans|Insurance|Credit Services|Capital Markets|Financial Data|Staffing"

BUSINESSES = {
    business.name: business
    for business in (BANK, INSURER, REIT, COMMODITY, CARMAKER, UTILITY, HOLDING, INVESTOR, GENERAL)
}
