"""The SDK's own client against the real process."""

import html
import os
import re
import sys
from types import SimpleNamespace

import anyio
import pytest
from markdown_it import MarkdownIt
from mcp import ClientSession, StdioServerParameters, stdio_client

import research_agent
from research_agent.domain.document import filed_document
from research_agent.mcp_server.replies import PAGE, paged, search_results
from tests.conftest import ROOT
from tests.fixtures.documents import annual_report
from tests.fixtures.runs import CONTACT, argument
from tests.fixtures.sec import GENERATED


def converse(talk, **env):
    """`talk` gets `call`, which gives a tool's text, and the session."""

    async def run():
        variables = {**os.environ, "PYTHONPATH": str(ROOT), **env}
        server = StdioServerParameters(command=sys.executable, args=["-m", "research_agent", "mcp"], env=variables)
        async with stdio_client(server, errlog=sys.__stderr__) as streams, ClientSession(*streams) as session:
            await session.initialize()

            async def call(tool, *, fails=False, **arguments):
                result = await session.call_tool(tool, arguments)
                text = result.content[0].text
                assert result.is_error == fails and len(text) < 25_000, text
                return text

            await talk(call, session)

    anyio.run(run)


def run_id(text):
    return re.search(r"run_id ([0-9a-f]{12})", text)[1]


def test_a_research_conversation(market, model):
    async def talk(call, session):
        for tool in (await session.list_tools()).tools:
            assert tool.description and not re.search("path|file$|folder", " ".join(tool.input_schema["properties"]))
        first = run_id(text := await call("write_memo", ticker="quill"))
        memo = research_agent.load_memo(first)
        assert "## Conclusion" in text and "forecast" in text and "## Sources" not in text
        assert "Present value" in await call("read_memo", run_id=first, section="forecast")
        assert first in await call("list_runs", ticker="QUILL")

        market.requests.clear()
        facts = await call("get_facts", ticker="QUILL", match="revenue", fiscal_year=2025)
        assert f"{memo['facts']['revenue_fy2025']['value']:.15g} USD" in facts and "sec.gov" in facts
        assert "page=2" in await call("get_facts", run_id=first)
        fork = research_agent.load_memo(run_id(await call("value_company", ticker="QUILL", assume={"growth": "1%"})))
        assert fork["facts"]["fair_value"]["value"] < memo["facts"]["fair_value"]["value"]
        excerpt = next(excerpt for excerpt in memo["excerpts"] if excerpt["topic"] == "competition")
        found = await call("search_filings", ticker="QUILL", query=excerpt["text"][:60] + ' "NEAR(')
        best = found.partition("[1] ")[2].partition("[2] ")[0]
        assert all(part in best for part in (excerpt["text"], excerpt["url"], excerpt["form"], excerpt["filed"]))
        assert not market.requests  # all from the stored run

        assert "What each price assumes" in await call("compare", tickers=["QUILL", "THANE"])
        assert "Unknown ticker “NOSUCH”" in await call("write_memo", ticker="NOSUCH", fails=True)
        assert "growth" in await call("value_company", ticker="QUILL", assume={"grwth": 0.1}, fails=True)
        assert "no argument “output”" in await call("write_memo", ticker="QUILL", output="a.md", fails=True)
        assert "Choose from" in await call("read_memo", run_id=first, section="nothing", fails=True)
        assert "no filings to search" in await call("search_filings", ticker="TORR.L", query="copper", fails=True)

    converse(talk, RESEARCH_AGENT_SEC_CONTACT=CONTACT)
    assert not model.requests


def test_a_models_notes_can_be_read(market, model):
    async def talk(call, session):
        text = await call("write_memo", ticker="QUILL", use_model=True)
        assert "Revenue grew 9.2%.[^1]" in text and 'section "notes"' in text
        assert "[^1]: Revenue growth, FY2025: 9.2%" in await call("read_memo", run_id=run_id(text), section="notes")

    model.draft = argument("Revenue grew {revenue_growth}.")
    converse(talk)


def test_without_a_contact_or_a_model_it_says_what_to_set(market):
    async def talk(call, session):
        assert "RESEARCH_AGENT_SEC_CONTACT" in await call("search_filings", ticker="QUILL", query="sales", fails=True)
        assert "OPENAI_API_KEY" in await call("write_memo", ticker="QUILL", use_model=True, fails=True)

    converse(talk)


def test_compare_reports_its_progress_and_stops_when_it_is_cancelled(market):
    async def talk(call, session):
        steps = []

        async def note(progress, total, message):
            steps.append((progress, message))

        await session.call_tool("compare", {"tickers": ["QUILL", "THANE"]}, progress_callback=note)
        assert [progress for progress, _ in steps] == list(range(1, len(steps) + 1))
        assert {"Company 1: synthesize_memo", "Company 2: synthesize_memo"} <= {message for _, message in steps}

        market.fail("v7/finance/quote", delay=1)
        market.requests.clear()
        async with anyio.create_task_group() as calls:
            calls.start_soon(session.call_tool, "compare", {"tickers": GENERATED[:12]})
            while sum("v7/" in request.path for request in market.requests) < 4:
                await anyio.sleep(0.01)
            calls.cancel_scope.cancel()
        while "running" in (listed := await call("list_runs")):
            await anyio.sleep(0.1)
        await anyio.sleep(0.5)  # in which a fifth would begin
        assert listed == await call("list_runs") and listed.count("GEN") == listed.count("interrupted") == 4

    converse(talk)


