"""Every built-in metric. Statement lines come first, so that the formulas below can use them."""

from research_agent.domain.formula import positive
from research_agent.domain.metric import LINES as LINES
from research_agent.domain.metric import METRICS as METRICS
from research_agent.domain.metric import QUOTED, REPORTED, assumption, balance, cash_flow, flow, metric, ratio

_POSITIVE, _AMOUNT, _GROWTH, _MARGIN, _MULTIPLE = (1e-9, 1e18), (0.0, 1e18), (-1.0, 10.0), (-100.0, 1.0), (0.001, 1e5)
_ALL_YEARS = 100
_BASIC_AND_DILUTED = "WeightedAverageNumberOfShareOutstandingBasicAndDiluted"

# The income statement. Yahoo's OperatingRevenue is not revenue: it is Visa's before client incentives.
revenue = flow("revenue", "Revenue", yahoo=("TotalRevenue",), row=1, bounds=_AMOUNT)
# A year's revenue and that of the year before, from one report that gives both.
flow("compared_revenue", "Revenue, as compared with the year before", on_demand=True)
flow("prior_revenue", "Revenue a year earlier, in the same report", on_demand=True)
flow("unsquared_revenue", "Revenue of a quarter that cannot be squared with its year", on_demand=True)
cost_of_revenue = flow("cost_of_revenue", "Cost of revenue", yahoo=("CostOfRevenue",), on_demand=True)
gross_profit = flow("gross_profit", "Gross profit", yahoo=("GrossProfit",))
research = flow(
    "research",
    "Research and development",
    yahoo=("ResearchAndDevelopment",),
    sec=(
        "ResearchAndDevelopmentExpense",
        "ResearchAndDevelopmentExpenseExcludingAcquiredInProcessCost",
        "ResearchAndDevelopmentExpenseSoftwareExcludingAcquiredInProcessCost",
    ),
)
operating_income = flow(
    "operating_income",
    "Operating income",
    yahoo=("TotalOperatingIncomeAsReported", "OperatingIncome"),
    sec=("OperatingIncomeLoss", "ProfitLossFromOperatingActivities"),
)
flow(
    "operating_income_before_unusual",
    "Operating income before unusual items",
    yahoo=("OperatingIncome",),
    on_demand=True,
)
flow("unusual_items", "Unusual items", yahoo=("TotalUnusualItems",))
interest_expense = flow(
    "interest_expense",
    "Interest expense",
    yahoo=("InterestExpense",),
    sec=(
        *("InterestExpense", "InterestExpenseNonoperating", "InterestExpenseOperating", "InterestAndDebtExpense"),
        "FinanceCosts",
    ),
    is_paid_out=True,
)
net_interest_income = flow(
    "net_interest_income",
    "Net interest income",
    yahoo=("NetInterestIncome",),
    sec=("InterestIncomeExpenseNet",),
    group="bank",
    years=5,
    row=2.2,
)
operating_costs = flow(
    "operating_costs",
    "Operating costs",
    yahoo=("NonInterestExpense", "OperatingExpense"),
    sec=("NoninterestExpense",),
    group="bank",
    on_demand=True,
)
flow(
    "loan_losses",
    "Provision for loan losses",
    yahoo=("CreditLossesProvision",),
    sec=(
        *("ProvisionForLoanLeaseAndOtherLosses", "ProvisionForLoanAndLeaseLosses", "ProvisionForLoanLossesExpensed"),
        "FinancingReceivableExcludingAccruedInterestCreditLossExpenseReversal",
    ),
    group="bank",
    years=5,
    row=2.6,
    on_demand=True,
)
flow(
    "premiums",
    "Premiums earned",
    yahoo=("TotalPremiumsEarned",),
    sec=("PremiumsEarnedNet", "InsuranceRevenue"),
    group="insurer",
    years=5,
    row=2.2,
    on_demand=True,
)
pretax_income = flow(
    "pretax_income",
    "Pre-tax income",
    yahoo=("PretaxIncome",),
    sec=(
        "IncomeLossFromContinuingOperationsBeforeIncomeTaxesExtraordinaryItemsNoncontrollingInterest",
        "IncomeLossFromContinuingOperationsBeforeIncomeTaxesMinorityInterestAndIncomeLossFromEquityMethodInvestments",
        "ProfitLossBeforeTax",
    ),
    on_demand=True,
)
tax = flow(
    "tax",
    "Income tax",
    yahoo=("TaxProvision",),
    sec=("IncomeTaxExpenseBenefit", "IncomeTaxExpenseContinuingOperations"),
    on_demand=True,
)
net_income = flow("net_income", "Net income", yahoo=("NetIncome", "NetIncomeCommonStockholders"), row=5)
flow(
    "discontinued_income",
    "Discontinued operations",
    yahoo=("NetIncomeDiscontinuousOperations",),
    sec=(
        "IncomeLossFromDiscontinuedOperationsNetOfTaxAttributableToReportingEntity",
        "IncomeLossFromDiscontinuedOperationsNetOfTax",
        "IncomeFromDiscontinuedOperationsAttributableToOwnersOfParent",
        "ProfitLossFromDiscontinuedOperations",
    ),
    on_demand=True,
)
property_gains = flow(
    "property_gains",
    "Gains on sales of property",
    sec=(
        *("GainsLossesOnSalesOfInvestmentRealEstate", "GainLossOnSaleOfPropertiesNetOfApplicableIncomeTaxes"),
        "GainLossOnSaleOfProperties",
    ),
    group="reit",
    on_demand=True,
)
# This and its amount a share exist only where discontinued operations are material.
continuing_income = flow("continuing_income", "Income from continuing operations", years=5, row=5.2)
flow(
    "net_income_to_common", "Net income to common shareholders", yahoo=("NetIncomeCommonStockholders",), on_demand=True
)
eps = flow(
    "eps",
    "Diluted earnings a share",
    yahoo=("DilutedEPS",),
    sec=(
        *("EarningsPerShareDiluted", "EarningsPerShareBasicAndDiluted"),
        *("DilutedEarningsLossPerShare", "BasicAndDilutedEarningsLossPerShare"),
    ),
    years=5,
    row=5.4,
)
continuing_eps = flow("continuing_eps", "Continuing earnings a share", years=5, row=5.6)

