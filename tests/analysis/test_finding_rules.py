"""Each finding on bare figures: where it starts to be said, which side it argues, and that its words are true."""

import math

import pytest

from research_agent.analysis.findings import find
from research_agent.analysis.findings.advantage import of_advantage
from research_agent.analysis.findings.events import of_events
from research_agent.analysis.findings.peers import of_peers
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.valuation.appraisal import not_rated
from research_agent.domain.business import BANK, COMMODITY, GENERAL, INSURER, REIT, UTILITY
from research_agent.domain.fact import fact_id, make_fact
from research_agent.domain.metrics import METRICS
from research_agent.domain.period import LATEST_TWELVE_MONTHS, fiscal_year, quarter, twelve_months
from tests.builders import evidence_for, statements

FOR, AGAINST, NEITHER = 1, -1, 0
UNRATED = not_rated("no price could be had")


def facts_of(figures):
    """A list is of the fiscal years to 2025, and its last is also the latest figure."""
    facts = {}
    for name, given in figures.items():
        metric, values = name.removeprefix("peers_median_"), given if isinstance(given, list) else []
        unit = "USD" if "currency" in METRICS[metric].unit else METRICS[metric].unit
        for year, value in enumerate(values, 2026 - len(values)):
            period = fiscal_year(year, f"{year}-12-31")
            facts[fact_id(metric, period)] = make_fact(metric, value, unit, period, {"name": "yahoo"})
        latest = values[-1] if values else given
        facts[name] = make_fact(metric, latest, unit, fiscal_year(2025, "2025-12-31"), {"name": "yahoo"})
    return facts


def finding(name, business=GENERAL, valuation=UNRATED, filings=(), **figures):
    writer = FindingWriter(facts_of(figures), "Acme", business, "")
    findings = find(writer, valuation, evidence_for(filed={"filings": list(filings)}), "2026-02-26")
    return next((found for found in findings if found["id"] == f"finding_{name}"), None)


def edge(name, direction, words, **figures):
    """One figure is a pair: a value at which the finding has these words, and one nearby at which there is none."""
    [(metric, pair)] = [(metric, value) for metric, value in figures.items() if isinstance(value, tuple)]
    said, unsaid = (figures | {metric: value} for value in pair)
    return pytest.param(name, direction, words, said, unsaid, id=f"{name}: {metric} of {pair[1]}")


def sentence(name, direction, words, **figures):
    return pytest.param(name, direction, words, figures, id=f"{name}: {words}")


def filed(form, day, items=""):
    return {"form": form, "filed": day, "items": items, "url": "https://www.sec.gov/filing.htm"}


INDEBTED = {"net_debt": 500}
PAYER = {"dividend_yield": 0.04, "payout_ratio": 0.5, "dividends": 50, "net_income": 100, "pe_ratio": 12}
COSTED = {"assumed_tax_rate": 0.25, "discount_rate": 0.09}  # so capital must earn 12% before tax
VALUED = {
    "assumed_growth": 0.03,
    "valuation": UNRATED | {"stance": "fairly_valued", "method": "dcf", "reason": "discounted cash flow"},
    **{"price": 100, "fair_value": 100, "upside": 0, "fair_value_bear": 70, "fair_value_bull": 140},
    **{"undervalued_below": 80, "overvalued_above": 125, "assumed_margin": 0.1, "starting_margin": 0.1},
    **{"discount_rate": 0.09, "terminal_growth": 0.03},
}
DEAR = VALUED | {"valuation": VALUED["valuation"] | {"stance": "overvalued"}, "price": 130, "upside": -0.23}
CHEAP = VALUED | {"valuation": VALUED["valuation"] | {"stance": "undervalued"}, "price": 75, "upside": 0.33}
SPENDING = VALUED | {"revenue": 100, "capex": 10, "assumed_capex": 14, "forecast_capex": [14]}
EARNING = COSTED | {"return_on_capital": [0.3] * 4}
PRICED = VALUED | {"multiple_at_value": 15}

