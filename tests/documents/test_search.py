"""Ranking passages for a question, on invented reports."""

import pytest

from research_agent.documents.index import Index
from research_agent.documents.issuer import issuer_name
from research_agent.documents.query import in_context
from research_agent.documents.search import Search
from research_agent.documents.statements import statements_in

FILLER = [f"The {thing} plant ran through the winter." for thing in ("gauge", "meter", "probe", "valve", "pump")]
ASSETS = ["Cash and equivalents", "Receivables", "Total current assets", "Property", "Total assets"]
CLAIMS = ["Accounts payable", "Total liabilities", "Retained earnings", "Total shareholders' investment"]
INCOME = ["Revenue", "Cost of sales", "Gross profit", "Operating income", "Income taxes", "Net income", "Diluted"]


def table(labels, title=""):
    return {"text": "\n".join(f"{label}\t1,200\t1,100" for label in labels), "headings": [title], "is_table": True}


def paged(*pages, document="d"):
    """A page is a text, or some fields of a passage."""
    fields = ({"text": page} if isinstance(page, str) else page for page in pages)
    return [
        {"id": f"{document}.{number}", "document": document, "page": number, "headings": []} | given
        for number, given in enumerate(fields, 1)
    ]


def ranked(question, passages, **days):
    documents = [{"id": name, "filed": day, "period": ""} for name, day in (days or {"d": ""}).items()]
    return [passage["id"] for passage in Search(documents, Index(passages)).ranked(question)]


def first(question, *pages):
    return int(ranked(question, paged(*pages, *FILLER))[0].removeprefix("d."))


def pages_of(statement, *pages):
    return [part["page"] for part in statements_in(paged(*pages)).get(statement, [])]


@pytest.mark.parametrize("name", ["Halden Works", "HW"])
def test_the_companys_own_name_does_not_outweigh_the_subject(name):
    exhibits = "Halden Works Inc. (HW) bylaws. Halden Works Inc. (HW) pension deed."
    assert first(f"Does {name} hedge?", exhibits, "We hedge the price of copper for a year ahead.") == 2


def test_a_company_that_the_opening_never_names_is_not_the_issuer():
    deal = "We paid for Orrin Labs, Inc. in cash. Orrin Labs, Inc. makes seals. The Company is content."
    assert issuer_name(paged(deal)) == {"orrin", "labs", "ol"}
    assert issuer_name(paged(*FILLER * 6, deal)) == set()


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is it being sued?", "We are a defendant in litigation over seals."),
        ("What did it buy recently?", "In May we acquired a maker of seals."),
        ("What is the forecast?", "We expect a slow spring."),
        ("Who are its rivals?", "We compete with two makers of seals."),
        ("Who buys from it?", "Our largest customer is a mine."),
        ("In which countries?", "Half of our orders are from Europe."),
    ],
)
def test_a_questions_words_find_a_reports(question, answer):
    assert first(question, "Rules that were recently issued do not touch us.", answer) == 2


def test_a_rare_synonym_is_worth_no_more_than_the_usual_one():
    scores = Index(paged("Sales rose.", "Sales fell.", "Sales held.", "Turnover held.")).scores(
        ["sales", "turnover"], 1
    )
    assert scores[3] == pytest.approx(scores[0]) and scores[0] > 0.01


def test_a_contract_comes_after_the_report():
    contract = "The credit line shall be the credit line hereunder, and shall lapse as the terms hereof provide."
    report = "In May we renewed the credit line with our banks, on much the same terms as those of the old one."
    assert first("What about the credit line?", contract, report) == 2


def test_a_question_of_amount_prefers_figures():
    pages = "Freight is a cost that we watch with care.", "Freight was $4.1, $3.9, $3.5 and $3.2."
    assert [first(question, *pages) for question in ("What about freight?", "How much was freight?")] == [1, 2]


def test_a_caption_gives_way_to_its_table():
    pages = "The table below shows our warranty reserve:", table(["Opening", "Paid", "Closing"]) | {"page": 1}
    assert ranked("warranty reserve", paged(*pages, *FILLER)) == ["d.2", "d.1"]


@pytest.mark.parametrize(
    "question", ["What does it do?", "What industry is the company in?", "How does it make money?"]
)
def test_what_a_company_does_is_at_the_head_of_its_business(question):
    opening = {"text": "We design pumps for mines and for waterworks. " * 8, "part": "business"}
    assert first(question, "The industry does make money, as companies do.", opening) == 2
    assert in_context(question, "debt") == question


@pytest.mark.parametrize("question", ["And Q2?", "What caused that?"])
def test_a_period_or_a_cause_is_no_new_subject(question):
    assert in_context(question, "debt") == f"debt {question}"


@pytest.mark.parametrize(("question", "page"), [("What was net income?", 1), ("What was adjusted net income?", 2)])
def test_a_statement_is_not_asked_for_what_it_cannot_hold(question, page):
    assert first(question, table(INCOME, "Statements of Income"), "Adjusted net income was $1,300.") == page


def test_last_years_wording_of_a_passage_comes_after_other_passages():
    said = "Our tariff costs, which are the tariff that we pay on castings that we bring from abroad, were ${} million."
    new = paged(said.format(9), f"A tariff may be lifted. {' '.join(FILLER[:2])}", *FILLER, document="new")
    passages = [*new, *paged(said.format(7), document="old")]
    days = {"new": "2026-02-01", "old": "2025-11-01"}
    assert ranked("tariff", passages, **days) == ["new.1", "new.2", "old.1"]
    assert ranked("tariff in 2024", passages, **days) == ["new.1", "old.1", "new.2"]


def test_a_statement_may_go_on_overleaf():
    pages = table(ASSETS[:4], "Balance Sheet"), table(CLAIMS)
    assert pages_of("balance", *pages) == [1, 2]
    assert ranked("What is the quick ratio?", paged(*pages))[:2] == ["d.1", "d.2"]
    assert pages_of("balance", table(ASSETS + CLAIMS, "Balance Sheet"), table(CLAIMS)) == [1]


@pytest.mark.parametrize("mention", ["Off-balance sheet commitments", "(1) As on the balance sheet."])
def test_a_mention_of_a_statement_is_not_its_title(mention):
    assert pages_of("balance", table([*ASSETS, "Accounts payable"], mention), table(ASSETS + CLAIMS)) == [2]


def test_a_statement_may_have_its_figures_before_its_labels():
    rows = " ".join(f"1,200 1,100 {label}" for label in INCOME)
    assert pages_of("income", FILLER[0], {"text": rows, "headings": ["Statement of Income"]}) == [2]
