"""`ask` with a model: the check, the arithmetic, the bounds, and replay."""

import json
import shutil

import pytest

from research_agent import Progress, ask
from research_agent.writing.answers import draft as drafts
from research_agent.writing.messages import size_of
from tests.fixtures.model import agreeing, evidence_in, keys_asked, prompt_of
from tests.fixtures.report import write_report
from tests.fixtures.runs import PRICED_MODEL, ROOT

PATENT_QUESTION = "When does the main patent expire?"
RIGHT = "The main patent expires in 2034."


@pytest.fixture
def report(tmp_path):
    return write_report(tmp_path / "report.pdf")


def id_of(body, words):
    return next(name for name, text in evidence_in(prompt_of(body)).items() if words in text)


def saying(*texts, words="expires in 2034", **more):
    return lambda body: {"answer": [{"text": text, "cites": [id_of(body, words)]} for text in texts], **more}


def growth(now="$8,400 million", label="Net sales, 2025", formula="{a} / {b} - 1"):
    def reply(body):
        passage = id_of(body, "Net sales")
        return {
            "figures": [
                {"id": "a", "label": label, "passage": passage, "figure": now},
                {"id": "b", "label": "Net sales, 2024", "passage": passage, "figure": "$7,000 million"},
            ],
            "calculations": [{"id": "g", "label": "Growth of sales", "formula": formula, "unit": "percent"}],
            "answer": [{"text": "Sales grew {g} in 2025, to {a}.", "cites": []}],
        }

    return reply


def test_an_answer_takes_two_calls_and_leads_with_what_it_cites(model, report):
    model.draft = saying(RIGHT)
    answer = ask(report, PATENT_QUESTION)
    assert (answer["answer"], answer["passages"][0]["page"], answer["notes"]) == (RIGHT, 2, [])
    assert len(model.requests) == answer["usage"]["model_calls"] == 2


def test_code_does_the_sum_and_shows_it(model, report, cli):
    model.draft = growth()
    printed = cli("ask", report, "How fast did revenue grow?").stdout
    assert "Sales grew 20% in 2025, to $8,400 million." in printed
    assert "Growth of sales: $8,400 million ÷ $7,000 million − 1 = 20%" in printed
    assert "Net sales, 2024: $7,000 million (report.pdf, p. 4" in printed
    assert "Cost of sales | 5,040" in prompt_of(model.bodies("second_reading")[0])


def test_a_sum_may_use_facts(model, market):
    calculation = {"id": "g", "label": "The rise", "formula": "{revenue_fy2025} - {revenue_fy2024}", "unit": "money"}
    model.draft = {"calculations": [calculation], "answer": [{"text": "Revenue rose by {g}.", "cites": []}]}
    answer = ask("QUILL", "By how much did revenue rise?")
    now, before = (answer["facts"][f"revenue_fy{year}"]["value"] for year in (2025, 2024))
    assert answer["working"][0]["value"] == now - before and len(model.requests) == 2


@pytest.mark.parametrize(
    "draft",
    [
        growth(now="$8,500 million"),
        growth(now="$8,400 billion"),
        growth(now="€8,400 million"),
        growth(label="Net sales, up 35%"),
        growth(label="Net sales to Gazprom"),
        growth(formula="{a} / {b} - 0.83"),
        saying("Sales grew 20% in 2025.", words="Net sales"),
        saying("Sales were $9 billion.", words="Net sales"),
    ],
)
def test_a_figure_with_no_source_is_never_printed_even_if_the_question_has_it(model, report, draft):
    model.draft = draft
    answer = ask(report, "Was revenue $9 billion, up 20%?")
    assert (answer["answer"], answer["working"], answer["notes"]) == (None, [], ["The check dropped 1 claim."])
    assert model.bodies("second_reading") == []


def test_a_claim_that_the_second_reading_refuses_is_dropped(model, report):
    wrong = "The company has a licence from Halden Labs."
    model.draft, model.verdicts = saying(RIGHT, wrong), lambda body: agreeing(body, but=[wrong])
    answer = ask(report, PATENT_QUESTION)
    assert answer["answer"] == RIGHT and "may be incomplete" in answer["notes"][0]