# fmt: off
EDGES = [
    edge("early_sign", NEITHER, "above", early_revenue=110, forecast_revenue=[100], margin_of_safety=0.2,
         **DEAR | {"fair_value_bull": (105, 103)}),
    edge("difference", NEITHER, "EPS of $0.96", forecast_eps=([0.96], [0.98]), expected_eps=[1]),
    edge("working_capital", NEITHER, "40 days to 70 days", receivable_days=([40, 70], [40, 90])),
    edge("crux", NEITHER, "its investment pays", **SPENDING | {"assumed_capex": (13.1, 12.9)}),
    edge("crux", NEITHER, "how long its growth lasts: with none after FY2021, a share is worth $60.00",
         forecast_growth=([0.16] * 5, [0.14] * 5), value_without_growth=60, **VALUED),
    edge("crux", NEITHER, "grows slowly", revenue_growth=(0.029, 0.031), forecast_growth=[0.01] * 5,
         value_at_lower_margin=90, **VALUED),
    edge("crux", NEITHER, "growing 4.0% to 8.0% a year at a margin of 16.0% to 20.0%", pe_ratio=30,
         revenue_growth=[0.08, 0.04, 0.05], operating_margin=([0.2, 0.16, 0.18], [0.2, 0.14, 0.18]), **VALUED),
    edge("crux", NEITHER, "was steady from FY2023 to FY2025", pe_ratio=30, operating_margin=[0.2] * 3,
         revenue_growth=([0.13, 0.01, 0.05], [0.14, 0.01, 0.05]), **VALUED),
    edge("crux", NEITHER, "wider margin", value_at_todays_margin=(87, 89), **VALUED | {"starting_margin": 0.08}),
    edge("crux", NEITHER, "wider margin", value_at_todays_margin=(16, 14), **VALUED | {"starting_margin": 0.03}),
    edge("crux", NEITHER, "Most of the price", value_without_growth=(49, 51), forecast_growth=[0.05] * 5, **VALUED),
    edge("advantage_source", NEITHER, "from volume", capital_turnover=3, operating_margin=0.1,
         peers_median_capital_turnover=(3, 4), **EARNING),
    edge("advantage_source", NEITHER, "margin of 20.0%", operating_margin=0.2,
         peers_median_operating_margin=(0.2, 0.3), **EARNING),
    # The balance sheet
    edge("burden", NEITHER, "Net debt is moderate", net_debt_to_ebitda=(2.9, 3.1), debt_to_equity=0.5),
    edge("leverage", NEITHER, "Debt was 1.10× equity", debt_to_equity=(1.1, 0.9)),
    edge("balance", AGAINST, "Net debt is 3.1× EBITDA", net_debt_to_ebitda=(3.1, 2.9), **INDEBTED),
    edge("balance", AGAINST, "Net debt is 5.1× EBITDA", net_debt_to_ebitda=(5.1, 4.9), business=UTILITY, **INDEBTED),
    edge("balance", AGAINST, "Net debt is 7.1× EBITDA", net_debt_to_ebitda=(7.1, 6.9), business=REIT, **INDEBTED),
    edge("balance", FOR, "only 0.90× EBITDA", net_debt_to_ebitda=(0.9, 1.1), **INDEBTED),
    edge("balance", FOR, "Cash exceeded debt by $5.00", net_debt=(-5, 5)),
    edge("balance", AGAINST, "Equity was 4.9% of assets", equity_to_assets=(0.049, 0.051), business=BANK),
    edge("balance", FOR, "26.0% of assets", equity_to_assets=(0.26, 0.24), business=INSURER),
    edge("equity", AGAINST, "equity was -$5.00", equity=(-5, 5)),
    # Returns and cash
    edge("profitability", FOR, "return on capital was 18.0%", return_on_capital=(0.18, 0.16)),
    edge("profitability", AGAINST, "less than that capital costs", return_on_capital=(0.069, 0.071)),
    edge("profitability", AGAINST, "was 5.0%", return_on_equity=(0.09, 0.11), return_on_capital=0.05),
    edge("profitability", FOR, "Return on equity was 12.0%", return_on_equity=(0.12, 0.11), business=BANK),
    edge("profitability", AGAINST, "Return on equity was 7.9%", return_on_equity=(0.079, 0.081), business=BANK),
    edge("cash", AGAINST, "outran cash flow by $1.00", free_cash_flow=(-1, 1), operating_cash_flow=20),
    edge("cash", FOR, "7.1% of today's market cap", fcf_yield=(0.071, 0.069)),
    edge("cash", FOR, "96.0% of net income", cash_conversion=(0.96, 0.94)),
    edge("cash", FOR, "190% of net income", cash_conversion=(1.9, 2.1)),
    edge("cash", AGAINST, "Only 59.0% of net income", cash_conversion=(0.59, 0.61)),
    edge("cash", AGAINST, "against 90.0% in FY2024", cash_conversion=([0.9, 0.7], [0.8, 0.7])),
    # Owners and the price
    edge("shares", AGAINST, "rose 2.1%", share_change=(0.021, 0.019)),
    edge("shares", FOR, "fell 1.6%", share_change=(-0.016, -0.014)),
    edge("shares", FOR, "fell 3.0%", shares_outstanding=(102, 104), shares=100, share_change=-0.03),
    edge("stock_pay", AGAINST, "8.1% of revenue", stock_pay_intensity=(0.081, 0.079)),
    edge("offset", NEITHER, "over a third of", stock_compensation=(34, 32), buybacks=100),
    edge("dividend", FOR, "yields 3.1%, and took 50.0%", **PAYER | {"dividend_yield": (0.031, 0.029)}),
    edge("dividend", FOR, "took 89.0% of net income", **PAYER | {"payout_ratio": (0.89, 0.91)}),
    edge("dividend", FOR, "yields 4.0%", **PAYER | {"net_income": (51, 49)}),
    edge("dividend", FOR, "yields 4.0%", **PAYER | {"pe_ratio": (24, 26)}),
    edge("book", FOR, "0.89× book value", price_to_book=(0.89, 0.91)),
    edge("book", AGAINST, "1.90× book value", price_to_book=(1.9, 1.7), return_on_equity=0.1, business=BANK),
    edge("insiders", NEITHER, "hold 1.1%", insider_share=(0.011, 0.009)),
    edge("target", NEITHER, "3 analysts is $12.00", analysts=(3, 2), price_target=12),
    # Sales, margins and profit
    edge("growth", FOR, "compounded at 6.1%", revenue_cagr=(0.061, 0.059), revenue_growth=0.05),
    edge("growth", FOR, "compounded at 10.0%", revenue_growth=(0.031, 0.029), revenue_cagr=0.1),
    edge("growth", FOR, "grew 8.1%", revenue_growth=(0.081, 0.079)),
    edge("growth", AGAINST, "fell 1.1%", revenue_growth=(-0.011, -0.009)),
    edge("growth", AGAINST, "grew only 1.9% a year", revenue_cagr=(0.019, 0.021), revenue_growth=0.01),
    edge("growth", AGAINST, "shrank 2.0% a year", revenue_growth=(0.039, 0.041), revenue_cagr=-0.02),
    edge("turn", FOR, "grew 11.0% on a year earlier", revenue_growth_quarter=(0.11, 0.09), revenue_growth=0.05),
    edge("turn", AGAINST, "after it grew 30.0%", revenue_growth_quarter=(0.17, 0.19), revenue_growth=0.3),
    edge("turn", FOR, "after it fell 10.0%", revenue_growth_quarter=(0.01, -0.01), revenue_growth=-0.1),
    edge("expected", FOR, "to grow 8.1%", expected_revenue_growth_next=(0.081, 0.079)),
    edge("expected", AGAINST, "to fall 1.1%", expected_revenue_growth_next=(-0.011, -0.009)),
    edge("losses", AGAINST, "It lost $1.00", net_income=(-1, 1)),
    edge("profit", AGAINST, "fell from $100.00 in FY2024 to $79.00", net_income=([100, 79], [100, 81])),
    edge("profit", FOR, "rose from $100.00 in FY2024 to $126.00", net_income=([100, 126], [100, 124]), business=BANK),
    edge("margin", FOR, "rose from 10.0% in FY2024 to 11.6%", operating_margin=([0.1, 0.116], [0.1, 0.114])),
    edge("margin", AGAINST, "fell from 10.0% in FY2024 to 8.4%", operating_margin=([0.1, 0.084], [0.1, 0.086])),
    edge("margin", FOR, "was 21.0%", operating_margin=(0.21, 0.19)),
    edge("margin", AGAINST, "was 4.9%", operating_margin=(0.049, 0.051)),
    edge("unusual", NEITHER, "added $26.00", unusual_items=(26, 24), operating_income=100, net_income=70),
    edge("unusual", NEITHER, "cost $26.00", unusual_items=(-26, -24), operating_income=100, net_income=70),
    edge("working_capital", NEITHER, "100 days to 111 days, which ties up", inventory_days=([100, 111], [100, 109])),
    edge("working_capital", NEITHER, "40 days to 35 days, which frees", receivable_days=([40, 35], [40, 37])),
    # Risks
    edge("risk_cycle", AGAINST, "from 7.0% (FY2024) to 11.0% (FY2023)", business=COMMODITY,
         operating_margin=([0.11, 0.07, 0.1], [0.11, 0.09, 0.1])),
    edge("risk_margin", AGAINST, "at 16.0%, is at its lowest since at least FY2023",
         operating_margin=([0.2, 0.17, 0.16], [0.2, 0.15, 0.16])),
    edge("risk_margin", AGAINST, "lowest", operating_margin=([0.2, 0.18, 0.169], [0.2, 0.18, 0.171])),
    edge("risk_margin", AGAINST, "is 27.0%, up from 20.0% in FY2023",
         operating_margin=([0.2, 0.22, 0.27], [0.2, 0.22, 0.25])),
    edge("risk_margin", AGAINST, "up from", operating_margin=([0.2, 0.32, 0.3], [0.2, 0.33, 0.3])),
    edge("risk_relapse", AGAINST, "only 8.9% in FY2024, against 10.0% now",
         operating_margin=([0.089, 0.1], [0.091, 0.1])),
    edge("risk_funding", AGAINST, "$30.00 in cash", cash_runway=(3.9, 4.1), net_income=-10, cash=30),
    edge("risk_funding", AGAINST, "wear down the $90.00", net_income=(-1, 1), equity=90, business=BANK),
    edge("risk_refinancing", AGAINST, "interest 3.9×", interest_cover=(3.9, 4.1), **INDEBTED),
    edge("risk_refinancing", AGAINST, "interest 2.10×", interest_cover=(2.1, 1.9), **INDEBTED),
    edge("risk_refinancing", AGAINST, "interest 3.5×", net_debt=(5, -5), interest_cover=3.5),
    edge("risk_liquidity", AGAINST, "0.64× current liabilities", current_ratio=(0.64, 0.66), **INDEBTED),
    edge("risk_liquidity", AGAINST, "0.50× current liabilities", net_debt=(5, -5), current_ratio=0.5),
    edge("risk_investment", AGAINST, "14.0% of revenue, up from 10.0%", capex_intensity=([0.1, 0.14], [0.1, 0.13])),
    edge("risk_investment", AGAINST, "11.0% of revenue, up from 2.0%", capex_intensity=([0.02, 0.11], [0.02, 0.09])),
    edge("risk_goodwill", AGAINST, "46.0% of assets", intangibles_share=(0.46, 0.44)),
    edge("risk_expectations", AGAINST, "costs 29.0×", forward_pe=(29, 27)),
    edge("risk_rerating", AGAINST, "up 61.0%", return_1y=(0.61, 0.59)),
    edge("risk_deals", AGAINST, "put $31.00", total_acquisitions=(31, 29), total_operating_cash_flow=100),
    # Warnings
    edge("warning_piotroski", AGAINST, "only 3 of", piotroski_score=(3, 4)),
    edge("warning_altman", AGAINST, "Z is 1.70", altman_z=(1.7, 1.9)),
    edge("warning_altman", AGAINST, "distress", interest_cover=(3.9, 4.1), altman_z=1),
    edge("warning_altman", AGAINST, "distress", net_debt=(5, -5), altman_z=1),
    edge("warning_accruals", AGAINST, "by 7.1% of assets", accruals=(0.071, 0.069)),
    edge("warning_dilution", AGAINST, "rose 5.1%", share_change=(0.051, 0.049)),
    edge("warning_interest", AGAINST, "only 1.90×", interest_cover=(1.9, 2.1), **INDEBTED),
    edge("warning_interest", AGAINST, "It has net debt", net_debt=(5, -5), interest_cover=1.5),
    edge("warning_dividend", AGAINST, "exceeded free cash flow of $49.00", free_cash_flow=(49, 51), **PAYER),
    edge("warning_dividend", AGAINST, "exceeded net income", business=UTILITY, **PAYER | {"net_income": (49, 51)}),
    # The value
    edge("value", AGAINST, "bull case, at $140.00 a share, falls short", **DEAR | {"price": (141, 139)}),
    edge("value", FOR, "bear case, at $70.00 a share, is above", **CHEAP | {"price": (69, 71)}),
]

