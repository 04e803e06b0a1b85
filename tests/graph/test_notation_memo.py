"""Memos from custom graphs, and their stored runs."""

import json
import re

import pytest

from research_agent.runs.local_store import LocalStore
from tests.fixtures.runs import (
    CALLS,
    CONTACT,
    PRICED_MODEL,
    ROOT,
    argument,
    comparable,
    contents,
    json_of,
    listed,
    newest,
)

pytestmark = pytest.mark.usefixtures("market")
SHORTEST = """\
State -> validate_ticker
validate_ticker -> fetch_financials
fetch_financials -> fetch_source(State.sources)
fetch_source -> check_data_quality
check_data_quality -> synthesize_memo
synthesize_memo -> END
"""
ADDS = """
def mine(state):
    print("working")
    return {
        "facts": {"backlog_fy2025": {"value": 2e9, "unit": "USD", "source": {"name": "sec", "detail": "Note 7"}}},
        "findings": [{"text": "The backlog is $2.00B.\\x1b", "cites": ["backlog_fy2025"], "source": "Field notes"}],
    }
"""


@pytest.fixture
def custom(cli, tmp_path):
    """Writes the files and gives the flags. `after` puts the node `mine` into the built-in graph."""

    def flags(code="", text=None, after="fetch_peer"):
        text = text or cli("graph").stdout.replace(f"\n{after} ->", f"\n{after} -> mine\nmine ->")
        (tmp_path / "flow.txt").write_text(text)
        (tmp_path / "nodes.py").write_text(code)
        return ["--graph", tmp_path / "flow.txt", *(["--nodes", tmp_path / "nodes.py"] if code else [])]

    return flags


def section_of(memo, name):
    return json.dumps(next(section for section in memo["sections"] if section["id"] == name))


def test_the_example_in_the_docs(cli, tmp_path, monkeypatch):
    blocks = re.findall(r"^```\w+\n(.*?)^```", (ROOT / "docs" / "graph.md").read_text(), re.DOTALL | re.MULTILINE)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "flow.txt").write_text(blocks[0])
    (tmp_path / "nodes.py").write_text(blocks[1])
    memo = json_of(cli, *blocks[2].split()[1:])
    assert "94.0% of customers" in section_of(memo, "for") and "Customer survey" in section_of(memo, "sources")
    assert "further" not in [section["id"] for section in memo["sections"]]
    (tmp_path / "nodes.py").write_text(blocks[1].replace("> 2", "> 0"))
    screened = cli(*blocks[2].split()[1:])
    assert (screened.status, screened.stdout) == (0, "") and "rejected" in screened.stderr
    assert cli("batch", *blocks[2].split()[2:]).status == 0
    assert ",rejected," in (tmp_path / "reports" / "summary.csv").read_text()


@pytest.mark.parametrize("asked", [["QUILL"], ["FERRY", "--peers", "QUILL,NOSUCH"], ["MURKY"]])
def test_the_built_in_graph_read_back_gives_the_same_memo(cli, memo_of, custom, asked):
    assert comparable(memo_of(*asked, *custom(text=cli("graph").stdout))) == comparable(memo_of(*asked))


def test_additions_reach_every_format_and_the_model(cli, memo_of, custom, model):
    model.draft = {"thesis": [{"text": "The backlog is a cushion.", "cites": ["finding_mine"]}]}
    memo = memo_of("QUILL", *custom(ADDS))
    assert memo["facts"]["backlog_fy2025"]["source"] == {"name": "sec", "detail": "Note 7"}
    assert "backlog" in section_of(memo, "conclusion") and "Field notes" in section_of(memo, "further")
    prompt = model.bodies("thesis")[0]["messages"][1]["content"]
    assert "finding_mine: The backlog is {backlog_fy2025=$2.00B}." in prompt and "backlog_fy2025: " in prompt
    for style in ("md", "html"):
        page = cli("runs", "show", memo["run_id"], "--format", style).stdout
        assert all(words in page for words in ("Further findings", "User: Field notes", "SEC filing: Note 7"))


