from research_agent.documents.risk_factors import ranked_risk_factors
from tests.documents.reports import DISCUSSION, bold, plain, prose
from tests.documents.test_selection import choose, quotes

FIRST, SECOND, THIRD = (f"We could lose our {what} supplier" for what in ("first", "second", "third"))


def passage(*headings, length=500, part="risk_factors"):
    return {"headings": list(headings), "text": "x" * length, "part": part}


def order(*scored):
    return [factor[0]["headings"][-1] for factor in ranked_risk_factors(scored)]


def test_all_else_equal_the_companys_order_stands():
    assert order(*((passage(heading), 0) for heading in (FIRST, SECOND, THIRD))) == [FIRST, SECOND, THIRD]


def test_a_factor_rises_with_its_passages_scores_and_with_its_length():
    assert order((passage(FIRST), 0), (passage(SECOND), 0), (passage(THIRD), 1))[0] == THIRD
    assert order((passage(FIRST), 0), (passage(SECOND, length=2000), 0), (passage(THIRD), 0))[0] == SECOND


def test_a_groups_heading_and_other_parts_of_the_report_are_no_factors():
    group = "Risks related to our business"
    others = [(passage(group), 9), (passage("General"), 9), (passage("Our largest markets abroad", part="business"), 9)]
    factors = [(passage(group, heading), 0) for heading in (FIRST, SECOND, THIRD)]
    assert order(*others, *factors) == [FIRST, SECOND, THIRD]
    assert order(*others, *factors[:2]) == []


def report(business, risks):
    parts = bold("Item 1. Business") + prose("Trade") + business + bold("Item 1A. Risk Factors") + risks
    parts += bold("Item 2. Properties") + plain("None.") + bold(f"Item 7. {DISCUSSION}") + prose("Profit")
    return parts + bold("Item 8. Financial Statements") + prose("Audit")


def test_a_factor_with_no_particular_sentence_is_quoted_by_its_heading():
    headings = [
        f"If the makers of our {part} were to fail us, or to raise their prices by a great deal, "
        "we might be unable to fill our orders."
        for part in ("chips", "cases", "cables")
    ]
    chosen = choose((report("", "".join(bold(heading) + prose("Danger") for heading in headings)), {}))
    assert headings[0] in quotes([item for item in chosen if item["quote_score"] > 1], "risk")


def test_neighbouring_sentences_on_rivals_are_quoted_together():
    rivals = (
        "Our principal competitors include Harrow Instruments, Tolland Devices and Marlin Motors. "
        "We also compete with regional distributors, including Egret Supply and Heron Parts."
    )
    chosen = choose(
        (report(bold("Competition") + plain(f"{rivals} See Note 4 for more on our leases."), prose("Danger")), {})
    )
    assert quotes(chosen, "competition")[0] == rivals