SENTENCES = [
    sentence("cash", AGAINST, "Operations and investment used $30.00", free_cash_flow=-30, operating_cash_flow=-10),
    sentence("losses", AGAINST, "in each of its recent", net_income=[-5, -5, -5]),
    sentence("losses", AGAINST, "in several of its recent", net_income=[-5, 5, -5]),
    sentence("warning_interest", AGAINST, "is not positive", interest_cover=-1, **INDEBTED),
    sentence("risk_credit", AGAINST, "took $40.00 in FY2024", loan_losses=[10, 40, 20], net_income=90, business=BANK),
    sentence("profitability", FOR, "four years still gave 19.0%", return_on_capital=[0.22, 0.19, 0.3, 0.25]),
    sentence("growth", AGAINST, "short of the $120.00 of FY2023", revenue=[120, 110, 99], revenue_growth=-0.1),
    # Returns against their cost
    sentence("advantage", NEITHER, "each of four years, which points to a strong advantage.",
             return_on_capital=[0.19] * 4, **COSTED),
    sentence("advantage", NEITHER, "a modest advantage", return_on_capital=[0.17] * 4, **COSTED),
    sentence("advantage", NEITHER, "a narrowing one", return_on_capital=[0.3, 0.3, 0.3, 0.2], **COSTED),
    sentence("advantage", NEITHER, "three of four years, which points to an advantage that has faded",
             return_on_capital=[0.13, 0.13, 0.13, 0.11], **COSTED),
    sentence("advantage", NEITHER, "two of four years, which points to an advantage that is recent",
             return_on_capital=[0.11, 0.11, 0.13, 0.13], **COSTED),
    sentence("advantage", NEITHER, "none of four years, which points to no lasting advantage",
             return_on_capital=[0.11] * 4, **COSTED),
    sentence("earned", NEITHER, "13.0% before tax, above its cost", return_on_added_capital=0.13, **COSTED),
    sentence("earned", NEITHER, "after tax is below its cost", return_on_added_capital=0.11, **COSTED),
    sentence("earned", NEITHER, "Operating income fell", return_on_added_capital=-0.01, **COSTED),
    sentence("earned", NEITHER, "share count hardly moved", total_share_change=-0.004),
    sentence("earned", NEITHER, "share count fell 0.6%", total_share_change=-0.006),
    # Uses of cash
    sentence("uses", NEITHER, "brought in $100.00, and it spent $70.00 on buybacks and $39.00 on dividends.",
             total_operating_cash_flow=100, total_dividends=39, total_buybacks=70),
    sentence("uses", NEITHER, "more than it generated", total_operating_cash_flow=100, total_capex=111),
    sentence("uses", NEITHER, "operations used $20.00", total_operating_cash_flow=-20, total_capex=10),
    sentence("uses", NEITHER, "it lost $20.00", total_net_income=-20, total_dividends=10, business=BANK),
    sentence("offset", NEITHER, "came to over a third of the", stock_compensation=49, buybacks=100),
    sentence("offset", NEITHER, "came to over half of the", stock_compensation=51, buybacks=100),
    sentence("offset", NEITHER, "came to more than the", stock_compensation=101, buybacks=100),
    # Why a figure moved
    sentence("margin_bridge", NEITHER, "rose in FY2025 as gross margin went from 40.0% to 45.0%, although other",
             operating_margin=[0.1, 0.13], gross_margin=[0.4, 0.45], overhead_share=[0.3, 0.32]),
    sentence("margin_bridge", NEITHER, "as other operating costs went from 30.0% to 33.0% of revenue, and gross",
             operating_margin=[0.1, 0.06], gross_margin=[0.4, 0.39], overhead_share=[0.3, 0.33]),
    sentence("return_bridge", NEITHER, "rose from FY2023 to FY2025, mainly through the margin",
             return_on_capital=[0.1, 0.1, 0.2], operating_margin=[0.1, 0.1, 0.2], capital_turnover=[1, 1, 1]),
    sentence("return_bridge", NEITHER, "fell from FY2023 to FY2025, mainly through the margin",
             return_on_capital=[0.2, 0.1, 0.1], operating_margin=[0.2, 0.1, 0.1], capital_turnover=[1, 1, 1]),
    sentence("return_bridge", NEITHER, "rose from FY2023 to FY2025, mainly because revenue went from 1.00× to 2.00×",
             return_on_capital=[0.1, 0.1, 0.2], operating_margin=[0.1] * 3, capital_turnover=[1, 1, 2]),
    sentence("return_bridge", NEITHER, "fell from FY2023 to FY2025, mainly because revenue went from 2.00× to 1.00×",
             return_on_capital=[0.2, 0.1, 0.1], operating_margin=[0.1] * 3, capital_turnover=[2, 1, 1]),
    sentence("below_the_line", NEITHER, "better than operating income in FY2025 because the tax rate went",
             net_income=[70, 90], operating_income=[100, 100], pretax_income=[100, 100], effective_tax_rate=[0.3, 0.1]),
    sentence("cash_flow", NEITHER, "rose to $60.00",
             free_cash_flow=[50, 60], operating_cash_flow=[80, 90], capex=[30, 30]),
    sentence("cash_flow", NEITHER, "fell to $40.00",
             free_cash_flow=[50, 40], operating_cash_flow=[80, 80], capex=[30, 40]),
    sentence("cash_flow", NEITHER, "held at $50.00",
             free_cash_flow=[50, 50], operating_cash_flow=[80, 90], capex=[30, 40]),
    sentence("working_capital", NEITHER, "receivables from 50 days to 40 days.",
             inventory_days=[40, 50], receivable_days=[50, 40]),
    sentence("leverage", NEITHER, "It had no debt", debt_to_equity=0),
    sentence("leverage", NEITHER, "almost no debt", debt_to_equity=0.009),
    sentence("leverage", NEITHER, "net debt is only 2.90×", debt_to_equity=4, net_debt_to_ebitda=2.9),
    sentence("leverage", NEITHER, "4.0× equity at the end of FY2025.", debt_to_equity=4, net_debt_to_ebitda=3.1),
    # The latest year
    sentence("change", NEITHER, "revenue was flat", revenue_growth=[0.05, -0.004]),
    sentence("change", NEITHER, "revenue turned down", revenue_growth=[0.05, -0.006]),
    sentence("change", NEITHER, "revenue fell again", revenue_growth=[-0.05, -0.02]),
    sentence("change", NEITHER, "returned to growth", revenue_growth=[-0.05, 0.02]),
    sentence("change", NEITHER, "kept its pace and the operating margin held",
             revenue_growth=[0.05, 0.054], operating_margin=[0.2, 0.202]),
    sentence("change", NEITHER, "quickened and the operating margin fell",
             revenue_growth=[0.05, 0.056], operating_margin=[0.2, 0.196]),
    sentence("change", NEITHER, "slowed and the operating margin rose",
             revenue_growth=[0.05, 0.044], operating_margin=[0.2, 0.204]),
    sentence("revenue", NEITHER, "rose 5.0% in FY2025, but was down 2.0%",
             revenue_growth=0.05, revenue_growth_quarter=-0.02),
    sentence("revenue", NEITHER, "rose 5.0% in FY2025, and was up 2.0%",
             revenue_growth=0.05, revenue_growth_quarter=0.02),
    sentence("earnings", NEITHER, "net loss was $5.00 in FY2025, against a profit of $8.00", net_income=[8, -5]),
    sentence("earnings", NEITHER, "Net income was $8.00 in FY2025, against a loss of $5.00", net_income=[-5, 8]),
    sentence("discontinued", NEITHER, "cost $4.00", net_income=[8, 9], discontinued_income=[-4, 1]),
    # The price
    sentence("momentum", NEITHER, "(overbought) and MACD is above", rsi_14=70, macd=2, macd_signal=1),
    sentence("momentum", NEITHER, "(oversold) and MACD is below", rsi_14=30, macd=1, macd_signal=2),
    sentence("momentum", NEITHER, "69 (neutral)", rsi_14=69),
    sentence("momentum", NEITHER, "31 (neutral)", rsi_14=31),
    sentence("price", NEITHER, "25.0% above its 50-day average ($8.00) and 20.0% below its 200-day",
             price=10, sma_50=8, price_vs_sma_50=0.25, sma_200=12.5, price_vs_sma_200=-0.2),
    sentence("returns", NEITHER, "up 20.0% in a year and down 5.0% in three", price=10, return_1y=0.2, return_3m=-0.05),
    sentence("own_history", NEITHER, "lower now", pe_ratio=9, pe_ratio_history_low=10, pe_ratio_history_high=20),
    sentence("own_history", NEITHER, "higher now", pe_ratio=21, pe_ratio_history_low=10, pe_ratio_history_high=20),
    sentence("own_history", NEITHER, "to 20.0×.", pe_ratio=15, pe_ratio_history_low=10, pe_ratio_history_high=20),
    sentence("unusual_earnings", NEITHER, "expect earnings well below", pe_ratio=10, forward_pe=13),
    sentence("unusual_earnings", NEITHER, "expect earnings far above", pe_ratio=19, forward_pe=10),
    # The value
    sentence("stance", NEITHER, "33.0% above the price of $75.00", **CHEAP),
    sentence("stance", NEITHER, "23.0% below the price of $130.00", **DEAR),
    sentence("stance", NEITHER, "The rest is a bet", **DEAR | {"price": 251, "upside": -0.6}),
    sentence("stance", NEITHER, "60.0% below", **DEAR | {"price": 249, "upside": -0.6}),
    sentence("implied", NEITHER, "revenue grows 12.0% a year", implied_growth=0.12, **DEAR),
    sentence("implied", NEITHER, "revenue shrinks 2.0% a year", implied_growth=-0.02, **CHEAP),
    sentence("implied", NEITHER, "(we expect 3.0%)", implied_growth=0.05, steady_growth=0.028, **DEAR),
    sentence("implied", NEITHER, "for five years.", implied_growth=0.02, steady_growth=0.01, **DEAR),
    sentence("implied", NEITHER, "justifies so high a price", **DEAR),
    sentence("implied", NEITHER, "explain so low a price", **CHEAP),
    sentence("record", NEITHER, "faster than in any year from FY2023 on (the highest was 6.0%).",
             revenue_growth=[0.05, 0.06, 0.04], implied_growth=0.061, steady_growth=0.04, **VALUED),
    sentence("record", NEITHER, "Growth was last that high in FY2024 (7.0%); revenue fell 1.0% in FY2025.",
             revenue_growth=[0.09, 0.07, -0.01], implied_growth=0.061, steady_growth=0.04, **VALUED),
    sentence("record", NEITHER, "revenue grew 7.0% in FY2025, but we expect less in the later years",
             revenue_growth=[0.01] * 3, revenue_growth_quarter=0.07, implied_growth=0.06, steady_growth=0.04, **VALUED),
    sentence("record", NEITHER, "less growth than we expect, slower than in any year",
             revenue_growth=[0.05, 0.06, 0.04], implied_growth=0.03, steady_growth=0.04, **VALUED),
    sentence("record", NEITHER, "revenue grew 2.0% in FY2025, but we expect more in the later years",
             revenue_growth=[0.05, 0.06, 0.02], implied_growth=0.03, steady_growth=0.04, **VALUED),
    sentence("record", NEITHER, "less growth than we expect", implied_growth=0.03, steady_growth=0.04, **VALUED),
    sentence("record", NEITHER, "about the growth that we expect", implied_growth=0.042, steady_growth=0.04, **VALUED),
    sentence("record", NEITHER, "No plausible growth", **VALUED),
    sentence("needed_margin", NEITHER, "lasting margin of 14.0%; its recent best is 12.0%, in FY2024",
             implied_margin=0.14, operating_margin=[0.12, 0.1], **VALUED),
    sentence("our_case", NEITHER, "growth of 9.0% in FY2020 and 5.0% in FY2024, and an operating margin that settles",
             forecast_growth=[0.09, 0, 0, 0, 0.05, 0.03], **VALUED),
    sentence("our_case", NEITHER, "a fall in revenue of 9.0% in FY2021 and growth of 5.0% in FY2025",
             forecast_growth=[-0.09, 0, 0, 0, 0.05], **VALUED),
    sentence("our_case", NEITHER, "settles at 10.0%, against 20.0% now.",
             forecast_growth=[0.05] * 5, **VALUED | {"starting_margin": 0.2}),
    sentence("advantage", NEITHER, "an uneven advantage", return_on_capital=[0.13, 0.11, 0.11, 0.13], **COSTED),
    sentence("advantage", NEITHER, "takeovers", return_on_capital=[0.1] * 4, intangibles_share=0.3, **COSTED),
    sentence("growth", FOR, "years of takeovers", revenue_cagr=0.2, revenue_growth=0.04, total_share_change=0.3),
    sentence("record", NEITHER, "above ours, and below its recent best of 16.0% in FY2025", business=BANK,
             implied_roe=0.14, assumed_roe=0.12, return_on_equity=[0.1, 0.16],
             valuation=UNRATED | {"method": "price_to_book"}),
    # What the value turns on
    sentence("crux", NEITHER, "prices that it does not set: its operating margin was 4.0% in FY2024 and 9.0% in FY2023",
             operating_margin=[0.09, 0.04, 0.05], business=COMMODITY, **SPENDING),
    sentence("crux", NEITHER, "rises from $10.00 to $14.00 in FY2025.", operating_cash_flow=15, **SPENDING),
    sentence("crux", NEITHER, "more than the $13.00 that operations", operating_cash_flow=13, **SPENDING),
    sentence("crux", NEITHER, "a wider margin: if today's 5.0% stayed, a share would be worth $60.00",
             value_at_todays_margin=60, **VALUED | {"starting_margin": 0.05}),
    sentence("crux", NEITHER, "how much of its margin lasts",
             value_at_todays_margin=160, **VALUED | {"starting_margin": 0.2}),
    sentence("early_sign", NEITHER, "revenue above $110.00", early_revenue=110, forecast_revenue=[100], **DEAR),
    sentence("early_sign", NEITHER, "revenue below $90.00", early_revenue=90, forecast_revenue=[100], **CHEAP),
    sentence("pay", NEITHER, "owners were diluted by 1.0%", stock_pay_intensity=0.03, share_change=0.01),
    sentence("pay", NEITHER, "owners were not diluted", stock_pay_intensity=0.03, share_change=-0.01),
    sentence("backlog", NEITHER, "contracts for $50.00 of future revenue", backlog=50, revenue=100),
    sentence("advantage_upkeep", NEITHER, "it spends $9.00 on advertising.",
             return_on_capital=[0.3] * 4, revenue=100, research=1, advertising=9, **COSTED),
    sentence("dividend", FOR, "at a price of 17.0× earnings", **PAYER | {"pe_ratio": 17}),
    sentence("needed_margin", NEITHER, "margin of only 8.0%", implied_margin=0.08, **VALUED),
    sentence("test", NEITHER, "growth averages above 9.0%, not our 3.0%", turning_growth=0.09, **DEAR),
    sentence("test", NEITHER, "the normal margin is below 8.0%, not our 10.0%", turning_margin=0.08, **CHEAP),
    sentence("difference", NEITHER, "of $0.96 in FY2025, and analysts $1.00", forecast_eps=[0.96], expected_eps=[1]),
    sentence("reconciliation", NEITHER, "and its past multiple point near our value.",
             value_at_peer_multiple=114, value_at_own_multiple=86, **PRICED),
    sentence("reconciliation", NEITHER, "and its past multiple point well above our value",
             value_at_peer_multiple=116, value_at_own_multiple=130, **PRICED),
    sentence("reconciliation", NEITHER, "and its past multiple point well below our value",
             value_at_peer_multiple=84, value_at_own_multiple=70, **PRICED),
    sentence("reconciliation", NEITHER, "points near our value, but its past multiple points well below it.",
             value_at_peer_multiple=100, value_at_own_multiple=84, **PRICED),
    sentence("below_the_line", NEITHER, "because income outside operations went from $0.00 to -$50.00",
             other_income=[0, -50], net_income=[70, 35], operating_income=[100, 100], pretax_income=[100, 50],
             effective_tax_rate=[0.3, 0.3]),
    sentence("below_the_line", NEITHER, "because income outside operations moved less",
             other_income=[100, 90], net_income=[200, 140], operating_income=[100, 50], pretax_income=[200, 140],
             effective_tax_rate=[0, 0]),
    sentence("burden", NEITHER, "Cash exceeds debt by $5.00", debt_to_equity=0.5, net_debt=-5),
    sentence("burden", NEITHER, "light, at 0.90× EBITDA (FY2025), and operating income covers interest 8.0×",
             debt_to_equity=0.5, net_debt_to_ebitda=0.9, interest_cover=8),
    sentence("advantage_source", NEITHER, "margin of 12.0% (peers: 8.0%), despite a lower gross margin",
             operating_margin=0.12, peers_median_operating_margin=0.08, gross_margin=0.3,
             peers_median_gross_margin=0.4, **EARNING),
    sentence("advantage_source", NEITHER, "with a higher gross margin", operating_margin=0.12,
             peers_median_operating_margin=0.08, gross_margin=0.5, peers_median_gross_margin=0.4, **EARNING),
]
# fmt: on