def test_workers_add_findings_under_ids_of_their_own(memo_of, custom):
    code = """
import operator
from typing import Annotated, TypedDict
class State(TypedDict):
    regions: list
    processed_regions: Annotated[list, operator.add]
def plan(state): return {"regions": ["north", "south"], "facts": {"shops": 12}}
def visit(region): return {"findings": [{"text": f"Busy in the {region}.", "cites": ["shops", "fair_value"]}]}
"""
    text = SHORTEST.replace("quality -> ", "quality -> plan\nplan -> visit(State.regions)\nvisit -> ")
    added = memo_of("QUILL", *custom(code, text))["findings"][-2:]
    assert [(finding["id"], finding["cites"]) for finding in added] == [
        (f"finding_visit{suffix}", ["shops"]) for suffix in ("", "_2")
    ]


@pytest.mark.parametrize("after", ["validate_ticker", "fetch_source", "check_data_quality", "fetch_peer"])
def test_a_users_figure_outranks_ours(cli, memo_of, custom, after):
    memo = memo_of("QUILL", *custom("def mine(state): return {'facts': {'net_income': -5e6}}", after=after))
    ours = json_of(cli, "runs", "fork", memo_of("QUILL")["run_id"], "--set", "net_income=-5e6")
    assert memo["facts"].pop("net_income")["source"] == {"name": "user", "detail": "mine"}
    assert memo["facts"] == {name: fact for name, fact in ours["facts"].items() if name != "net_income"}
    assert "pe_ratio" in [gap["field"] for gap in memo["gaps"]]


def test_a_graph_without_the_optional_nodes(cli, memo_of, custom):
    flags = custom(text=SHORTEST)
    memo = memo_of("QUILL", *flags)
    assert memo["stance"] == "not_rated" and "does not look for news" in section_of(memo, "gaps")
    assert (cli("memo", "NOSUCH", *flags).status, newest(cli)["status"]) == (2, "unknown_ticker")
    assert "--review needs the node review" in cli("memo", "QUILL", "--review", *flags).stderr


def test_a_graph_that_does_not_name_read_still_reads_the_documents(cli, memo_of, custom, monkeypatch):
    """As those from before there was such a node."""
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    text = cli("graph").stdout.replace("read\nread -> ", "")
    assert "read" not in text.split()
    memo = memo_of("QUILL", *custom(text=text))
    assert memo["excerpts"] and comparable(memo) == comparable(memo_of("QUILL"))
    assert comparable(json_of(cli, "runs", "fork", memo["run_id"], "--at", "read")) == comparable(memo)


def test_a_node_before_what_it_needs(cli, custom):
    result = cli("memo", "QUILL", *custom(text="State -> value_company\nvalue_company -> END"))
    assert result.status == 1 and "value_company ran before check_data_quality" in result.stderr


def test_parallel_writes_to_a_field_without_a_reducer(cli, custom):
    result = cli("memo", "QUILL", *custom("a = b = lambda state: {'ticker': 'X'}", "State -> a, b\na, b -> END"))
    assert result.status == 1 and "each wrote ticker. Give it a reducer" in result.stderr


def test_bad_files_start_no_run(cli, custom, market):
    for flags, words in [
        (custom(), "line 9: unknown function mine"),
        (["--nodes", custom("def mine(state): pass")[-1]], "would do nothing"),
        (["--nodes", "absent.py"], "Cannot read"),
    ]:
        for command in ("memo", "batch"):
            result = cli(command, "QUILL", *flags)
            assert result.status == 2 and words in result.stderr
    assert (listed(cli), market.requests) == ([], [])


def test_nodes_alone_replace_built_in_ones(memo_of, custom):
    memo = memo_of("MURKY", *custom("def route_gaps(state): return 'analyze_sentiment'")[2:])
    assert "search_web" not in memo["trace"]