# The cash flow statement
operating_cash_flow = cash_flow(
    "operating_cash_flow",
    "Operating cash flow",
    yahoo=("OperatingCashFlow",),
    sec=(
        "NetCashProvidedByUsedInOperatingActivities",
        "NetCashProvidedByUsedInOperatingActivitiesContinuingOperations",
        "CashFlowsFromUsedInOperatingActivities",
    ),
    years=5,
)
capex = cash_flow("capex", "Capital spending", yahoo=("CapitalExpenditure",), is_paid_out=True, bounds=_AMOUNT, years=5)
lease_payments = cash_flow(
    "lease_payments",
    "Lease payments",
    sec=("PaymentsOfLeaseLiabilitiesClassifiedAsFinancingActivities",),
    is_paid_out=True,
    bounds=_AMOUNT,
)
estimated_lease_payments = cash_flow("estimated_lease_payments", "Lease payments, estimated", on_demand=True)
cash_flow(
    "acquisitions",
    "Acquisitions",
    yahoo=("PurchaseOfBusiness",),
    sec=(
        *("PaymentsToAcquireBusinessesNetOfCashAcquired", "PaymentsToAcquireBusinessesGross"),
        "PaymentsToAcquireBusinessesAndInterestInAffiliates",
        "CashFlowsUsedInObtainingControlOfSubsidiariesOrOtherBusinessesClassifiedAsInvestingActivities",
    ),
    is_paid_out=True,
    bounds=_AMOUNT,
    years=5,
)
depreciation = cash_flow(
    "depreciation",
    "Depreciation and amortisation",
    yahoo=("DepreciationAndAmortization", "DepreciationAmortizationDepletion", "ReconciledDepreciation"),
    is_paid_out=True,
)
cash_flow(
    "amortization",
    "Amortisation of intangibles",
    yahoo=("AmortizationOfIntangibles", "AmortizationCashFlow", "Amortization"),
    sec=("AmortizationOfIntangibleAssets", "AmortisationExpense", "AdjustmentsForAmortisationExpense"),
    is_paid_out=True,
    on_demand=True,
)
stock_compensation = cash_flow(
    "stock_compensation",
    "Share-based pay",
    yahoo=("StockBasedCompensation",),
    sec=("ShareBasedCompensation", "AllocatedShareBasedCompensationExpense", "AdjustmentsForSharebasedPayments"),
)
dividends = cash_flow(
    "dividends",
    "Dividends paid",
    yahoo=("CommonStockDividendPaid", "CashDividendsPaid"),
    sec=(
        *("PaymentsOfDividendsCommonStock", "PaymentsOfOrdinaryDividends", "PaymentsOfDividends"),
        "DividendsPaidToEquityHoldersOfParentClassifiedAsFinancingActivities",
        "DividendsPaidClassifiedAsFinancingActivities",
    ),
    years=5,
    is_paid_out=True,
    bounds=_AMOUNT,
)
buybacks = cash_flow(
    "buybacks",
    "Buybacks",
    yahoo=("RepurchaseOfCapitalStock",),
    sec=(
        *("PaymentsForRepurchaseOfCommonStock", "PaymentsForRepurchaseOfEquity"),
        "PaymentsToAcquireOrRedeemEntitysShares",
    ),
    years=5,
    is_paid_out=True,
    bounds=_AMOUNT,
)

