"""Whatever is done to a file, it is refused by name or gives sound passages. The cases are the same in every run."""

from random import Random
from unicodedata import category

import pytest

from research_agent.documents.library import Library
from research_agent.documents.passages import LONGEST_PROSE
from research_agent.documents.ranker import fitted_ranker
from research_agent.documents.reading import Occasion, read_documents
from research_agent.documents.selection import choose_passages
from research_agent.domain.passage import unbroken_runs
from research_agent.domain.text import decoded
from research_agent.domain.timeliness import Timeline
from research_agent.errors import BadInput
from research_agent.sources.users_files import read_file
from tests.documents.users_documents import passages, prose
from tests.fixtures.pdf import column, pdf
from tests.fixtures.users_files import PARAGRAPHS, html, markdown, text

TODAY, CASES = "2026-03-13", 40
TITLE = "# Quillwhistle call for the year ended December 31, 2025, held on February 5, 2026"
CALL = ["Operator: Welcome.", f"Mara Voss: {prose('“Nord” gauges', 15)}", "Operator: Next.", "Ivo Lind: Why?"]
LIST = ["We sell these:", "• gauges;", "• meters."]
WHOLE = {
    ".pdf": pdf(
        column(TITLE, *PARAGRAPHS, ["Gauges 1,200 1,100", "Meters (35) 12.5%"], "Demand for cali-\nbration in the"),
        column("north rose.", *LIST, *CALL),
    ),
    ".html": html(TITLE, *PARAGRAPHS, *LIST, *CALL).replace(b"<h2>R", b"<table><tr><td>A<td>1<td>2</table><h2>R"),
    ".txt": text(TITLE, *PARAGRAPHS, "Demand in the\fnorth rose.", *LIST, *CALL),
    ".md": markdown(TITLE, *PARAGRAPHS, "| A | B |\n|---|---|\n| 1 | 2 |", "> - **bold** [link](x)", *CALL),
}
JUNK = [
    *(b"\xff", b"\f", b"\r", b"\n\n", b"\t", b"\xe2\x80\x8b", b"\xef\xbf\xbe", b"\xc2\xa0", b"9" * 400, b"-", b" 0 "),
    *(b"<table>", b"</p>", b"<!--", b"<pre>", b"<b>", b"&#0;", b"&#xD800;", b"```", b"[" * 50, b">" * 50, b"\n# \n"),
    *(b"\nOperator:", b"\n:\n", b" year ended 0001-01-01 ", b" 31 December 9999 ", b"\n0001-01-02\n"),
]


def cut(content, random):
    return content[: random.randrange(len(content))]


def overwritten(content, random):
    spoiled = bytearray(content)
    for _ in range(random.randint(1, 20)):
        spoiled[random.randrange(len(content))] = random.choice([random.randrange(1, 256), *b"0123456789"])
    return bytes(spoiled)


def with_a_hole(content, random):
    start = random.randrange(len(content))
    return content[:start] + content[start + random.randrange(600) :]


def with_junk(content, random):
    for _ in range(random.randint(1, 8)):
        place = random.choice([0, random.randrange(len(content)), random.randrange(len(content))])
        content = content[:place] + random.choice(JUNK) + content[place:]
    return content


def check_reading(file, stored):
    """Whether it gave passages. A reader's crash would show as a gap."""
    library = Library(lambda document: stored)
    document = {**file, "role": "users_file", "url": "", "form": "", "filed": "", "period": ""}
    reading = read_documents([document], library, Occasion(lambda words: True, TODAY, None))
    assert not [gap for gap in reading["unread"] if "reading it failed" in gap["reason"]]
    found = library.passages(document)
    assert len({passage["id"] for passage in found}) == len(found)
    for passage in found:
        words = passage["text"]
        assert words.strip() and not {category(char) for char in set(words) - {"\n", "\t"}} & {"Cc", "Cf", "Cs"}
        assert passage.get("is_table") or len(words) <= LONGEST_PROSE
        assert " ".join(run for _, run in unbroken_runs(passage)).split() == words.split()
    timeline = Timeline.of(reading["documents"], TODAY, "2025-12-31")
    for chosen in choose_passages(reading["documents"], library, fitted_ranker(), timeline):
        assert not chosen["quote"] or 0 <= chosen["quote"][0] < chosen["quote"][1] <= len(chosen["text"])
    return bool(found)


@pytest.mark.parametrize("spoil", [cut, overwritten, with_a_hole, with_junk])
@pytest.mark.parametrize("suffix", WHOLE)
def test_a_spoiled_file_is_refused_by_name_or_read_soundly(tmp_path, suffix, spoil):
    path, read = tmp_path / f"report{suffix}", 0
    for seed in range(CASES):
        print("seed", seed)  # shown if it fails
        path.write_bytes(spoil(WHOLE[suffix], Random(seed)))
        try:
            file, stored = read_file(path)
        except BadInput as refusal:
            assert path.name in str(refusal)
        else:
            read += check_reading(file, stored)
    assert read > CASES / 2 or (suffix, spoil) == (".pdf", cut)  # a PDF's table of contents is at its end


@pytest.mark.parametrize("suffix", [".html", ".txt", ".md"])
def test_a_cut_file_keeps_the_passages_before_the_cut(suffix):
    content = WHOLE[suffix]
    whole = [passage["text"] for passage in passages(content, suffix)]
    inside_a_character = content.rindex("”".encode()) + 1
    found = [passage["text"] for passage in passages(content[:inside_a_character], suffix)]
    assert found[:2] == whole[:2] and "Tromsø" in " ".join(found)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("words", ["", "NESTLÉ’s café sold “crème” for €5."])
def test_each_encoding_reads_the_same(words, encoding):
    assert decoded(words.encode(encoding)) == words
