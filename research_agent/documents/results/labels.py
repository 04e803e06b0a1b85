"""A second test of a row whose figure matches: its label must have one of the field's words for that line.

Among a release's hundreds of figures, one of three digits often equals another by accident.
"""

import re

_WORDS = {
    "revenue": "revenue",
    "cost_of_revenue": "cost",
    "gross_profit": "gross",
    "research": "research|development|technology|r&d",
    "operating_income": "operati",
    "interest_expense": "interest|financ",
    "net_interest_income": "interest",
    "operating_costs": "expense|cost",
    "loan_losses": "provision|losses",
    "premiums": "premium",
    "pretax_income": "before|pre.?tax",
    "tax": "tax",
    "discontinued_income": "discontinued",
    "net_income_to_common": "income|earnings|profit|loss",
    "property_gains": "gain",
    "operating_cash_flow": "operati",
    "capex": "capital|propert|plant|equipment|fixed asset",
    "acquisitions": "acqui|business",
    "depreciation": "depreciation",
    "amortization": "amorti",
    "stock_compensation": "compensation|based",
    "dividends": "dividend",
    "buybacks": "repurchas|buyback|treasury|common (?:stock|shares)",
    "shares": "dilut",
    "basic_shares": "basic|average",
}


def can_be(line: str, label: str, captions: tuple[str, ...]) -> bool:
    """A total often has no words of its own, and takes those above it."""
    is_bare = label.lower() in ("", "total")
    return line in _WORDS and bool(re.search(_WORDS[line], "".join(captions[-1:]) if is_bare else label, re.I))