def test_no_outside_text_is_live_markdown(market):
    live = "![a](http://evil.example/a) <img src=//evil.example> [b](//evil.example) www.evil.example"
    quill = market.companies["QUILL"]
    quill.name, quill.description = f"Quillwhistle {live}", live
    quill.headlines[0]["title"] = f"Quillwhistle rises {live}"
    report = annual_report(quill, "2025-12-31")
    for words in ("Utility Sensors", "Competition", "one foundry"):
        report = report.replace(words, f"{words} {html.escape(live)}")
    market.fail("quill-20260220", body=report)
    market.fail("earningsTrend", 400, body=live)

    async def talk(call, session):
        texts = [await call("write_memo", ticker="QUILL"), await call("compare", tickers=["QUILL", "THANE"])]
        texts += [
            await call("search_filings", ticker="QUILL", query="evil"),
            await call("get_facts", ticker="QUILL", match="utility revenue"),
            await call("value_company", ticker="QUILL", assume={"growth": "1%"}),
            await call("read_memo", run_id=run_id(texts[0]), section="business"),
            await call("read_memo", run_id=run_id(texts[0]), section=live, fails=True),
            await call("write_memo", ticker="Quillwhistle", fails=True),  # suggests the name
            await call("write_memo", ticker="[b](//evil.example)", fails=True),
            await call("list_runs"),
            await call("list_runs", fails=True, **{live: 1}),
            await call(live, fails=True),
        ]
        for text in texts:
            assert "evil" in text.lower() and not re.search(r"www\.evil|http://evil", text), text  # bare addresses
            assert not re.search(r'(?i)<img|href="[^"]*evil', MarkdownIt().render(text)), text

    converse(talk, RESEARCH_AGENT_SEC_CONTACT=CONTACT)


def test_passages_that_grow_when_escaped_still_fit_a_page_and_keep_their_cells():
    report = filed_document({"url": "https://www.sec.gov/a", "form": "10-K", "filed": "2026-02-20"}, "annual_report")
    place = {"document": report["id"], "page": None, "headings": []}
    found = [place | {"text": f"Row {number}\t*\t" + "<" * 1900} for number in range(9)]
    run = SimpleNamespace(ticker="QUILL", run_id="a")
    pages = [search_results(run, [], [report], found, page) for page in range(1, 6)]
    assert max(map(len, pages)) < 25_000 and pages[-1].endswith("Page 5 of 5.")
    assert re.findall(r"> Row (\d)\t\\\*\t&lt;", "".join(pages)) == list("012345678")


def is_bounded(schema):
    if "anyOf" in schema:
        return all(map(is_bounded, schema["anyOf"]))
    limit = {"string": "maxLength", "array": "maxItems", "object": "maxProperties", "integer": "maximum"}
    parts = [schema[key] for key in ("items", "additionalProperties") if key in schema]
    if schema["type"] == "object":
        parts.append({"type": "string"} | schema.get("propertyNames", {}))
    return ("enum" in schema or limit.get(schema["type"], "type") in schema) and all(map(is_bounded, parts))


def test_every_argument_has_a_limit_and_a_longer_one_is_refused_by_name(market):
    async def talk(call, session):
        for tool in (await session.list_tools()).tools:
            assert [name for name, schema in tool.input_schema["properties"].items() if not is_bounded(schema)] == []
        huge = "a " * 500_000
        assert await call("search_filings", ticker="QUILL", query=huge, fails=True) == (
            "query: String should have at most 1000 characters."
        )
        assert "assume: String should have at most 100" in await call("value_company", assume={huge: 1}, fails=True)
        assert "tickers: List should have at most 50" in await call("compare", tickers=["A"] * 10_000, fails=True)

    converse(talk, RESEARCH_AGENT_SEC_CONTACT=CONTACT)
    assert not market.requests


def test_pages_hold_every_line_once():
    lines = ["a" * 700] * 70 + ["b" * (2 * PAGE + 5)]
    count = int(re.search(r"Page 1 of (\d+)", paged("Opening", lines, 1, "it"))[1])
    pages = [paged("Opening", lines, page, "it") for page in range(1, count + 1)]
    assert "".join(re.findall(r"(?m)^[ab]+$", "\n".join(pages))) == "".join(lines) and max(map(len, pages)) < 25_000
    with pytest.raises(research_agent.BadInput, match="no page"):
        paged("Opening", lines, count + 1, "it")