def test_a_search_and_a_repair_make_five_calls(model, report):
    def draft(body):
        if "searches" in keys_asked(body):
            return {"searches": ["ceramic diaphragm patent"]}
        is_repair = "failed the check" in prompt_of(body)
        return saying(RIGHT if is_repair else "The main patent has expired.", searches=["more"])(body)

    model.draft, model.verdicts = draft, lambda body: agreeing(body, but=["The main patent has expired."])
    answer = ask(report, "How long does its protection last?")
    assert (answer["answer"], len(model.requests)) == (RIGHT, 5)
    assert answer["searched"] == ["How long does its protection last?", "ceramic diaphragm patent"]


def test_a_reply_in_the_wrong_form_counts_among_the_five(model, report):
    model.draft = lambda body: saying(f"The patent is {'very ' * len(model.requests)}old.", searches=["patent"])(body)
    model.instead = lambda body: "Certainly!" if len(model.requests) == 1 else None
    model.verdicts = {"verdicts": [{"claim": 1, "supported": False}]}
    assert ask(report, PATENT_QUESTION)["answer"] is None and len(model.requests) == 4


def test_a_worse_repair_does_not_cost_what_had_passed(model, report):
    first, repair = saying(RIGHT, "It is worth $3 billion."), saying("It is worth $4 billion.")
    model.draft = lambda body: (repair if "failed the check" in prompt_of(body) else first)(body)
    assert ask(report, PATENT_QUESTION)["answer"] == RIGHT


def test_where_the_evidence_is_silent_it_says_so_and_what_was_searched(model, report, cli):
    model.draft = {"answer": [], "searches": ["auditor"]}
    printed = cli("ask", report, "Who audits it?").stdout
    assert "does not say" in printed and "Searched report.pdf for “Who audits it?” and “auditor”." in printed