# The balance sheet
cash = balance(
    "cash",
    "Cash and short-term investments",
    words="cash",
    yahoo=("CashCashEquivalentsAndShortTermInvestments", "CashAndCashEquivalents"),
    bounds=_AMOUNT,
)
receivables = balance(
    "receivables",
    "Receivables",
    yahoo=("AccountsReceivable",),
    sec=("AccountsReceivableNetCurrent", "ReceivablesNetCurrent", "CurrentTradeReceivables"),
    on_demand=True,
)
inventory = balance("inventory", "Inventory", yahoo=("Inventory",), on_demand=True)
balance("plant", "", sec=("PropertyPlantAndEquipmentNet", "PropertyPlantAndEquipment"))
current_assets = balance(
    "current_assets", "Current assets", yahoo=("CurrentAssets",), sec=("AssetsCurrent", "CurrentAssets")
)
balance("investments", "Long-term financial investments", yahoo=("InvestmentinFinancialAssets",), on_demand=True)
balance(
    "associates",
    "Stakes in associates",
    yahoo=("LongTermEquityInvestment",),
    sec=("EquityMethodInvestments", "InvestmentAccountedForUsingEquityMethod"),
    on_demand=True,
)
intangibles = balance("intangibles", "Goodwill and intangibles", yahoo=("GoodwillAndOtherIntangibleAssets",))
assets = balance("assets", "Total assets", yahoo=("TotalAssets",), sec=("Assets",), bounds=_POSITIVE)
balance(
    "payables",
    "",
    sec=("AccountsPayableCurrent", "AccountsPayableTradeCurrent", "TradeAndOtherCurrentPayablesToTradeSuppliers"),
)
current_liabilities = balance(
    "current_liabilities",
    "Current liabilities",
    yahoo=("CurrentLiabilities",),
    sec=("LiabilitiesCurrent", "CurrentLiabilities"),
)
liabilities = balance(
    "liabilities", "Total liabilities", yahoo=("TotalLiabilitiesNetMinorityInterest",), on_demand=True
)
debt = balance("debt", "Total debt", yahoo=("TotalDebt",), bounds=_AMOUNT)
balance("borrowings", "")
balance("leases", "Leases", yahoo=("CapitalLeaseObligations",), on_demand=True)
balance("current_leases", "", yahoo=("CurrentCapitalLeaseObligation",), sec=("CurrentLeaseLiabilities",))
equity = balance("equity", "Shareholders' equity", yahoo=("StockholdersEquity", "CommonStockEquity"))
balance(
    "preferred",
    "Preferred equity",
    yahoo=("PreferredStockEquity", "PreferredStock"),
    sec=(
        "PreferredStockIncludingAdditionalPaidInCapitalNetOfDiscount",
        *("PreferredStockIncludingAdditionalPaidInCapital", "PreferredStockValue", "PreferredStockValueOutstanding"),
    ),
    on_demand=True,
)
common_equity = balance("common_equity", "Common equity", yahoo=("CommonStockEquity",), on_demand=True)
tangible_book_value = balance(
    "tangible_book_value",
    "Tangible book value",
    yahoo=("TangibleBookValue",),
    group="bank",
    years=5,
    row=7,
    on_demand=True,
)
minorities = balance("minorities", "Minority interests", yahoo=("MinorityInterest",), on_demand=True)
retained_earnings = balance(
    "retained_earnings",
    "Retained earnings",
    yahoo=("RetainedEarnings",),
    sec=("RetainedEarningsAccumulatedDeficit", "RetainedEarnings"),
    on_demand=True,
)

