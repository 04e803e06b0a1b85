"""`ask` with no model: subjects, evidence, and conversations."""

import io
import sys

import pytest

from research_agent import BadInput, ask
from research_agent.documents import library, pdf_text
from tests.fixtures.report import BALANCE, CASH_FLOW, INCOME, PATENT, write_report
from tests.fixtures.runs import listed
from tests.fixtures.users_files import write


def piped(content):
    return io.TextIOWrapper(io.BytesIO(content), encoding="utf-8")


@pytest.fixture
def report(tmp_path):
    return write_report(tmp_path / "report.pdf")


@pytest.fixture
def asked(cli):
    def run(*args):
        result = cli("ask", *args, "--format", "json")
        assert result.status == 0, result.stderr
        return result.json

    return run


@pytest.mark.parametrize(
    ("question", "page"),
    [
        ("What was capex in FY2025?", CASH_FLOW),
        ("What is the quick ratio?", BALANCE),
        ("What was COGS in FY24?", INCOME),
        ("When does the main patent expire?", 2),
    ],
)
def test_a_question_goes_to_its_statement_or_its_words(asked, report, question, page):
    answer = asked(report, question)
    first = answer["passages"][0]
    assert (first["document"], first["page"], first["url"]) == ("report.pdf", page, "")
    assert (answer["answer"], answer["facts"]) == (None, {})


def test_the_cash_flow_statements_own_wording_is_not_taken_for_net_cash(asked, market):
    facts = asked("QUILL", "What was net cash provided by operating activities?")["facts"]
    assert {fact["metric"] for fact in facts.values()} == {"operating_cash_flow"}


def test_the_first_passages_are_from_different_pages(asked, report):
    pages = [passage["page"] for passage in asked(report, "Quillwhistle's net income and cash")["passages"]]
    assert len(pages) == len(set(pages)) == 5


def test_a_table_is_printed_as_one(cli, report):
    printed = cli("ask", report, "capex").stdout
    assert "| (In millions) | 2025 | 2024 |" in printed
    assert "| Purchases of property and equipment | (504) | (385) |" in printed and "report.pdf, p. 6" in printed


def test_where_nothing_matches_it_says_what_was_searched(cli, report):
    assert "Searched report.pdf for “Zebras?”" in cli("ask", report, "Zebras?").stdout


@pytest.mark.parametrize("question", ['patent" OR text:* NEAR(', "patent AND NOT ^", "patent " + "word " * 398])
def test_a_question_is_never_query_syntax(asked, report, question):
    assert PATENT in asked(report, question)["passages"][0]["text"]


@pytest.mark.parametrize(("question", "why"), [("x" * 2001, "limit is 2,000"), ("?!", "no word"), ("", "no word")])
def test_a_bad_question_is_refused_before_any_work(cli, market, question, why):
    result = cli("ask", "QUILL", question)
    assert (result.status, market.requests) == (2, []) and why in result.stderr


@pytest.mark.parametrize(
    ("subject", "why"),
    [("lost.pdf", "cannot be opened"), ("3f9a1c2b7d10", "No run's id"), ("NOSUCH", "Unknown ticker")],
)
def test_a_subject_that_does_not_exist_is_named(cli, market, subject, why):
    result = cli("ask", subject, "revenue")
    assert result.status == 2 and why in result.stderr


def test_markup_in_a_document_or_a_question_stays_text(cli, tmp_path):
    path = write(
        tmp_path / "note.txt", "The patent is <img src=x> and [a link](https://example.com), and expires soon."
    )
    printed = cli("ask", path, "patent <b>\x1b[31m").stdout
    assert "expires soon" in printed and not {"<", "\x1b"} & set(printed) and "[a link](" not in printed


def test_a_ticker_gets_one_run_with_no_model_and_its_memo_stays(asked, cli, market):
    first = asked("QUILL", "What is the operating margin?")
    memo, sent = cli("runs", "show", first["run_id"], "--format", "json").json, len(market.requests)
    second = asked(first["run_id"][:8], "What is the current ratio?")
    assert {fact["metric"] for fact in first["facts"].values()} == {"operating_margin"}
    assert all(memo["facts"][name] == fact for name, fact in (first["facts"] | second["facts"]).items())
    assert [run["run_id"] for run in listed(cli)] == [second["run_id"]] and len(market.requests) == sent
    assert cli("runs", "show", first["run_id"], "--format", "json").json == memo


def test_a_runs_own_documents_and_added_ones_are_searched(asked, memo_of, market, report, tmp_path):
    run_id = memo_of("QUILL", "--doc", report)["run_id"]
    report.unlink()
    added = write(tmp_path / "call.txt", "Quillwhistle will defend its patent in Norway, whatever that may cost.")
    answer = asked("QUILL", "patent", "--doc", added)
    assert answer["run_id"] == run_id
    assert {passage["document"] for passage in answer["passages"]} == {"report.pdf", "call.txt"}


def test_a_follow_up_takes_the_subject_of_the_question_before(asked, market):
    first = asked("QUILL", "What was revenue in 2025?")
    second = asked("QUILL", "And in 2024?")
    assert [list(answer["facts"]) for answer in (first, second)] == [["revenue_fy2025"], ["revenue_fy2024"]]
    alone = asked("QUILL", "And in 2024?", "--new")
    assert first["conversation_id"] == second["conversation_id"] != alone["conversation_id"] and not alone["facts"]
    assert list(asked(first["conversation_id"], "and 2023?")["facts"]) == ["revenue_fy2023"]