@pytest.mark.parametrize("cap", [0, 0.005, 0.02, 0.04, 0.1])
def test_the_cost_cap_holds_when_every_reply_is_as_long_as_allowed(model, report, cap):
    model.draft = lambda body: saying(f"The patent is {'very ' * len(model.requests)}old.", searches=["patent"])(body)
    model.verdicts = {"verdicts": [{"claim": 1, "supported": False}]}
    model.billed = lambda body: (len(json.dumps(body)) // 4, body["max_completion_tokens"])
    answer = ask(report, PATENT_QUESTION, model=PRICED_MODEL, max_cost=cap)
    assert answer["usage"]["cost_usd"] <= cap and answer["passages"]
    assert model.requests or "cost cap" in answer["notes"][0]


@pytest.mark.parametrize("failing", ["draft", "verdicts"])
def test_a_model_that_fails_leaves_the_evidence(model, report, failing):
    model.draft = saying(RIGHT)
    setattr(model, failing, 500)
    answer = ask(report, PATENT_QUESTION)
    assert answer["answer"] is None and answer["passages"][0]["page"] == 2 and "500" in answer["notes"][0]


def test_a_follow_up_sees_the_answer_before_and_not_an_interrupted_one(model, report):
    def stop(event: Progress):
        if event.node == "second_reading":
            raise KeyboardInterrupt

    model.draft = saying(RIGHT)
    ask(report, PATENT_QUESTION)
    with pytest.raises(KeyboardInterrupt):
        ask(report, "Who licensed the patent?", on_progress=stop)
    assert ask(report, "And after that?")["answer"] == RIGHT
    prompt = prompt_of(model.bodies("answer")[-1])
    assert f"“{PATENT_QUESTION}”, answered “{RIGHT}”" in prompt and "Who licensed" not in prompt


def test_a_conversation_replays_offline_and_holds_no_key(model, report, cli, tmp_path, home, monkeypatch):
    key, case = "sk-fixture-0123456789abcdef", tmp_path / "case"
    monkeypatch.setenv("OPENAI_API_KEY", key)
    model.draft = saying(RIGHT)
    first = cli("ask", report, PATENT_QUESTION).stdout
    model.draft = growth()
    second = cli("ask", report, "How fast did revenue grow?", "--record", case).stdout
    assert "20%" in second
    report.unlink()
    sent = len(model.requests)
    assert cli("ask", report, "--replay", case).stdout == first + second
    assert cli("ask", report, PATENT_QUESTION, "--replay", case).stdout == first
    assert cli("ask", report, "Another?", "--replay", case).status == 2 and len(model.requests) == sent
    assert not any(key.encode() in path.read_bytes() for path in [*case.iterdir(), *home.rglob("*")] if path.is_file())
    next(case.glob("model-answer*")).unlink()
    assert "is missing" in cli("ask", report, "--replay", case).stderr


def test_a_recording_replaces_no_other(model, report, cli, tmp_path):
    (tmp_path / "mine.yaml").write_text("mine")
    assert cli("ask", report, "patent", "--record", tmp_path).status == 2 and model.requests == []
    name = ask(report, "patent")["conversation_id"]
    assert cli("runs", "export", name, tmp_path / "case").status == 0
    assert cli("ask", name, "--replay", tmp_path / "case", "--format", "json").json["question"] == "patent"


def test_a_recorded_conversation_of_version_1_gives_its_answers(cli, tmp_path):
    case = shutil.copytree(ROOT / "tests" / "formats" / "conversation-1", tmp_path / "case")
    manifest = json.loads((case / "conversation.json").read_text())
    (case / "conversation.json").write_text(json.dumps(manifest | {"release": "0.0.1"}))
    assert "expires in 2034" in cli("ask", "report.pdf", "--replay", case).stdout
    (case / "conversation.json").write_text(json.dumps(manifest | {"conversation_version": 2}))
    assert "version 2" in cli("ask", "report.pdf", "--replay", case).stderr


@pytest.mark.parametrize(("figure", "printed"), [("$41 million", "Severance cost $41 million."), ("$41 billion", None)])
def test_a_table_that_states_no_scale_has_that_of_its_document(model, report, figure, printed):
    model.draft = saying(f"Severance cost {figure}.", words="Severance")
    assert ask(report, "What did severance cost?")["answer"] == printed


def test_the_companys_description_can_be_cited(model, market, cli):
    model.draft = {"answer": [{"text": "It sells to industry.", "cites": ["description"]}]}
    assert "Yahoo's profile" in cli("ask", "QUILL", "How does it make its money?").stdout


@pytest.mark.parametrize("limit", [2000, 3500])
def test_a_table_too_long_for_a_small_prompt_keeps_the_rows_that_are_asked_for(model, tmp_path, monkeypatch, limit):
    rows = [f"| Other item {number} | {number},111 | {number},222 |" for number in range(1, 150)]
    rows[100:100] = ["| Continuing operations | | |", "| Royalties | 5 | 4 |", "| Net sales | $8,400 | $7,000 |"]
    path = tmp_path / "report.md"
    path.write_text("\n".join(["# Results", "", "| (In millions) | 2025 | 2024 |", "|---|---|---|", *rows]))
    monkeypatch.setenv("RESEARCH_AGENT_PROMPT_TOKENS", str(limit))
    model.draft = growth()
    assert ask(path, "How fast did revenue grow?")["answer"] == "Sales grew 20% in 2025, to $8,400 million."
    for request in model.requests:
        [table] = [text for text in evidence_in(prompt_of(request.body)).values() if "Net sales | $8,400" in text]
        assert table.startswith("(In millions) | 2025 | 2024") and "…" in table and "Continuing operations" in table
        assert size_of([(message["role"], message["content"]) for message in request.body["messages"]]) <= limit


def test_a_measures_lines_are_not_crowded_out_of_a_small_prompt(model, market, tmp_path, monkeypatch):
    rows = [f"| Other item {number} | {number},111 | {number},222 |" for number in range(1, 100)]
    rows += ["| Total current assets | 2,700 | 2,300 |", "| Total current liabilities | 1,500 | 1,380 |"]
    path = tmp_path / "report.md"
    path.write_text(
        "\n".join(["# Quillwhistle's liquidity", "", "| (In millions) | 2025 | 2024 |", "|---|---|---|", *rows])
    )
    monkeypatch.setenv("RESEARCH_AGENT_PROMPT_TOKENS", "2000")
    ask("QUILL", "How are liquidity and revenue?", documents=[path])
    assert "Total current liabilities | 1,500" in prompt_of(model.requests[0].body)


def test_a_reply_is_held_to_the_rules_once(model, report, monkeypatch):
    built, rules = [], drafts.Rules
    monkeypatch.setattr(drafts, "Rules", lambda *given: built.append(given) or rules(*given))
    model.draft = growth()
    assert ask(report, "How fast did revenue grow?")["answer"] and len(built) == 1


def test_the_last_round_may_still_give_no_answer(model, report):
    model.draft = {"searches": ["royalties"]}
    assert ask(report, "What are its royalties?")["answer"] is None
    assert "still lacks what the answer needs, leave `answer` empty" in prompt_of(model.requests[1].body)