# Share counts
shares = flow(
    "shares",
    "Diluted shares",
    "shares",
    yahoo=("DilutedAverageShares",),
    sec=("WeightedAverageNumberOfDilutedSharesOutstanding", _BASIC_AND_DILUTED, "AdjustedWeightedAverageShares"),
    years=5,
)
flow(
    "basic_shares",
    "Average shares",
    "shares",
    yahoo=("BasicAverageShares",),
    sec=("WeightedAverageNumberOfSharesOutstandingBasic", _BASIC_AND_DILUTED, "WeightedAverageShares"),
    on_demand=True,
)
closing_shares = balance(
    "closing_shares", "Shares at period end", "shares", yahoo=("OrdinarySharesNumber",), on_demand=True
)

# Growth
metric("revenue_growth", "Revenue growth", "fraction", row=2, bounds=_GROWTH, usual=(-0.7, 3.0))
metric("revenue_growth_quarter", "Quarterly revenue growth", "fraction", bounds=_GROWTH)
metric("revenue_cagr", "Yearly revenue growth", "fraction", bounds=_GROWTH)
metric("revenue_cagr_3y", "Yearly revenue growth, three years", "fraction")
metric("revenue_recast", "Change in the basis of revenue", "fraction")
metric("revenue_break", "Unexplained change in revenue", REPORTED)
metric("net_income_growth", "Net income growth", "fraction")
metric("share_change", "Change in share count", "fraction", row=15, bounds=_GROWTH)

# Ratios of the statements. Flows come from one period, and balances from its last day.
_cash_left = operating_cash_flow - capex
_ebitda = operating_income + depreciation
_equity = positive(equity, "shareholders' equity")