def test_a_second_question_parses_nothing_but_a_changed_file_is_read(asked, report, tmp_path, monkeypatch, store):
    note = write(tmp_path / "note.txt", "The patent on the valve expires in 2029, a little earlier than was thought.")
    first = asked(report, "patent")
    asked(note, "patent")
    write(note, "The patent on the valve expires in 2031, a little later than was thought.")
    assert "2031" in asked(note, "patent")["passages"][0]["text"]
    monkeypatch.setattr(pdf_text, "pdf_lines", None)
    monkeypatch.setattr(library, "parse_document", None)
    again = asked(report, "patent")
    assert again["passages"] == first["passages"]
    # In a shared store, the last question may be another person's.
    assert (again["conversation_id"] == first["conversation_id"]) != store.is_shared
    assert asked(first["conversation_id"], "and why?")["searched"] != ["and why?"]


def test_piped_questions_are_one_conversation(cli, report, monkeypatch):
    monkeypatch.setattr(sys, "stdin", piped(b"What was capex?\n\nAnd the year before?\n"))
    printed = cli("ask", report).stdout
    assert printed.count("| Purchases of property and equipment |") == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_piped_questions_are_read_as_files_are(asked, report, monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdin", piped("Is the patent’s term longer in Zürich?\r\n".encode(encoding)))
    assert asked(report)["question"] == "Is the patent’s term longer in Zürich?"


def test_a_bad_piped_question_is_named_by_its_line(cli, report, monkeypatch):
    monkeypatch.setattr(sys, "stdin", piped(b"capex\n\n---\n"))
    result = cli("ask", report)
    assert (result.status, result.stdout) == (2, "") and "line 3: The question holds no word" in result.stderr


@pytest.mark.parametrize(
    ("subject", "why"),
    [
        ("", "Give the subject first"),
        ("What is QUILL's margin?", "Give the subject first"),
        ("reports/", "cannot be opened"),
        ("reports/2025", "cannot be opened"),
        ("report.docx", "cannot be opened"),
    ],
)
def test_what_is_no_ticker_is_neither_looked_up_nor_taken_for_the_last(cli, memo_of, market, subject, why):
    memo_of("QUILL")
    sent = len(market.requests)
    result = cli("ask", subject, "revenue")
    assert (result.status, len(market.requests)) == (2, sent) and why in result.stderr


@pytest.mark.parametrize("symbol", ["BASKT", "TORR.L"])
def test_a_subject_with_no_filings_says_so_and_how_to_add_documents(asked, market, tmp_path, symbol):
    report = write(tmp_path / "call.txt", f"{symbol} holds a patent, and will defend it whatever that may cost.")
    why, how = asked(symbol, "patent")["notes"]
    assert "not a company that files with SEC" in why and "--doc" in how
    assert asked(symbol, "patent", "--doc", report)["notes"] == [why]


def test_a_terminal_goes_on_after_a_bad_question_until_exit(cli, report, monkeypatch):
    monkeypatch.setattr("research_agent.cli.ask.is_interactive", lambda: True)
    monkeypatch.setattr(sys, "stdin", io.StringIO("??\npatent\nexit\ncapex\n"))
    result = cli("ask", report)
    assert result.status == 0 and "no word" in result.stderr
    assert "expires in 2034" in result.stdout and "Purchases" not in result.stdout


def test_a_conversation_is_no_run_but_is_pruned_like_one(asked, cli, report, home):
    name = asked(report, "patent")["conversation_id"]
    assert listed(cli) == [] and f"research-agent ask {name}" in cli("runs", "resume", name).stderr
    assert name in cli("runs", "prune", "0s").stdout and not list((home / "runs").iterdir())


def test_the_library_gives_the_commands_json(asked, report):
    assert ask(report, "capex") == asked(report, "capex")
    with pytest.raises(BadInput, match="no word"):
        ask(report, " ")


def test_a_file_that_never_mentions_the_company_is_left_out_as_in_a_memo(asked, market, tmp_path):
    theirs = write(tmp_path / "theirs.txt", "Halden Labs will defend its patent in Norway, whatever that may cost.")
    answer = asked("QUILL", "patent", "--doc", theirs)
    assert answer["notes"][0] == "The file theirs.txt was not read: it never mentions the company."
    assert "theirs.txt" not in answer["documents"] and asked(theirs, "patent")["passages"]


def test_what_was_not_read_is_said_at_first_and_where_nothing_is_found(asked, market, tmp_path):
    report = write(tmp_path / "call.txt", "Torrgoblin holds a patent, and will defend it whatever that may cost.")
    notes = [asked("TORR.L", question, "--doc", report)["notes"] for question in ("patent", "patent", "zebras")]
    assert notes[0] and notes[1:] == [[], notes[0]]


def test_a_value_comes_with_the_price(asked, market):
    assert {"fair_value", "price"} <= {fact["metric"] for fact in asked("QUILL", "Is it cheap?")["facts"].values()}