@pytest.mark.parametrize(("name", "direction", "words", "said", "unsaid"), EDGES)
def test_a_finding_is_made_on_one_side_of_its_threshold(name, direction, words, said, unsaid):
    found = finding(name, **said)
    assert words in found["text"]
    assert found["direction"] == direction
    assert finding(name, **unsaid) is None


@pytest.mark.parametrize(("name", "direction", "words", "figures"), SENTENCES)
def test_a_findings_words_follow_its_figures(name, direction, words, figures):
    found = finding(name, **figures)
    assert words in found["text"]
    assert found["direction"] == direction


@pytest.mark.parametrize(
    ("name", "point", "figures"),
    [
        ("balance", "heavy debt", {"net_debt_to_ebitda": 4, **INDEBTED}),
        ("growth", "fast growth", {"revenue_cagr": 0.16, "revenue_growth": 0.1}),
        ("growth", "steady growth", {"revenue_cagr": 0.14, "revenue_growth": [0.14, 0.14]}),
        ("growth", "little growth", {"revenue_cagr": 0.01, "revenue_growth": 0}),
        ("growth", "sales below their past level", {"revenue_cagr": -0.01, "revenue_growth": 0}),
        ("turn", "quickening sales", {"revenue_growth": 0.02, "revenue_growth_quarter": 0.1}),
        ("turn", "a recent turn in sales", {"revenue_growth": -0.02, "revenue_growth_quarter": 0.1}),
        ("expected", "a strong outlook", {"revenue_growth": 0.02, "expected_revenue_growth_next": 0.1}),
        ("expected", "an expected rebound", {"revenue_growth": -0.02, "expected_revenue_growth_next": 0.1}),
        ("margin", "narrowing losses", {"operating_margin": [-0.2, -0.1]}),
    ],
)
def test_a_point_is_named_for_what_happened(name, point, figures):
    assert finding(name, **figures)["point"] == point


