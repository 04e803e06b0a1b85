"""`memo --doc` as a user meets it."""

import json
import os
from io import BytesIO

import pytest
from lxml import html
from markdown_it import MarkdownIt
from openpyxl import load_workbook

import research_agent
from research_agent.documents.pdf_text import MOST_PAGES
from research_agent.errors import BadInput
from research_agent.sources import users_files
from research_agent.sources.users_files import MOST_FILES, MOST_PDF_MB, MOST_TEXT_MB
from tests.fixtures.pdf import Text, column, pdf
from tests.fixtures.runs import CONTACT, comparable, contents, json_of, newest
from tests.fixtures.users_files import DEMAND, FORMATS, PARAGRAPHS, PLANS, RISK, left_out, quoted, write

PAGE = column(*PARAGRAPHS)
OF_ANOTHER = "Ferrywick carried more passengers in the year, because it added two vessels on its northern routes."
STAMPS = [[Text(f"Scanned by the front office, page {number}", 20)] for number in range(3)]
REFUSED = {
    "cut.pdf": (pdf(PAGE)[:700], "is damaged"),
    "page.pdf": (b"<html>Access denied</html>", "is not a PDF"),
    "locked.pdf": (pdf(PAGE, password="secret"), "needs a password"),
    "garbled.pdf": (pdf(column("\x01\x02a\x03b\x04 " * 90)), "is damaged"),
    "scan.pdf": (pdf([], [Text("Page 2", 20)], is_scanned=True), "only scanned images"),
    "stamped.pdf": (pdf(*STAMPS, is_scanned=True), "only scanned images"),
    "long.pdf": (pdf(*[[]] * (MOST_PAGES + 1)), "the limit is 1,500"),
    "empty.pdf": (b"", "is empty"),
    "blank.txt": (b"\xef\xbb\xbf \n", "is empty"),
    "renamed.txt": (pdf(PAGE), "damaged or binary"),
    "noise.md": (bytes(range(1, 128)) * 9, "damaged or binary"),
    "images.html": (b"<title>Report</title><img src='1.png'><script>show()</script>", "only images"),
    "report.docx": (b"PK\x03\x04", "is not a PDF, HTML, text or Markdown file"),
    "absent.pdf": (None, "No such file"),
}


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "confidential-client").mkdir()
    return path


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_file_is_quoted_word_for_word_by_its_name(market, memo_of, folder, suffix):
    memo = memo_of("QUILL", "--doc", write(folder / f"report{suffix}"))
    excerpts = quoted(memo, f"report{suffix}")
    assert excerpts and all(excerpt["text"] in (DEMAND, RISK, PLANS) for excerpt in excerpts)
    assert {(excerpt["url"], excerpt["page"]) for excerpt in excerpts} == {("", 1 if suffix == ".pdf" else None)}


def test_an_item_of_a_list_is_quoted_without_a_bullet_that_the_file_lacks(market, memo_of, folder):
    (path := folder / "notes.html").write_text(f"<ul><li>{DEMAND}</li><li>{RISK}</li></ul>")
    excerpts = quoted(memo_of("QUILL", "--doc", path), "notes.html")
    assert excerpts and all(excerpt["text"] in (DEMAND, RISK) for excerpt in excerpts)


def test_each_excerpt_is_an_unbroken_run_on_the_page_that_it_names(market, cli, folder):
    first, second = RISK.split(" could ")
    pages = [["# Quillwhistle"], ["# Risks", first], [f"could {second}"]]
    (path := folder / "report.pdf").write_bytes(pdf(*(column(*page) for page in pages)))
    excerpts = quoted(json_of(cli, "memo", "QUILL", "--doc", path), "report.pdf")
    assert {excerpt["page"] for excerpt in excerpts} == {2, 3}
    assert all(excerpt["text"] in pages[excerpt["page"] - 1] for excerpt in excerpts)
    assert "report.pdf, pp. 2–3" in cli("runs", "show", newest(cli)["run_id"]).stdout


def test_a_folder_gives_its_documents_and_names_what_it_skips(market, cli, folder):
    write(folder / "REPORT.PDF", DEMAND)
    write(folder / "notes.md", RISK)
    write(folder / "twin.md", RISK)
    write(folder / "older" / "inner.txt", PLANS)
    (folder / "._REPORT.PDF").write_bytes(b"\0\5\26\7")
    (folder / "slides.pptx").touch()
    result = cli("memo", "QUILL", "--doc", folder, "--format", "json")
    assert {excerpt["document"] for excerpt in result.json["excerpts"]} == {"REPORT.PDF", "notes.md"}
    assert "slides.pptx" in result.stderr and "slides" not in result.stdout


