import pytest

from research_agent.documents.library import Library
from research_agent.documents.reading import FiscalDays, Occasion, read_documents
from research_agent.domain.document import users_document

PLAN = "For 2026, we expect CapEx to be in the range of $4 billion to $5 billion."


def call(remark, question="How is trade?"):
    turns = ["Operator: Welcome to the Acme call.", f"Ada Byrne: {remark}", "Operator: Our first question, please."]
    return "\n\n".join([*turns, f"Tom Reed - Analyst: {question}", "Ada Byrne: Thank you."])


def planned(**texts):
    """Each is named for its day."""
    files = [users_document({"id": name, "name": f"{name.replace('_', '-')}.txt", "format": "text"}) for name in texts]
    occasion = Occasion(bool, "2026-02-26", None, FiscalDays("2025-12-31", "2025-12-31"))
    reading = read_documents(files, Library(lambda document: texts[document["id"]].encode()), occasion)
    assert not reading["unread"] and not reading["guidance"]
    return {
        name: (fact["value"], fact["source"]["detail"].partition(",")[0]) for name, fact in reading["facts"].items()
    }


@pytest.mark.parametrize(
    ("remark", "plan"),
    [
        (PLAN, (4.5e9, "$4.00B to $5.00B")),
        (
            "Our cash CapEx range for 2026 remains at $4 billion to $5 billion.",
            (4.5e9, "$4.00B to $5.00B"),
        ),
        ("We've cut our 2026 CapEx to between $4 billion and $5 billion.", (4.5e9, "$4.00B to $5.00B")),
        ("We expect capital expenditures to be in excess of $20 billion in 2026.", (20e9, "at least $20.0B")),
        ("We expect our capital expenditures to exceed $3 billion in 2026.", (3e9, "at least $3.00B")),
    ],
)
def test_a_plan_is_a_range_or_a_floor(remark, plan):
    assert planned(call_2026_02_10=call(remark)) == {"planned_capex_fy2026": plan}


@pytest.mark.parametrize(
    "text",
    [
        call("Trade is good.", PLAN),
        call(f"{PLAN} For 2026, we expect CapEx to be about $9 billion."),
        call("For 2026, we expect Marine CapEx to be about $1 billion."),
        call("Our CapEx range for 2025 was $4 billion to $5 billion."),
        call("Our CapEx for 2026 was previously put at $4 billion to $5 billion."),
        call("Our CapEx in 2026 will rise by $1 billion to $5 billion."),
        call("Our CapEx in 2026 will go from $4 billion to $5 billion."),
        call("Our CapEx in 2026 should support revenue of $4 billion to $5 billion."),
        call("For the first quarter, we expect CapEx to be about $1 billion."),
        call("For 2026, we expect CapEx to be less than $1 billion."),
        call("For 2026, we expect revenue of more than $9 billion, and capital is ample."),
    ],
)
def test_no_plan_from_an_analyst_two_figures_a_part_a_quarter_a_ceiling_or_another_measure(text):
    assert planned(call_2026_02_10=text) == {}


def test_the_newest_plan_wins_and_an_undated_one_is_none():
    later = call("For 2026, we expect CapEx to be about $7 billion.")
    assert planned(call_2026_02_10=later, call_2026_01_12=call(PLAN))["planned_capex_fy2026"][0] == 7e9
    assert planned(call=call(PLAN)) == {}