@pytest.mark.parametrize("broken", ["mine", "choose"])
def test_a_run_is_resumed_after_the_fix(cli, custom, market, broken):
    code = "def mine(state): return {'facts': {'shops': 12}}\ndef choose(state): return 'synthesize_memo'\n"
    text = SHORTEST.replace("quality -> synthesize_memo", "quality -> mine\nmine -> choose(synthesize_memo, END)")
    failed = cli("memo", "QUILL", *custom(f"{code}def {broken}(state): raise OSError('down')", text))
    assert failed.status == 1 and re.search(rf"{broken} failed in \S+, line 3: OSError: down", failed.stderr)
    custom(code, text)
    asked = len(market.requests)
    memo = json_of(cli, "runs", "resume", newest(cli)["run_id"])
    assert (memo["facts"]["shops"]["value"], memo["trace"].count("mine"), len(market.requests)) == (12, 1, asked)


def test_review_and_fork_keep_the_graph_and_a_shared_store_loads_no_path(cli, custom, monkeypatch):
    flags = custom(ADDS)
    assert cli("memo", "QUILL", "--review", *flags).status == 3
    run_id = newest(cli)["run_id"]
    with monkeypatch.context() as patch:
        patch.setattr(LocalStore, "is_shared", True)
        refused = cli("runs", "resume", run_id)
        assert (refused.status, newest(cli)["status"]) == (2, "paused") and "--nodes" in refused.stderr
        assert "backlog_fy2025" in json_of(cli, "runs", "resume", run_id, *flags[2:])["facts"]
    assert "backlog_fy2025" in json_of(cli, "runs", "fork", run_id, "--at", "mine", "--assume", "growth=3%")["facts"]
    assert "mine" in cli("runs", "history", run_id).stdout


def test_a_recording_loads_no_code(cli, custom, tmp_path):
    flags, case, mark = (
        custom(f"open({str(tmp_path / 'ran')!r}, 'w').close()\n{ADDS}"),
        tmp_path / "case",
        tmp_path / "ran",
    )
    recorded = cli("memo", "QUILL", "--record", case, *flags)
    assert not any(b"nodes.py" in content for content in contents(case).values())
    mark.unlink()
    for refused in (cli("memo", "QUILL", "--replay", case), cli("check", case)):
        assert refused.status == 2 and "mine" in refused.stderr and "--nodes" in refused.stderr
    assert not mark.exists()
    assert cli("memo", "QUILL", "--replay", case, *flags[2:]).stdout == recorded.stdout != ""
    assert cli("check", case, ROOT / "cassettes" / "unknown-ticker", *flags[2:]).status == 0


def test_an_endless_loop_is_stopped_and_named(cli, custom):
    text = SHORTEST.replace("quality -> synthesize_memo", "quality -> a\na -> b\nb -> again(a, synthesize_memo)")
    result = cli("memo", "QUILL", *custom("a = b = lambda state: None\nagain = lambda state: 'a'", text))
    assert result.status == 1 and "limit of 50 steps, in a loop through a and b." in result.stderr


def test_the_cost_cap_covers_a_loop_through_the_writer(cli, memo_of, custom, model, tmp_path):
    model.draft = argument("Revenue growth matters here.")
    code = (
        "def again(state): return 'END' if state['memo']['trace'].count('synthesize_memo') > 9 else 'synthesize_memo'"
    )
    flags = custom(code, SHORTEST.replace("-> END", "-> again(synthesize_memo, END)"))
    memo = memo_of("QUILL", "--model", PRICED_MODEL, "--max-cost", "0.08", "--record", tmp_path / "case", *flags)
    assert CALLS < memo["usage"]["model_calls"] == len(model.requests) < 60 and memo["usage"]["cost_usd"] <= 0.08
    assert memo_of("QUILL", "--replay", tmp_path / "case", *flags[2:]) == memo


def test_a_batch_loads_the_file_once(cli, custom, tmp_path):
    result = cli("batch", "QUILL", "FERRY", "--out", tmp_path / "out", *custom(f"print('loading')\n{ADDS}"))
    assert (result.status, result.stderr.count("loading")) == (0, 1)
    assert all("Field notes" in (tmp_path / "out" / f"{name}.md").read_text() for name in ("QUILL", "FERRY"))
