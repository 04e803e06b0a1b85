"""The note on the latest results."""

import pytest

from research_agent import list_runs, render_memo, replay_memo, write_earnings_note
from research_agent.analysis.accounts.expected import expected_facts
from research_agent.analysis.changes import changes_since
from research_agent.analysis.changes.summary import summarise
from research_agent.graph.nodes import synthesize_memo
from tests.fixtures.model import evidence_in, prompt_of, step_of
from tests.fixtures.runs import CONTACT

QUESTION = "How long can the growth in water meters last, now that the federal grants have lapsed?"
ANSWER = "We think that it can last for years, because the meters in eleven states are overdue for replacement."
CALL = f"""Quillwhistle earnings call, February 13, 2026

Operator: Good day, and welcome to the call.

Mara Voss: Fourth-quarter revenue in Utility Sensors increased 14%, driven by higher demand for leak detectors.

Operator: Our first question is from Ivo Lind.

Ivo Lind: Thanks. {QUESTION}

Mara Voss: {ANSWER}
"""

pytestmark = pytest.mark.usefixtures("market")


@pytest.fixture(autouse=True)
def filings(monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)


@pytest.fixture
def call(tmp_path):
    (tmp_path / "call.txt").write_text(CALL)
    return tmp_path / "call.txt"


def body_of(note):
    return render_memo(note).partition("\n## Appendix")[0]


def stored_before_release(note, revenue=880e6, as_of="2026-02-10", reported_to="2025-09-30"):
    """What a run of the days before the release would have left."""
    run, estimate = summarise(note) | {"as_of": as_of}, note["facts"]["revenue"] | {"basis": "consensus"}
    run["facts"] |= {
        "revenue": run["facts"]["revenue"] | {"period_end": reported_to},
        "fair_value": run["facts"]["fair_value"] | {"value": run["facts"]["fair_value"]["value"] / 1.1},
        "expected_quarter_revenue": estimate | {"value": revenue, "metric": "expected_quarter_revenue"},
        "expected_quarter_eps": estimate | {"value": 0.8, "metric": "expected_quarter_eps"},
    }
    return run


def test_the_note_is_short_and_gives_the_quarter_against_a_year_earlier(cli):
    result = cli("earnings", "QUILL")
    body, _, appendix = result.stdout.partition("\n## Appendix")
    assert result.status == 0 and "Earnings note" in body and "Source" in appendix and len(body.split()) < 1300
    assert "| Revenue | $900.1M |" in body and "| Diluted EPS | $0.93 |" in body and "A year earlier" in body
    assert "$3.56B to $3.64B" in body and "## Risks" not in body
    assert "No analysts' estimate from before the release is known." in body
    assert "There is no earlier stored run" in body
    assert [run["status"] for run in list_runs(ticker="QUILL")] == ["done"]


def test_it_has_the_memos_value_and_replays_without_its_files(memo_of, call, tmp_path):
    memo = memo_of("QUILL")
    note = write_earnings_note("QUILL", documents=call, record=tmp_path / "case")
    call.unlink()
    assert note["is_note"] and not note["peers"] and note["quarters"] == memo["quarters"]
    assert note["facts"]["fair_value"] == memo["facts"]["fair_value"]
    assert "The value is unchanged since your run of" in body_of(note) and QUESTION in body_of(note)
    assert replay_memo(tmp_path / "case")["sections"] == note["sections"]


@pytest.mark.parametrize(("actual", "verdict"), [(1.05, "above"), (0.95, "below"), (1.0, "in line with")])
def test_yahoos_estimate_is_set_against_the_outcome_on_its_own_basis(market, actual, verdict):
    market.companies["QUILL"].surprises = {"2025-09-30": (0.5, 0.6), "2025-12-31": (1.001, actual)}
    body = body_of(write_earnings_note("QUILL"))
    assert f"On analysts' basis, which may leave out one-offs, EPS of ${actual:.2f} was {verdict} the $1.00" in body


def test_a_run_from_before_the_release_gives_the_estimate_even_after_a_later_run(monkeypatch):
    first = write_earnings_note("QUILL")
    runs = [summarise(first), stored_before_release(first)]
    monkeypatch.setattr(
        "research_agent.runs.start._last_memo",
        lambda run, store, symbol, as_of: next(stored for stored in runs if stored["as_of"] <= as_of),
    )
    body = body_of(write_earnings_note("QUILL"))
    assert "Revenue was 2.3% above the $880.0M that analysts expected." in body
    assert "EPS of $0.80, which may be adjusted" in body and "The value is unchanged" in body


def test_an_estimate_from_after_the_release_gives_no_beat(monkeypatch):
    late = stored_before_release(write_earnings_note("QUILL"), as_of="2026-02-13")
    monkeypatch.setattr(synthesize_memo, "_previous", lambda *_: late)
    body = body_of(write_earnings_note("QUILL"))
    assert "No analysts' estimate" in body and "The value has risen 10.0% from" in body


@pytest.mark.parametrize("other", [{"reported_to": "2025-06-30"}, {"reported_to": "2025-12-31"}, {"revenue": 400e6}])
def test_an_estimate_for_another_quarter_or_measure_is_not_used(other):
    note = write_earnings_note("QUILL")
    assert expected_facts(note["facts"], [], stored_before_release(note))
    assert not expected_facts(note["facts"], [], stored_before_release(note, **other))


def test_a_value_is_not_compared_with_one_on_the_users_assumptions(memo_of):
    memo_of("QUILL", "--assume", "growth=20%")
    assert "It is not compared with your run" in body_of(write_earnings_note("QUILL"))


def test_a_model_writes_on_the_quarter_and_the_call_under_the_same_check(model, call):
    def draft(body):
        answers = [name for name, text in evidence_in(prompt_of(body)).items() if ANSWER in text]
        true, false = "Revenue reached {revenue_at_202512}.", "Revenue reached $5 billion."
        return {
            "verdict": [{"text": text, "cites": ["revenue_at_202512"]} for text in (true, false)],
            "questions": [{"text": "Management says that growth “can last for years”.", "cites": answers}],
        }

    model.draft = draft
    note = write_earnings_note("QUILL", documents=call)
    steps = sorted(step_of(request.body) for request in model.requests)
    assert steps == ["call", "quarter", "repair", "second_reading"]
    assert "an analyst's question" in prompt_of(model.bodies("call")[0])
    body = body_of(note)
    assert "Revenue reached $900.1M." in body and "“can last for years”" in body and "$5 billion" not in body
    assert note["writer"]["dropped_claims"] == 1


def test_without_sec_it_uses_yahoos_quarters(monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "")
    body = body_of(write_earnings_note("QUILL"))
    assert "| Revenue | $900.1M |" in body and "No release or call on these results was read." in body


def test_documents_on_later_results_do_not_pass_for_the_quarter_shown(market, call, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "")
    del market.companies["QUILL"].quarters["2025-12-31"]
    assert "The figures lag." in body_of(write_earnings_note("QUILL", documents=call))


def test_a_reported_release_comes_with_its_figures_against_guidance(memo_of):
    memo = memo_of("QUILL")
    release = next(filing for filing in memo["filings"] if "2.02" in filing["items"])
    last = summarise(memo) | {"as_of": release["filed"]}
    last["filings"].remove(release["url"])
    (text,) = [change["text"] for change in changes_since(last, memo) if change["kind"] == "filing"]
    assert "for the quarter to Dec 2025: revenue $900.1M" in text and "diluted EPS $0.93" in text
    assert "above the guided $3.26B to $3.33B" in text