@pytest.mark.parametrize(
    ("name", "filing"),
    [
        ("warning_restated", ("8-K", "4.02,9.01")),
        ("warning_late", ("NT 10-K", "")),
        ("warning_amended", ("10-Q/A", "")),
    ],
)
def test_a_filing_is_a_warning_for_fifteen_months(name, filing):
    form, items = filing
    assert finding(name, filings=[filed(form, "2024-12-10", items)])["direction"] == AGAINST
    assert finding(name, filings=[filed(form, "2024-11-26", items)]) is None


@pytest.mark.parametrize(
    ("trouble", "is_clean"),
    [
        (filed("8-K", "2025-03-01", "4.01"), False),
        (filed("8-K", "2025-03-01", "4.02"), False),
        (filed("NT 10-Q", "2025-03-01"), False),
        (filed("8-K", "2025-02-20", "4.01"), True),
    ],
)
def test_a_year_is_called_clean_only_if_it_was(trouble, is_clean):
    filings = [filed("8-K", "2026-02-01", "2.02"), trouble, filed("8-K", "2025-01-01", "2.02")]
    assert bool(finding("controls", filings=filings)) is is_clean
    assert finding("controls", filings=filings[:1]) is None


def quarterly(*incomes, revenue=None, business=GENERAL):
    """Eight quarters to Dec 2025, each with revenue of 100."""
    facts = {"revenue": revenue} if revenue else {}
    ends = [f"{year}-{end}" for year in (2024, 2025) for end in ("03-31", "06-30", "09-30", "12-31")]
    for period, income in zip(map(quarter, ends), incomes, strict=True):
        for metric, value in (("revenue", 100), ("net_income", income)):
            facts[fact_id(metric, period)] = make_fact(metric, value, "USD", period, {"name": "yahoo"})
    found = find(FindingWriter(facts, "Acme", business, ""), UNRATED, evidence_for(statements()), "2026-02-26")
    return {finding["id"].removeprefix("finding_"): finding["text"] for finding in found}


