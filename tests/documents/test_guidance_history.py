"""Which guidance is current, what it replaced, and how earlier guidance came out."""

from research_agent import render_memo
from research_agent.analysis.accounts.disclosed import guidance_record
from research_agent.documents.guidance import read_guidance
from research_agent.documents.guidance.newest import FiscalDays, current_and_past
from research_agent.domain.document import filed_document
from research_agent.domain.fact import fact_id, make_fact
from research_agent.domain.period import fiscal_year, quarter
from tests.documents.invented import document
from tests.fixtures.runs import CONTACT

FORMS = {"annual_report": "10-K", "quarterly_report": "10-Q"}


def history(*documents, **days):
    """Each document is a role, a day and a sentence."""
    said = []
    for role, filed, text in documents:
        parsed = document(text, form=FORMS.get(role, "8-K"), filed=filed)
        said.append((filed_document(parsed.origin, role), read_guidance(parsed, "2024-12-31")))
    return current_and_past(said, FiscalDays("2024-12-31", **days))


def capex(amount):
    return f"We expect 2025 capital expenditures of ${amount} million."


def test_the_newest_wins_and_is_set_against_the_one_before():
    (current,), past = history(
        ("annual_report", "2025-02-10", capex(50)), ("quarterly_report", "2025-08-01", capex(40))
    )
    assert (current["form"], current["low"], current["change"], current["earlier"]["low"]) == (
        "10-Q",
        40e6,
        "cut",
        50e6,
    )
    assert not past


def test_a_report_that_repeats_its_release_is_neither_the_source_nor_a_change():
    (current,), _ = history(("annual_report", "2025-02-12", capex(50)), ("earnings_release", "2025-02-10", capex(50)))
    assert current["form"] == "8-K" and "change" not in current


def test_a_change_is_of_the_same_measure_however_it_is_worded():
    earlier = "For 2025, we expect net sales of $4 billion, EPS of $1.00 to $1.20, and non-GAAP EPS of $2.00."
    latest = (
        "For the full year, we expect revenue of $5 billion, diluted EPS of $1.05 to $1.15, and adjusted EPS of $1.90."
    )
    current, _ = history(("earlier_release", "2025-04-25", earlier), ("earnings_release", "2025-07-25", latest))
    assert [guided["change"] for guided in current] == ["raised", "kept", "cut"]


def test_what_only_an_earlier_release_said_is_not_current_and_nor_is_what_it_replaced():
    assert history(("annual_report", "2025-02-10", capex(50)), ("earlier_release", "2025-04-25", capex(60))) == ([], [])


def test_a_reported_period_is_past_whether_figures_or_a_release_say_so():
    report = ("annual_report", "2025-02-10", capex(50))
    assert history(report, reported_to="2025-09-30")[0]
    for current, past in (
        history(report, reported_to="2025-12-27"),
        history(report, ("earnings_release", "2026-01-27", "No.")),
    ):
        assert (len(current), len(past)) == (0, 1)


def test_a_split_is_no_cut():
    earlier, latest = (f"We expect 2025 EPS of ${eps}." for eps in ("8.00", "2.00"))
    releases = ("earlier_release", "2025-04-25", earlier), ("earnings_release", "2025-07-25", latest)
    assert "change" not in history(*releases, last_split="2025-06-10")[0][0]


def test_the_record_is_like_for_like():
    year = "For 2025, we expect adjusted EPS of $3.00, comparable sales growth of 2%, and sales growth of 4% to 5%."
    fourth = "For the fourth quarter, we expect revenue of $90 to $95 million and a tax rate of 20%."
    _, past = history(("earlier_release", "2025-10-25", f"{year} {fourth}"), reported_to="2025-12-27")
    whole, last = fiscal_year(2025, "2025-12-27"), quarter("2025-12-27")
    reported = [
        ("eps", 2.5, "USD", whole),
        ("revenue", 350e6, "USD", whole),
        ("revenue", 80e6, "USD", quarter("2025-09-27")),
        ("revenue", 96e6, "USD", last),
        ("revenue_growth", 0.09, "fraction", last),
        ("revenue_growth", 0.045, "fraction", whole),
        ("effective_tax_rate", 0.3, "fraction", last),
    ]
    facts = {fact_id(fact[0], fact[3]): make_fact(*fact, {"name": "sec"}) for fact in reported}
    assert len(past) == 5
    assert [(row["metric"], row["actual"], row["outcome"]) for row in guidance_record(past, facts)] == [
        ("revenue_growth", 0.045, "within"),
        ("revenue", 96e6, "above"),
    ]


def test_a_memo_gives_the_record_as_facts_and_quotes_no_earlier_release(market, memo_of, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    memo = memo_of("QUILL", "--peers", "none")
    record, facts = memo["guidance_record"], memo["facts"]
    assert [(row["metric"], row["filed"]) for row in record] == [("revenue", "2025-10-28"), ("eps", "2025-10-28")]
    assert record[0]["actual"] == facts["revenue_fy2025"]["value"]
    assert all(facts[name]["value"] == row[part] for row in record for part, name in row["facts"].items())
    assert {guided["period_end"] for guided in memo["guidance"]} == {"2026-12-31"}
    assert {excerpt["filed"] for excerpt in memo["excerpts"] if excerpt["form"] == "8-K"} == {"2026-02-13"}
    body, appendix = render_memo(memo, "md").split("## Appendix")
    assert f"in FY2025, came in {record[0]['outcome']} the guided" in body and "| Given on |" in appendix


def test_a_memo_within_the_year_says_that_guidance_was_kept(market, memo_of, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", CONTACT)
    text = render_memo(memo_of("QUILL", "--peers", "none", "--as-of", "2025-11-10"), "md")
    assert "Guidance was kept for revenue and diluted earnings per share." in text and "| Kept |" in text