free_cash_flow = ratio("free_cash_flow", "Free cash flow", _cash_left, REPORTED, years=5, row=7)
"""The cash that operations leave after paying for plant and equipment."""
net_debt = ratio("net_debt", "Net debt", debt - cash, REPORTED)
"""What would still be owed if all cash went to the lenders. Debt includes leases."""
funds_from_operations = ratio(
    "funds_from_operations", "Funds from operations", net_income + depreciation, REPORTED, group="reit", years=5, row=6
)
"""A landlord's profit before depreciation, since buildings seldom lose value as the accounts assume."""
ratio(
    "ffo_per_share",
    "Funds from operations a share",
    (net_income + depreciation) / positive(shares),
    REPORTED,
    group="reit",
    years=5,
    row=6.5,
)
"""What a landlord's growth leaves for each share, after the new shares that paid for it."""
ratio(
    "book_value_per_share",
    "Book value a share",
    common_equity / positive(closing_shares),
    REPORTED,
    group="insurer",
    years=5,
    row=7,
)
ratio(
    "tangible_book_per_share",
    "Tangible book value a share",
    tangible_book_value / positive(closing_shares),
    REPORTED,
    group="bank",
    years=5,
    row=7.5,
)
"""Common equity without goodwill and intangibles, which absorb no loan losses."""
ratio("cost_to_income", "Costs to income", operating_costs / positive(revenue), group="bank", years=5, row=2.4)
"""The share of a bank's revenue that running it costs, before loan losses."""
ratio("gross_margin", "Gross margin", gross_profit / positive(revenue), years=5, row=3, bounds=_MARGIN, usual=(-5, 1))
"""The share of sales left after the direct cost of what was sold."""
ratio(
    "operating_margin",
    "Operating margin",
    operating_income / positive(revenue),
    years=_ALL_YEARS,
    row=4,
    bounds=_MARGIN,
)
"""The share of sales left after all operating costs, before interest and tax."""
ratio("net_margin", "Net margin", net_income / positive(revenue), group="all", years=_ALL_YEARS, usual=(-20, 1))
"""The share of sales left for shareholders."""
ratio("return_on_equity", "Return on equity", net_income / _equity, group="all", years=5, row=8)
"""Profit on the shareholders' capital at book value."""
ratio("return_on_assets", "Return on assets", net_income / positive(assets), group="financial", years=5, row=9)
"""Profit on all that a lender or an insurer holds, however it is funded."""
ratio("equity_to_assets", "Equity to assets", equity / positive(assets), group="financial", years=5, row=10)
"""The share of assets that can be lost before creditors lose anything."""
ratio("interest_share", "Net interest income to revenue", net_interest_income / positive(revenue), group="bank")
"""How much of a bank's income comes from lending rather than from fees and trading."""
ratio(
    "debt_to_equity",
    "Debt to equity",
    debt / _equity,
    "multiple",
    group="all",
    years=5,
    row=13,
    bounds=(0, 1000),
    usual=(0, 25),
)
"""Borrowed capital for each unit of the shareholders'."""
ratio("current_ratio", "Current ratio", current_assets / positive(current_liabilities), "multiple", years=5, row=14)
"""What turns into cash within a year, against what falls due within a year."""
ratio("quick_ratio", "Quick ratio", (cash + receivables) / positive(current_liabilities), "multiple", years=2)
"""The current ratio without stock and prepayments, which may not turn into cash in time."""
ratio("receivable_days", "Receivables, in days of revenue", 365 * receivables / positive(revenue), "days", years=2)
"""How long customers take to pay."""
ratio("inventory_days", "Inventory, in days of its cost", 365 * inventory / positive(cost_of_revenue), "days", years=2)
"""How long goods wait to be sold."""
ratio("interest_cover", "Interest cover", operating_income / positive(interest_expense), "multiple")
"""How many times operating profit would pay the interest."""
ratio("payout_ratio", "Payout ratio", dividends / positive(net_income), group="all", years=5, row=16, limit=5)
"""The share of profit that is paid out as dividends."""
ratio("research_intensity", "Research to revenue", research / positive(revenue))
ratio("capex_intensity", "Capital spending to revenue", capex / positive(revenue), years=5, row=7.8)
ratio("stock_pay_intensity", "Share-based pay to revenue", stock_compensation / positive(revenue))
ratio("intangibles_share", "Intangibles to assets", intangibles / positive(assets))
ratio("fcf_margin", "Free cash flow margin", _cash_left / positive(revenue), bounds=_MARGIN)
"""The share of sales that ends as free cash flow."""
ratio("cash_conversion", "Cash conversion", _cash_left / positive(net_income), years=5, row=12, limit=5)
"""How much of reported profit arrived as free cash flow."""
ratio("return_on_capital", "Return on capital, before tax", operating_income / positive(equity + debt), years=5, row=11)
"""Operating profit on the capital of shareholders and lenders together."""
ratio("capital_turnover", "Revenue to capital", revenue / positive(equity + debt), "multiple", years=5)
"""Times the operating margin, this gives the return on capital."""
ratio(
    "overhead_share", "Other operating costs to revenue", (gross_profit - operating_income) / positive(revenue), years=2
)
ratio("other_income", "Income outside operations", pretax_income - operating_income, REPORTED, years=2)
"""Interest, gains and losses on investments, and whatever else lies between operating and pre-tax income."""
ratio("effective_tax_rate", "Effective tax rate", tax / positive(pretax_income), group="all", years=2, limit=1)
ratio("net_debt_to_ebitda", "Net debt to EBITDA", (debt - cash) / positive(_ebitda), "multiple", years=5, row=13.5)
"""Years of earnings before interest, tax, depreciation and amortisation that would repay the net debt."""
ratio("ffo_payout", "Payout of funds from operations", dividends / positive(net_income + depreciation), group="reit")
"""A landlord's payout ratio."""
metric("cash_runway", "Cash runway", "years")
metric("accruals", "Accruals to assets", "fraction")
metric("piotroski_score", "Piotroski score", "number")
metric("altman_z", "Altman Z", "number")
metric("debt_to_equity_summary", "Debt to equity in Yahoo's summary", "multiple")
metric("employees", "Employees", "number", bounds=_AMOUNT)