@pytest.mark.parametrize(
    ("incomes", "words"),
    [
        ((20, 20, 20, 20, 20, 20, 5, 20), "Sep 2025, at $5.00, was far below"),
        ((20, 20, 20, 20, 50, 20, 20, 20), "Mar 2025, at $50.00, was far above"),
        ((20, 20, 20, 50, 20, 20, 20, 50), ""),  # its season
        ((20, 5, 20, 20, 20, 20, 20, 20), ""),  # before the latest year
        ((4, 4, 4, 4, 4, 4, 1, 4), ""),  # a thin margin
    ],
)
def test_a_quarter_far_from_the_usual_margin_is_named(incomes, words):
    text = quarterly(*incomes).get("odd_quarter", "")
    assert words in text and bool(text) == bool(words)


def test_a_banks_odd_quarter_needs_no_year_before_it():
    incomes = (math.nan, math.nan, math.nan, 20, 20, 60, 20, 20)
    assert "odd_quarter" in quarterly(*incomes, business=BANK) and "odd_quarter" not in quarterly(*incomes)


@pytest.mark.parametrize("name", ["burden", "balance"])
def test_debt_that_a_newer_source_disputes_is_not_called_light(name):
    figures = {"debt_to_equity": 0.2, "net_debt_to_ebitda": 0.5}
    doubted = UNRATED | {"checks": [{"what": "Debt (FY2024), against Yahoo's summary", "holds": False}]}
    assert finding(name, **figures) and not finding(name, valuation=doubted, **figures)


