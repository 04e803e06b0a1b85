"""A view from the command that prints it to the memo."""

import re
import tomllib

import pytest

from research_agent import check_case, fork_run, render_memo, replay_memo, write_memo
from research_agent.domain.overrides import known_fact
from research_agent.domain.view import parse_view
from research_agent.runs.score.calls import _why_left_out
from research_agent.runs.stores import open_store
from research_agent.settings import load_settings
from tests.fixtures.runs import CONTACT, listed

pytestmark = pytest.mark.usefixtures("market")
UTILITY = "segment:utility_sensors"


def value(memo):
    return memo["facts"]["fair_value"]["value"]


def growths(memo):
    return [row["growth"] for row in memo["valuation"]["forecast"]]


def test_the_printed_view_gives_our_value_and_leaves_no_trace(cli, model, monkeypatch, tmp_path):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    text = cli("view", "QUILL").stdout
    assert not listed(cli) and not model.requests
    rates = {"tax_rate", "starting_tax_rate", "discount_rate", "terminal_growth"}
    assert set(tomllib.loads(text)["assume"]) == {"growth", "margin", *rates}
    (tmp_path / "v.toml").write_text(text)
    memo = write_memo("QUILL", view=tmp_path / "v.toml", model="none")
    ours = memo["valuation"]["default"]
    assert (value(memo), memo["stance"]) == (pytest.approx(ours["fair_value"], rel=1e-4), ours["stance"])
    assert "Your assumptions are the same as ours" in render_memo(memo)
    assert all(known_fact(name) == name for name in memo["facts"])
    examples = parse_view(tomllib.loads(re.sub(r"(?m)^# (\S+ = |\[segments)", r"\1", text)))
    assert "margin_of_safety" in examples.assume and {limit["fact"] for limit in examples.limits} < set(memo["facts"])
    assert "capex" in examples.paths and {UTILITY, "geography:asia"} < set(examples.part_paths)
    assert all(f"{name}:revenue" in memo["facts"] for name in examples.part_paths)


def test_segments_drive_the_memo_and_are_stored_with_its_run(memo_of, monkeypatch, tmp_path):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    (path := tmp_path / "v.toml").write_text(
        f'[assume]\ncapex = {{ 2027 = "300m" }}\n[segments."{UTILITY}"]\ngrowth = {{ 2026 = 0.7 }}'
    )
    memo = memo_of("QUILL", "--view", path, "--record", tmp_path / "case")
    (yours, later, *_), (ours, *_) = memo["valuation"]["forecast"], memo["valuation"]["default"]["forecast"]
    assert yours["growth"] == pytest.approx(0.28 * 0.7 + 0.72 * ours["growth"]) and later["capex"] == 3e8
    assert memo["view"]["segments"] == {UTILITY: {"growth": {"2026": 0.7}}}
    text, theirs = render_memo(memo), memo["facts"]["expected_eps_fy2026"]["value"]
    assert "| Utility Sensors | 28.0% | FY2026 70.0% |" in text and "| Capital spending in FY2027 | $300" in text
    assert re.search(r"\| Growth by segment, five years \| [\d.]+% \| [\d.]+% \| \+\$", text)
    eps = f"| FY2026 | ${yours['eps']:.2f} | ${ours['eps']:.2f} | ${theirs:.2f} | +{yours['eps'] / theirs - 1:.1%} |"
    assert eps in text and "Your thesis" not in text
    assert replay_memo(tmp_path / "case") == memo and value(fork_run(memo["run_id"])) == value(memo)
    fork = fork_run(memo["run_id"], assume={"growth": 0.01})
    assert growths(fork)[:5] == [0.01] * 5 and "segments" not in fork["view"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "[segments.utility]\ngrowth = 0.1",
            f"unknown part “utility”; choose from segment:industrial_sensors, {UTILITY}",
        ),
        (
            "[assume]\nmargin = { 2025 = 0.1 }",
            "margin: 2025 is outside the forecast; choose from the fiscal years 2026",
        ),
    ],
)
def test_a_view_that_does_not_fit_the_company_is_bad_input(cli, monkeypatch, tmp_path, text, message):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    (tmp_path / "v.toml").write_text(text)
    result = cli("memo", "QUILL", "--view", tmp_path / "v.toml")
    assert (result.status, result.stdout) == (2, "") and message in " ".join(result.stderr.split())


def test_a_view_is_shown_beside_ours_and_stored_with_its_run(memo_of, tmp_path):
    (path := tmp_path / "v.toml").write_text(
        "thesis = '# <script>x</script> [a](b)'\n[assume]\ngrowth = [0.3, 0.2]\ntax_rate = 0.2\n"
        "[wrong_if]\nrevenue_growth = { below = 0.5 }\nprice = { below = 1 }\n'product:x:revenue' = { below = 1 }"
    )
    memo = memo_of("QUILL", "--view", path, "--record", tmp_path / "case")
    path.unlink()
    assert growths(memo)[:2] == [0.3, 0.2] and value(memo) > memo["valuation"]["default"]["fair_value"]
    assert [limit["state"] for limit in memo["view"]["limits"]] == ["crossed", "holds", "unchecked"]
    assert [section["id"] for section in memo["sections"][:2]] == ["conclusion", "view"]
    text = render_memo(memo)
    assert "What you assume for growth moves the value most." in text and "| 30.0%, 20.0% |" in text
    assert "**Crossed.** Revenue growth is" in text and "[a](b)" not in text
    assert "<script>x" not in text + render_memo(memo, "html")
    assert (replay_memo(tmp_path / "case"), check_case(tmp_path / "case")) == (memo, [])
    assert value(fork_run(memo["run_id"])) == value(memo)
    fork = fork_run(memo["run_id"], assume={"growth": 0.01})
    assert growths(fork)[:5] == [0.01] * 5
    assert fork["view"] == memo["view"] | {"assume": {"growth": 0.01, "tax_rate": 0.2}}


def test_the_model_is_given_the_thesis(model):
    model.draft = {"users_view": [{"text": "We doubt that schools will renew early.", "cites": ["users_thesis"]}]}
    memo = write_memo("QUILL", view={"thesis": "Schools will renew early."})
    assert "users_thesis: Schools will renew early." in str(model.bodies("thesis"))
    sections = {section["id"]: str(section) for section in memo["sections"]}
    assert "We doubt that schools" in sections["view"] and "Your thesis" in sections["notes"]


def test_only_a_view_with_assumptions_is_left_out_of_the_score(monkeypatch):
    store = open_store(load_settings())
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    views = ({"thesis": "x"}, {"assume": {"growth": [0.1]}}, {"segments": {UTILITY: {"growth": 0.1}}})
    memos = [write_memo("QUILL", view=view) for view in views]
    assert [_why_left_out(store.get(memo["run_id"])) for memo in memos] == ["", "own_figures", "own_figures"]


def test_assume_alone_is_compared_with_our_case():
    memo = write_memo("QUILL", assume={"discount_rate": 0.15})
    assert "view" not in memo and re.search(r"\| Discount rate \| 15.0% \| [\d.]+% \| -\$", render_memo(memo))


def test_a_bad_view_stops_a_batch_before_any_work(cli, market, tmp_path):
    (tmp_path / "FERRY.toml").write_text("[assume]\ngrwoth = 0.1")
    result = cli("batch", "QUILL", "FERRY", "--views", tmp_path, "--out", tmp_path / "out")
    assert result.status == 2 and "FERRY.toml: unknown key “grwoth”; did you mean growth?" in result.stderr
    assert not market.requests