# Totals over up to five fiscal years
for _line in ("operating_cash_flow", "net_income", "capex", "acquisitions", "dividends", "buybacks"):
    metric(f"total_{_line}", f"{METRICS[_line].label}, in all", REPORTED)
metric("return_on_added_capital", "Added operating income to added capital", "fraction")
metric("total_share_change", "Change in share count, in all", "fraction")

# A segment's part in the whole
metric("revenue_share", "Share of revenue", "fraction")
metric("operating_income_share", "Share of operating income", "fraction")
metric("added_revenue_share", "Share of the rise in revenue", "fraction")

# The market
metric("insider_share", "Shares held by insiders", "fraction")
price = metric("price", "Price", QUOTED)
shares_outstanding = metric("shares_outstanding", "Shares, all classes", "shares", "shares", bounds=_POSITIVE)
market_cap = metric("market_cap", "Market cap", QUOTED)
exchange_rate = metric("exchange_rate", "Exchange rate", "number", bounds=_POSITIVE)
dividend_per_share = metric("dividend_per_share", "Dividend a share", QUOTED)
metric("bond_yield", "Ten-year government yield", "fraction")
metric("beta", "Beta", "number")

# Multiples and yields
metric("pe_ratio", "P/E", "multiple", bounds=_MULTIPLE, usual=(1.5, 1000))
ratio(
    "price_to_book", "Price to book", market_cap / _equity, "multiple", group="all", bounds=_MULTIPLE, usual=(0.05, 500)
)
"""What the market pays for each unit of the shareholders' capital."""
ratio(
    "price_to_sales",
    "Price to sales",
    market_cap / positive(revenue, "revenue"),
    "multiple",
    group="all",
    bounds=_MULTIPLE,
    usual=(0.02, 500),
)
"""What the market pays for each unit of a year's sales."""
ratio(
    "price_to_ffo",
    "Price to funds from operations",
    market_cap / positive(funds_from_operations, "funds from operations"),
    "multiple",
    group="reit",
)
"""A landlord's P/E."""
ratio("fcf_yield", "Free cash flow yield", free_cash_flow / market_cap, group="all")
"""A year's free cash flow, as a return on today's price."""
ratio("buyback_yield", "Buyback yield", buybacks / market_cap, group="all")
"""The share of the company that a year's buybacks would buy at today's price."""
ratio("ev_to_ebitda", "EV to EBITDA", positive(market_cap + net_debt) / positive(_ebitda, "EBITDA"), "multiple")
"""The price of the whole business, its net debt and any minorities included, in years of EBITDA."""
metric("dividend_yield", "Dividend yield", "fraction", bounds=(0, 1), usual=(0, 0.15))

# Price action
metric("sma_50", "50-day average", QUOTED)
metric("sma_200", "200-day average", QUOTED)
metric("high_52w", "52-week closing high", QUOTED)
metric("low_52w", "52-week closing low", QUOTED)
metric("price_vs_sma_50", "Price against its 50-day average", "fraction")
metric("price_vs_sma_200", "Price against its 200-day average", "fraction")
metric("price_vs_high", "Price against its 52-week high", "fraction")
metric("return_1m", "One-month price return", "fraction")
metric("return_3m", "Three-month price return", "fraction")
metric("return_1y", "One-year price return", "fraction")
metric("volatility", "Annualised volatility", "fraction")
metric("max_drawdown", "Largest drawdown", "fraction")
metric("rsi_14", "14-day RSI", "number", bounds=(0, 100))
metric("macd", "MACD", "number")
metric("macd_signal", "MACD signal line", "number")