def test_twelve_months_that_are_later_than_the_quarters_say_so():
    latest = make_fact("revenue", 420, "USD", LATEST_TWELVE_MONTHS, {"name": "yahoo"})
    assert "later" in quarterly(*[20] * 8, revenue=latest) and "later" not in quarterly(*[20] * 8)


@pytest.mark.parametrize(("year", "is_compared"), [(2025, True), (2024, False)])
def test_growth_is_set_against_peers_only_in_the_same_year(year, is_compared):
    figures = {"revenue_growth": 0.1, "peers_median_revenue_growth": 0.02}
    theirs = make_fact("revenue_growth", 0.02, "fraction", fiscal_year(year, f"{year}-12-31"), {"name": "yahoo"})
    writer = FindingWriter(facts_of(figures), "Acme", GENERAL, "")
    of_peers(writer, [{"symbol": "RIVAL", "name": "Rival", "error": "", "facts": {"revenue_growth": theirs}}])
    assert any("leads on revenue growth" in found["text"] for found in writer.findings) == is_compared


@pytest.mark.parametrize(("buybacks", "is_told"), [(90, True), (110, False)])
def test_a_banks_buybacks_beyond_all_its_profit_are_taken_for_dealing(buybacks, is_told):
    text = finding("uses", BANK, total_net_income=100, total_dividends=40, total_buybacks=buybacks)["text"]
    assert ("buybacks" in text) == is_told


