"""The recipes of docs/architecture.md, applied to a copy of the package."""

import json
import re
import shutil

import pytest

from tests.conftest import ROOT

PLACE = re.compile(r"# (\S+\.py)(?:, at the end|, in (\w+), with the import of (\w+) from (\S+))?\n")
FIRST_ENTRY = {"SOURCES": "DataSource(", "SECTIONS": "Layout("}


@pytest.fixture
def extended(tmp_path, spawn):
    shutil.copytree(ROOT / "research_agent", tmp_path / "research_agent")
    touched = []
    for code in re.findall(
        r"^```\w+\n(.*?)^```", (ROOT / "docs/architecture.md").read_text(), re.DOTALL | re.MULTILINE
    ):
        place = PLACE.match(code)
        path, code = tmp_path / place[1], code[place.end() :]
        text = path.read_text() if path.exists() else ""
        if place[2]:
            start = text.index(FIRST_ENTRY[place[2]], text.index(f"\n{place[2]} = "))
            text = text[:start] + code + text[start:]
            path.write_text(text.replace("\n@dataclass", f"\nfrom {place[4]} import {place[3]}\n@dataclass", 1))
        else:
            path.write_text(text + code)
        touched.append(path)
    assert len(touched) == 1 + 2 + 2
    return lambda *args: spawn("memo", "QUILL", *args, env={"PYTHONPATH": tmp_path})


def test_a_metric_a_source_and_a_section_reach_the_memo_and_its_replay(extended, market, tmp_path):
    market.fail("patents.example.com/QUILL", 200, body=json.dumps({"granted": 41, "year": 2025}))
    memo = extended("--format", "json", "--record", tmp_path / "case").json
    facts = memo["facts"]
    assert facts["asset_turnover"]["value"] == pytest.approx(facts["revenue"]["value"] / facts["assets"]["value"])
    assert facts["asset_turnover_fy2024"]["source"]["detail"] == "revenue / total assets"
    assert any("annualSellingGeneralAndAdministration" in str(request) for request in market.requests)
    market.fail(".", 503)
    text = extended("--replay", tmp_path / "case").stdout
    assert "## Efficiency\n\nSales are" in text and "| Asset turnover |" in text
    assert "| [Patent office: patents granted](https://patents.example.com/QUILL) | Patents, FY2025: 41 |" in text


def test_an_added_source_that_fails_is_a_named_gap(extended, market):
    market.fail("patents.example.com", 503)
    assert "**Patents.** The patent office answered HTTP 503." in extended().stdout