# What analysts expect
metric("analysts", "Analysts covering", "number", basis="consensus")
metric("price_target", "Analysts' mean price target", QUOTED, basis="consensus")
forward_pe = metric("forward_pe", "Forward P/E", "multiple", "forward P/E", basis="consensus", bounds=_MULTIPLE)
metric("expected_revenue", "Expected revenue", REPORTED, basis="consensus", bounds=_POSITIVE)
metric("expected_quarter_revenue", "Expected quarterly revenue", REPORTED, basis="consensus")
metric("expected_growth", "Expected revenue growth", "fraction", basis="consensus")
metric("consensus_base", "Revenue, as analysts have it", REPORTED, basis="consensus")
metric("expected_quarter_eps", "Expected quarterly earnings a share", REPORTED, basis="consensus")
metric("adjusted_eps", "Earnings a share on analysts' basis", REPORTED, basis="consensus")
metric("expected_eps", "Expected earnings a share", REPORTED, basis="consensus")
metric("expected_net_income", "Expected net income", REPORTED, basis="consensus")
metric("expected_revenue_growth", "Expected revenue growth, this fiscal year", "fraction", basis="consensus")
metric("expected_revenue_growth_next", "Expected revenue growth, next fiscal year", "fraction", basis="consensus")

# What the valuation assumes
assumption("assumed_growth", "Assumed growth, five years", (-0.5, 1.0), "growth")
assumption("starting_margin", "Starting margin", (-5.0, 1.0))
assumption("assumed_margin", "Assumed normal margin", (0.001, 1.0), "margin")
assumption("assumed_tax_rate", "Long-run tax rate", (0.0, 0.9), "tax_rate")
assumption("starting_tax_rate", "Starting tax rate", (0.0, 0.9))
assumption("working_capital_share", "Working capital for added revenue", (-1.0, 1.0))
metric("margin_adjustment", "Added to the reported margin", "points", basis="assumed")
for _line, _label in {
    "revenue": "revenue",
    "operating_income": "operating income",
    "net_income": "net income",
    "eps": "earnings a share",
    "capex": "capital spending",
    "cash_flow": "cash flow after reinvestment",
}.items():
    metric(f"forecast_{_line}", f"Our forecast of {_label}", REPORTED, basis="assumed")
for _line, _label in {"growth": "revenue growth", "margin": "operating margin", "roe": "return on equity"}.items():
    metric(f"forecast_{_line}", f"Our forecast of {_label}", "fraction", basis="assumed")
metric("near_margin", "Assumed margin", "fraction", basis="assumed")
metric("assumed_capex", "First year's capital spending", REPORTED, basis="assumed")
metric("starting_depreciation", "Depreciation that offsets it", REPORTED, basis="assumed")
metric("assumed_interest", "Net interest paid", REPORTED, basis="assumed")
metric("assumed_associates_income", "Associates' income", REPORTED, basis="assumed")
assumption("assumed_roe", "Assumed return on equity", (0.001, 1.0), "roe")
assumption("share_after_upkeep", "Share left after upkeep", (0.001, 1.0))
assumption("return_on_new_capital", "Return on new capital", (0.01, 1.0))
assumption("discount_rate", "Discount rate", (0.01, 0.6))
metric("cost_of_equity", "Cost of equity", "fraction", basis="assumed")
metric("assumed_beta", "Assumed beta", "number", basis="assumed")
metric("equity_premium", "Equity premium", "fraction", basis="assumed")
metric("country_premium", "Premium for its home market", "fraction", basis="assumed")
metric("debt_weight", "Debt's weight in the discount rate", "fraction", basis="assumed")
assumption("terminal_growth", "Terminal growth", (-0.05, 0.3))
assumption("risk_free_rate", "Risk-free rate", (0.0, 0.5))
assumption("minority_share", "Minorities' share", (0.0, 0.9))
margin_of_safety = assumption("margin_of_safety", "Margin of safety", (0.0, 0.9))