def test_an_advantage_that_only_the_latest_months_show_says_so():
    facts = facts_of(COSTED | {"return_on_capital": [0.13, 0.1, 0.1, 0.1]})
    facts["return_on_capital"] = make_fact(
        "return_on_capital", 0.2, "fraction", LATEST_TWELVE_MONTHS, {"name": "yahoo"}
    )
    of_advantage(writer := FindingWriter(facts, "Acme", GENERAL, ""))
    assert (
        "one of four years, and does in the latest 12 months, which points to an uneven advantage"
        in writer.findings[0]["text"]
    )


@pytest.mark.parametrize(
    ("ours", "year", "words"),
    [(0.1, 2025, "outgrew Rival"), (0.05, 2025, "kept pace"), (0.01, 2025, "lagged"), (0.1, 2024, "")],
)
def test_three_years_growth_is_set_against_peers_of_the_same_years(ours, year, words):
    theirs = make_fact("revenue_cagr_3y", 0.05, "fraction", fiscal_year(year, f"{year}-12-31"), {"name": "yahoo"})
    facts = facts_of({"revenue_cagr_3y": ours, "peers_median_revenue_cagr_3y": 0.05})
    writer = FindingWriter(facts, "Acme", GENERAL, "")
    of_advantage(writer, [{"symbol": "RIVAL", "name": "Rival Inc.", "error": "", "facts": {"revenue_cagr_3y": theirs}}])
    assert [words in found["text"] for found in writer.findings] == ([True] if words else [])


def test_debt_against_later_earnings_is_not_dated_to_the_fiscal_year():
    facts = facts_of({"net_debt_to_ebitda": 2, "debt": 200})
    facts["operating_income"] = make_fact("operating_income", 90, "USD", twelve_months("2026-06-30"), {"name": "yahoo"})
    facts["net_debt_to_ebitda"]["source"] = {"name": "derived", "inputs": ["debt", "operating_income"]}
    assert (
        FindingWriter(facts, "Acme", GENERAL, "").debt_in_ebitda()
        == "2.00× its latest EBITDA, on the debt at the end of FY2025"
    )


@pytest.mark.parametrize(("day", "opening"), [("2026-02-10", "By about May 2026: its"), ("2025-11-04", "Its next")])
def test_with_no_date_given_the_next_results_are_due_a_quarter_after_the_last_call(day, opening):
    facts = facts_of({"forecast_eps": [2]})
    for period in map(quarter, ("2025-03-31", "2025-06-30", "2025-09-30", "2025-12-31")):
        facts[fact_id("revenue", period)] = make_fact("revenue", 100, "USD", period, {"name": "yahoo"})
    evidence = evidence_for(statements())
    evidence.reading["documents"] = [{"role": "users_file", "filed": day, "period": ""}]
    of_events(writer := FindingWriter(facts, "Acme", GENERAL, ""), evidence, "2026-02-26")
    assert writer.findings[-1]["text"].startswith(opening)


def test_an_advantage_is_not_traced_without_a_margin():
    assert finding("advantage_source", capital_turnover=3, **EARNING) is None


def test_a_run_without_the_forecasts_yearly_facts_has_no_crux_that_needs_them():
    assert finding("crux", value_without_growth=30, revenue=100, capex=10, assumed_capex=14, **VALUED) is None