def test_a_report_that_is_locked_only_against_editing_is_read(market, memo_of, folder):
    (path := folder / "report.pdf").write_bytes(pdf(PAGE, password=""))
    assert quoted(memo_of("QUILL", "--doc", path), "report.pdf")


@pytest.mark.parametrize("name", REFUSED)
def test_a_bad_file_is_refused_before_any_work(market, model, cli, home, folder, name):
    content, cause = REFUSED[name]
    if content is not None:
        (folder / name).write_bytes(content)
    result = cli("memo", "QUILL", "--doc", write(folder / "good.txt"), "--doc", folder / name)
    assert (result.status, result.stdout, market.requests, model.requests) == (2, "", [], [])
    assert name in result.stderr and cause in result.stderr and not (home / "runs").exists()


@pytest.mark.parametrize(("name", "most"), [("big.pdf", MOST_PDF_MB), ("big.html", MOST_TEXT_MB)])
def test_a_large_file_is_refused_by_its_size_alone(market, cli, folder, name, most):
    (folder / name).touch()
    os.truncate(folder / name, most * 10**6 + 1)
    result = cli("memo", "QUILL", "--doc", folder / name)
    assert result.status == 2 and f"{name} is larger than {most} MB" in result.stderr


@pytest.mark.parametrize("suffix", FORMATS)
def test_too_much_text_is_refused(market, cli, folder, monkeypatch, suffix):
    monkeypatch.setattr(users_files, "MOST_CHARACTERS", 300)
    result = cli("memo", "QUILL", "--doc", write(folder / f"report{suffix}"))
    assert result.status == 2 and "more than 300 characters" in result.stderr


def test_a_folder_with_no_document_or_too_many_is_refused(market, cli, folder):
    result = cli("memo", "QUILL", "--doc", folder)
    assert result.status == 2 and "holds no PDF" in result.stderr
    for number in range(MOST_FILES + 1):
        write(folder / f"{number}.txt")
    result = cli("memo", "QUILL", "--doc", folder)
    assert result.status == 2 and f"the limit is {MOST_FILES}" in result.stderr


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(market, cli, folder):
    os.mkfifo(folder / "call.txt")
    assert cli("memo", "QUILL", "--doc", folder).status == 2


@pytest.mark.parametrize("is_by_folder", [False, True])
def test_the_memo_does_not_replace_a_document(market, cli, folder, is_by_folder):
    before = (path := write(folder / "notes.md")).read_bytes()
    result = cli("memo", "QUILL", "--doc", folder if is_by_folder else path, "-o", path)
    assert (result.status, path.read_bytes()) == (2, before)


def test_a_file_that_never_mentions_the_company_is_a_gap(market, cli, folder):
    write(folder / "ours.txt")
    write(folder / "theirs.txt", OF_ANOTHER)
    memo = json_of(cli, "memo", "QUILL", "--doc", folder)
    assert left_out(memo) == ["the file theirs.txt was not read: it never mentions the company"]
    assert quoted(memo, "ours.txt") and "Ferrywick carried" not in json.dumps(memo)
    assert "**Your documents.** The file theirs.txt was not read" in cli("runs", "show", memo["run_id"]).stdout


def test_a_funds_memo_says_that_it_reads_no_document(market, memo_of, folder):
    [reason] = left_out(memo_of("BASKT", "--doc", write(folder / "report.txt")))
    assert "report.txt" in reason and "only for a company" in reason