# What the valuation concludes
fair_value = metric("fair_value", "Base value", QUOTED, basis="assumed")
metric("fair_value_bear", "Bear value", QUOTED, basis="assumed")
metric("fair_value_bull", "Bull value", QUOTED, basis="assumed")
metric("undervalued_below", "Floor of the fair range", QUOTED, basis="assumed")
metric("overvalued_above", "Ceiling of the fair range", QUOTED, basis="assumed")
metric("business_value", "Present value of the business", REPORTED, basis="assumed")
metric("shareholders_value", "Shareholders' value", REPORTED, basis="assumed")
metric("terminal_share", "Terminal value's share", "fraction", basis="assumed")
metric("own_investments", "Investments beyond what other creditors fund", REPORTED, basis="assumed")
metric("customers_cash", "Cash that is owed to customers", REPORTED, basis="assumed")
metric("upside", "Value against price", "fraction", basis="assumed")
metric("growth_forecast_3y", "Forecast revenue growth, three years", "fraction", basis="assumed")
metric("growth_forecast_3y_low", "Forecast revenue growth, three years, low", "fraction", basis="assumed")
metric("growth_forecast_3y_high", "Forecast revenue growth, three years, high", "fraction", basis="assumed")
metric("steady_growth", "Steady growth worth the base case", "fraction", basis="assumed")
metric("implied_growth", "Implied growth", "fraction", basis="assumed")
metric("implied_margin", "Implied operating margin", "fraction", basis="assumed")
metric("implied_roe", "Implied return on equity", "fraction", basis="assumed")

# The base case with one thing changed, and values by other methods. None of them enters the value.
for _case, _label in {
    "without_customer": "without its large customer",
    "without_region": "without a region",
    "with_region_halved": "with a shrinking region's sales halved",
    "with_driver_stalled": "if the part that drives its growth stalls",
    "with_segment_squeezed": "if its most profitable part loses a quarter of its margin",
    "with_poor_investment": "if new capital earns only its cost",
    "without_growth": "with no growth after the first year",
    "at_weakest": "at its weakest profitability",
    "at_peer_margin": "at its peers' margin",
    "at_best": "at its best profitability",
    "at_low_growth": "at low growth",
    "at_high_growth": "at high growth",
    "at_higher_rate": "at a discount rate one point higher",
    "at_lower_margin": "at a margin one point lower",
    "at_todays_margin": "at today's margin for good",
    "at_known_level": "if its last known profitability lasts",
    "at_peer_multiple": "at its peers' multiple",
    "at_own_multiple": "at its own median multiple",
}.items():
    metric(f"value_{_case}", f"Value a share {_label}", QUOTED, basis="assumed")
metric("value_next_year", "Value in a year", QUOTED, basis="assumed")
metric("terminal_multiple", "Terminal value to profit", "multiple", basis="assumed")
metric("multiple_at_value", "Multiple at the base value", "multiple", basis="assumed")
metric("implied_return", "Discount rate at which value is price", "fraction", basis="assumed")
metric("rate_at_check", "Discount rate that gives the nearest check", "fraction", basis="assumed")
metric("implied_later_growth", "Growth that the price needs after analysts' years", "fraction", basis="assumed")
metric("assumed_later_growth", "Our growth after analysts' years", "fraction", basis="assumed")
metric("early_revenue", "First year's revenue in the case that would prove us wrong", REPORTED, basis="assumed")
metric("turning_growth", "Growth at which the stance changes", "fraction", basis="assumed")
metric("turning_margin", "Profitability at which the stance changes", "fraction", basis="assumed")

# From the annual report's text, and Yahoo's profile
metric("chief_executive_pay", "Chief executive's pay", REPORTED)
metric("advertising", "Advertising", REPORTED)
metric("backlog", "Contracted revenue not yet earned", REPORTED)
metric("planned_capex", "Planned capital spending", REPORTED, basis="guidance")
metric("shareholder_return", "Total return to shareholders", "fraction")
metric("peer_group_return", "Total return of the peer group in its proxy statement", "fraction")
# Only a user gives these two, and a stored run's options may hold them.
metric("directors", "Directors", "number")
metric("outside_directors", "Directors who hold no office", "number")
metric("customer_share", "Large customer's share of revenue", "fraction")
metric("governance_risk", "Governance risk, from 1 (low) to 10", "number")

# A multiple's own past
for _multiple in ("pe_ratio", "price_to_book", "price_to_ffo"):
    for _point in ("low", "median", "high"):
        metric(f"{_multiple}_history_{_point}", f"{METRICS[_multiple].label}, past {_point}", "multiple")
