"""The figures that a model reads from a passage for its sums: their sign, their unit, and how a claim may give them."""

import pytest

from research_agent.writing.answers.working import Worksheet
from research_agent.writing.check import Rules
from research_agent.writing.check.names import Vocabulary
from research_agent.writing.replies import CALCULATIONS, FIGURES, drafted
from tests.writing.test_check import passage

TEXT = (
    "Sales were $8,400 million and outlays $(504) million. The margin rose 40 basis points, or 0.4 points, to 12%."
    " It paid 85 cents and 31 pence a share, and €3 billion in 45 days, at 2.5 times."
)


def sheet_of(figure, *calculations):
    sheet = Worksheet({"report": passage(TEXT)}, {}, "CAD", lambda label, cites: "")
    sheet.take(
        {FIGURES: [{"id": "a", "label": "It", "passage": "report", "figure": figure}], CALCULATIONS: calculations}
    )
    return sheet


@pytest.mark.parametrize(
    ("figure", "value", "unit"),
    [
        ("$8,400 million", 8.4e9, "CAD"),
        *((outlay, -504e6, "CAD") for outlay in ("$(504) million", "($504 million)", "-$504 million", "−$504 million")),
        ("40 basis points", 0.004, "points"),
        ("0.4 points", 0.004, "points"),
        ("12%", 0.12, "fraction"),
        ("85 cents", 0.85, "CAD"),
        ("31 pence", 0.31, "GBP"),
        ("€3 billion", 3e9, "EUR"),
        ("45 days", 45, "days"),
        ("2.5 times", 2.5, "multiple"),
    ],
)
def test_a_figure_is_read_with_its_sign_and_in_a_facts_unit(figure, value, unit):
    step = sheet_of(figure).steps["a"]
    assert (step["value"], step["unit"]) == (pytest.approx(value), unit)


def test_a_minus_turns_an_outlay_into_an_amount():
    sheet = sheet_of("$(504) million", {"id": "b", "label": "Spent", "formula": "-{a}", "unit": "money"})
    assert sheet.steps["b"]["value"] == 504e6


def test_a_number_in_a_formula_is_no_evidence_for_a_claim():
    sheet = sheet_of("$8,400 million", {"id": "b", "label": "Sales a day", "formula": "{a} / 365", "unit": "money"})
    rules = Rules(sheet.citables, "2026-02-26", None, None, Vocabulary(["so it sells that in stores"]))

    def problem(text):
        claim = drafted({"text": text, "cites": ["b"]}, "answer")
        return rules.checked(claim, sheet.with_sources(["b"])).get("problem", "")

    assert problem("It sells {b} in stores.") == ""
    assert "a figure" in problem("It sells {b} in 365 stores.")