def test_as_of_leaves_out_what_was_not_surely_public(market, memo_of, folder, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    write(folder / "earlier.txt", "Quillwhistle results, May 6, 2025", DEMAND)
    write(folder / "later.txt", "Quillwhistle results, August 5, 2025", RISK)
    write(folder / "undated.txt", PLANS)
    memo = memo_of("QUILL", "--doc", folder, "--as-of", "2025-06-30")
    assert left_out(memo) == [
        "the file later.txt was not read: it is later than 30 Jun 2025",
        "the file undated.txt was not read: it gives no date to show that it was public by 30 Jun 2025",
    ]
    assert quoted(memo, "earlier.txt") and not any(text in json.dumps(memo) for text in (RISK, "laboratory"))


def test_an_old_document_is_marked_as_old(market, cli, folder):
    write(folder / "old.txt", "Quillwhistle results, February 7, 2023", DEMAND)
    write(folder / "new.txt", "Quillwhistle results, February 24, 2026", RISK, PLANS)
    text = cli("memo", "QUILL", "--doc", folder).stdout
    [line] = [line for line in text.splitlines() if DEMAND in line]
    assert "7 Feb 2023" in line and "Older than the latest results: old.txt (7 Feb 2023)." in text


def test_replay_and_fork_need_no_file(store, market, cli, folder, tmp_path):
    path = write(folder / "report.pdf")
    memo = json_of(cli, "memo", "QUILL", "--doc", path, "--record", tmp_path / "recording")
    path.unlink()
    market.requests.clear()
    assert cli("runs", "export", memo["run_id"], tmp_path / "export").status == 0
    for name in ("recording", "export"):
        assert json_of(cli, "memo", "QUILL", "--replay", tmp_path / name) == memo
    forked = json_of(cli, "runs", "fork", memo["run_id"], "--at", "read")
    assert quoted(forked, "report.pdf") == quoted(memo, "report.pdf") != [] and market.requests == []


def test_a_run_that_failed_before_reading_resumes_without_the_file(store, market, cli, folder):
    path = write(folder / "report.pdf")
    whole = json_of(cli, "memo", "QUILL", "--doc", path)
    market.fail("QUILL", 503)
    assert cli("memo", "QUILL", "--doc", path).status == 1
    path.unlink()
    market.heal()
    resumed = json_of(cli, "runs", "resume", newest(cli)["run_id"])
    assert comparable(resumed) == comparable(whole) and quoted(resumed, "report.pdf")


def test_a_recording_that_has_lost_a_document_says_so(market, cli, folder, tmp_path):
    cli("memo", "QUILL", "--doc", write(folder / "report.txt"), "--record", tmp_path / "recording")
    [cassette] = (tmp_path / "recording").glob("document-*")
    cassette.unlink()
    result = cli("memo", "QUILL", "--replay", tmp_path / "recording")
    assert (result.status != 0, result.stdout) == (True, "") and cassette.name in result.stderr


def test_no_path_is_kept_or_sent(market, model, cli, home, folder, tmp_path):
    write(folder / "report.pdf")
    write(folder / "theirs.txt", OF_ANOTHER)
    memo = json_of(cli, "memo", "QUILL", "--doc", folder, "--record", tmp_path / "recording")
    shown = [cli("runs", "show", memo["run_id"], "--format", style).stdout for style in ("md", "html", "json")]
    sent = [repr(request) for request in (*market.requests, *model.requests)]
    kept = [
        content.decode("latin-1") for place in (home, tmp_path / "recording") for content in contents(place).values()
    ]
    assert model.requests and all("report.pdf" in text for text in shown)
    assert not [text for text in (*shown, *sent, *kept) if folder.name in text]


def test_markup_in_a_file_or_its_name_stays_text(market, cli, folder, tmp_path):
    markup = "<img src=x id=planted> [a link](https://planted.example) {price} {{ 7*7 }} \x1b[31m"
    sentence = f"Quillwhistle plans to sell more sensors to water utilities, and {markup} will help it to grow."
    name = "=1+1 [b](planted) & `c`.txt"
    memo = json_of(cli, "memo", "QUILL", "--doc", write(folder / name, sentence))
    assert [excerpt["text"] for excerpt in quoted(memo, name)] == [sentence.replace("\x1b", "")]
    markdown = research_agent.render_memo(memo, "md")
    for page in (research_agent.render_memo(memo, "html"), MarkdownIt().render(markdown)):
        tree = html.fromstring(page)
        assert not tree.xpath("//*[@id='planted' or contains(@href, 'planted')]")
        assert name in tree.text_content() and markup.replace("\x1b", "") in tree.text_content()
    workbook = load_workbook(BytesIO(research_agent.render_memo(memo, "xlsx")))
    formulas = [cell.value for sheet in workbook for row in sheet.rows for cell in row if cell.data_type == "f"]
    assert formulas and not [formula for formula in formulas if "planted" in str(formula)]


def test_a_graph_with_no_read_node_still_reads(market, cli, memo_of, folder, tmp_path):
    lines = [line for line in cli("graph").stdout.splitlines() if not line.startswith("read ")]
    (graph := tmp_path / "graph.txt").write_text("\n".join(lines).replace("-> read", "-> check_data_quality"))
    assert quoted(memo_of("QUILL", "--doc", write(folder / "report.txt"), "--graph", graph), "report.txt")


def test_the_library_takes_a_path_or_several(market, folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder))
    write(folder / "report.txt")
    assert quoted(research_agent.write_memo("QUILL", documents="~/report.txt"), "report.txt")
    with pytest.raises(BadInput, match=r"absent\.pdf"):
        research_agent.write_memo("QUILL", documents=[folder, folder / "absent.pdf"])
