"""The memo's sections on the business, the results, capital and risks."""

import io
import re

import pytest
from markdown_it import MarkdownIt
from rich.console import Console

from research_agent.analysis.findings import find
from research_agent.analysis.findings.events import of_events
from research_agent.analysis.findings.governance import of_governance
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.analysis.measure import measure
from research_agent.analysis.news.events import reports_event
from research_agent.analysis.valuation.appraisal import appraise
from research_agent.domain.business import GENERAL
from research_agent.domain.document import filed_document, nothing_read
from research_agent.domain.fact import shown, yearly
from research_agent.domain.text import word_count
from research_agent.domain.timeliness import Timeline
from research_agent.domain.topic import TOPICS
from research_agent.render.html import to_html
from research_agent.render.markdown import sections_text, to_markdown
from research_agent.render.terminal import to_terminal
from research_agent.writing.blocks import text_in
from research_agent.writing.brief import Brief
from research_agent.writing.builtin import argue
from research_agent.writing.sections import lay_out, results, risks
from research_agent.writing.sections.near_years import beside_evidence
from research_agent.writing.sections.record import against_record
from tests.analysis.test_finding_rules import facts_of
from tests.analysis.test_valuation import STEADY
from tests.builders import evidence_for, period, profile, statements
from tests.render.test_render import HOSTILE

TODAY = "2026-02-26"
ORIGIN = {"url": "https://example.com/report", "form": "10-K", "filed": "2026-02-12"}
REPORT = filed_document(ORIGIN, "annual_report")
LINES = {"operating_income": 100, "net_income": 75, "equity": 500, "operating_cash_flow": 120, "capex": 30}
YEARS = [period(f"{2022 + n}-12-31", revenue=700 + 100 * n, dividends=10 * n, **LINES) for n in range(4)]


def segment(name, revenue, prior, income, year=2025):
    figures = {"revenue": revenue, "prior_revenue": prior, "operating_income": income, "prior_operating_income": None}
    when = {"period": f"FY{year}", "period_end": f"{year}-12-31"}
    return {"axis": "segment", "name": name, "parent": None, "currency": "USD", "url": ORIGIN["url"]} | figures | when


def passage(topic, text, heading):
    """One that the ranker is sure of, quoted whole."""
    place = {"id": f"{topic}_{len(text)}", "document": REPORT["id"], "page": None, "headings": [heading], "text": text}
    return place | {"topic": topic, "score": 3, "quote": [0, len(text)], "quote_score": 3, "key_words": []}


def guidance(low, high, label="Revenue", metric="revenue"):
    measure = {"metric": metric, "label": label, "low": low, "high": high, "unit": "USD"}
    return ORIGIN | measure | {"period": "full year 2026", "is_full_year": True, "period_end": "2026-12-31"}


def filing(form, filed, items=""):
    return {"form": form, "filed": filed, "items": items, "url": f"https://example.com/{filed}", "period": ""}


def estimate(horizon, revenue, prior):
    return {"horizon": horizon, "currency": "USD", "revenue": revenue, "prior_revenue": prior}


CASH_YEARS = [
    period(f"{2022 + n}-12-31", **STEADY | {"revenue": 700 + 100 * n}) for n in range(4)
]  # valued on cash flow


def written(filings=(), estimates=(), passages=(), years=YEARS, **read):
    """The brief of a company with revenue of $1,000, and its sections as Markdown."""
    read = {"documents": [REPORT], "segments": [], "guidance": []} | read
    filed = {"statements": None, "trouble": "", "filings": list(filings)}
    evidence = evidence_for(statements(*years), profile=profile(), filed=filed, estimates=list(estimates))
    evidence.reading = nothing_read() | read
    measured = measure(evidence)
    valuation, facts, business = appraise(measured), measured.facts.by_id, measured.business
    writer = FindingWriter(facts, "Acme", business, "")
    findings, facts = find(writer, valuation, evidence, TODAY), writer.facts
    read |= {"passages": list(passages), "timeline": Timeline.of(read["documents"], TODAY, evidence.latest_period_end)}
    brief = Brief(evidence.identity, TODAY, business, "", "", facts, [], [], findings, [], {}, valuation, [], **read)
    brief.argument = argue(brief)
    return brief, "\n".join(sections_text(lay_out(brief)))


def test_a_segments_share_of_profit_is_of_the_segments_sum():
    brief, text = written(segments=[segment("Pumps", 800, 760, 50), segment("Software", 200, 140, 150)])
    assert brief.facts["segment:software:revenue_growth"]["value"] == pytest.approx(200 / 140 - 1)
    assert "Acme depends on Pumps, which brings 80.0% of revenue" in text
    assert "75.0% of the segments' operating income" in text
    assert f"[Source: 10-K, 12 Feb 2026.]({ORIGIN['url']})" in text


def test_old_segments_stay_in_their_table_and_out_of_the_argument():
    _, text = written(segments=[segment("Pumps", 560, 500, 50, 2022), segment("Software", 140, 70, 50, 2022)])
    assert text.count("Software") == 1 and "| Software |" in text


def test_cash_is_added_up_over_the_years():
    facts = written()[0].facts
    assert [facts[f"total_{name}"]["value"] for name in ("operating_cash_flow", "capex", "dividends")] == [480, 120, 60]


@pytest.mark.parametrize(("prior", "expected"), [(1000, {2026: 1100, 2027: 1200}), (900, {2026: 1200})])
def test_consensus_is_for_the_year_after_the_one_that_it_grows_from(prior, expected):
    facts = written(estimates=[estimate("this_year", 1100, prior), estimate("next_year", 1200, 1100)])[0].facts
    assert {year: facts[name]["value"] for year, name in yearly(facts, "expected_revenue").items()} == expected


@pytest.mark.parametrize(
    ("low", "high", "words"),
    [
        (1120, 1160, "whole range .* above"),
        (1040, 1120, "midpoint .* below"),
        (1040, 1080, "whole range .* below"),
        (1080, 1160, "midpoint .* above"),
        (1100, 1100, "in line with"),
    ],
)
def test_guidance_is_set_against_consensus(low, high, words):
    brief, text = written(estimates=[estimate("this_year", 1100, 1000)], guidance=[guidance(low, high)])
    assert re.search(f"{words} the consensus", text)
    assert (brief.facts["guidance_1_low"]["basis"], brief.facts["revenue"]["value"]) == ("guidance", 1000)


def test_guidance_has_a_row_for_each_measure_with_revenue_first():
    _, text = written(guidance=[guidance(3e8, 3e8, "Costs", ""), guidance(1.1e9, 1.2e9)])
    assert (
        "| Guidance | Year to Dec 2026 |\n| --- | ---: |\n| Revenue | $1.10B to $1.20B |\n| Costs | $300.0M |\n" in text
    )


def test_a_reason_is_led_by_its_heading_and_given_once():
    reason = "Sales rose {}, driven by higher prices and by more orders from water utilities in the western states."
    found = [passage("results", reason.format(size), name) for size, name in (("9%", "Pumps"), ("12%", "Valves"))]
    _, text = written(passages=found)
    assert "**Pumps.** “Sales rose 9%" in text and "Valves" not in text


def test_a_risk_is_quoted_under_its_own_heading():
    risk = passage("risk", "We lost our licence in May.", "We are subject to limits on the export of our pumps.")
    _, text = written(passages=[risk | {"part": "risk_factors"}])
    assert "**We are subject to limits on the export of our pumps.** “We lost" in text.split("## Risks")[1]
    assert "The stance would change if" in text


def test_events_are_those_since_the_last_report_and_the_next_date_follows_last_years():
    filings = [
        *(filing("8-K", "2026-02-20", "4.01,9.01"), filing("10-K", "2026-02-12"), filing("8-K", "2026-02-10", "2.02")),
        *(filing("8-K", "2025-11-03", "2.06"), filing("10-Q", "2025-05-02"), filing("8-K", "2025-05-01", "2.02")),
    ]
    _, text = written(filings)
    assert "[On 20 Feb 2026 it reported a change of auditor (item 4.01).](https://example.com/2026-02-20)" in text
    assert "impairment" not in text and "Around 30 Apr 2026: its next results." in text


@pytest.mark.parametrize(("amended", "warns"), [("2025-04-30", False), ("2025-09-30", True)])
def test_the_usual_part_three_amendment_is_no_warning(amended, warns):
    assert ("It amended a report" in written([filing("10-K/A", amended), filing("10-K", "2025-01-30")])[1]) == warns


def test_a_headline_is_printed_only_if_it_reports_an_event():
    titles = ["Acme recalls 4,000 pumps", "Why Acme buys back shares", "Is Acme a buy?", "Acme's long road"]
    assert list(filter(reports_event, titles)) == titles[:1]


def test_a_filings_text_stays_text_in_every_format(market, memo_of):
    bad = {"url": "javascript:alert(1)"}
    parts = [segment(f"{name} {HOSTILE}", 500, 400, 50) | bad for name in ("Pumps", "Valves")]
    brief, _ = written(
        documents=[REPORT | bad],
        segments=parts,
        guidance=[guidance(7, 8, HOSTILE, "") | bad | {"period": HOSTILE}],
    )
    brief.quoted = [passage(topic, HOSTILE, HOSTILE) for topic in TOPICS]  # past the choice, which drops repeats
    memo = memo_of("QUILL") | {"sections": lay_out(brief), "facts": brief.facts, "segments": parts}
    page, screen = to_html(memo), io.StringIO()
    Console(file=screen, width=100).print(to_terminal(memo))
    for html in (page, MarkdownIt("commonmark").enable("table").render(to_markdown(memo))):
        assert html.count("&lt;img") > len(TOPICS) and not re.search(r'<img|href="(javascript|https://bad)', html)
    assert "[blink]" in screen.getvalue() and not re.search("[\x1b\x07\x9b\u202e]", page + screen.getvalue())


@pytest.mark.parametrize(
    ("symbol", "expected"),
    [
        ("NVDA", ["$193.5B", "$22.5B", "$193.7B", "22.0%", "$76.4B to $79.6B"]),
        ("AMZN", ["$426.3B", "$161.9B", "$128.7B", "57.0% of the segments", "$173.5B to $178.5B"]),
        ("TSLA", ["$82.1B", "$12.8B", "$1.99B"]),
    ],
)
def test_a_real_memo_has_what_matters_in_about_1600_words(recorded_market, memo_of, monkeypatch, symbol, expected):
    monkeypatch.setenv("RESEARCH_AGENT_SEC_CONTACT", "Test test@example.com")
    body = [section for section in memo_of(symbol)["sections"] if not section["in_appendix"]]
    text = "\n".join(sections_text(body))
    assert [words for words in expected if words not in text] == []
    assert word_count(text_in(body)) < 1700


def test_an_event_ahead_is_a_catalyst_before_an_outlook_and_is_quoted_once():
    outlook = passage("outlook", "We expect sales to grow 5% in 2026.", "Outlook") | {"is_plan": True}
    launch = passage("events", "Our Kestrel plant will open in May 2026.", "Plants") | {"is_plan": True}
    conclusion, _, rest = written(passages=[outlook, launch])[1].partition("## The business")
    assert conclusion.index("Kestrel plant") < conclusion.index("grow 5%") and "Kestrel" not in rest


@pytest.mark.parametrize(("day", "words"), [("2025-02-22", None), ("2025-01-30", "Around 1 May 2026")])
def test_results_that_are_a_few_days_late_are_not_skipped_for_the_next(day, words):
    _, text = written([filing("10-Q", "2025-11-03"), filing("10-Q", "2025-05-02"), filing("10-K", day)])
    assert (words in text) if words else ("its next results" not in text)


@pytest.mark.parametrize(
    ("opening", "is_followed"), [("Acme makes pumps.", True), ("Acme " + "and " * 20 + "so.", False)]
)
def test_a_bare_description_goes_on_to_what_it_sells(opening, is_followed):
    brief, _ = written()
    brief.description = f"{opening} It sells {'valves, ' * 130}and seals. It was founded in 1990."
    assert ("seals" in brief.introduction) == is_followed and "1990" not in brief.introduction


def test_the_next_results_come_with_their_bar_unless_our_accounts_lag():
    def catalyst(day):
        facts = facts_of({"expected_quarter_revenue": 300})
        evidence = evidence_for(statements(*YEARS), profile=profile() | {"next_results": day})
        of_events(writer := FindingWriter(facts, "Acme", GENERAL, ""), evidence, TODAY)
        return writer.findings[-1]["text"]

    assert "analysts expect revenue of $300" in catalyst("2026-04-28")
    assert catalyst("2026-07-28") == "On 28 Jul 2026: its next results."


def test_governance_names_the_officers_and_what_pay_rewards():
    officers = [{"name": "Ada Byrne", "title": "Chair and CEO"}]
    evidence = evidence_for(statements(*YEARS), profile=profile() | {"officers": officers})
    evidence.reading = nothing_read() | {"pay_measures": ["Revenue", "Free cash flow"]}
    of_governance(writer := FindingWriter({}, "Acme", GENERAL, ""), evidence, TODAY)
    text = " ".join(finding["text"] for finding in writer.findings)
    assert "Ada Byrne (Chair and CEO)" in text and "most to Revenue and Free cash flow." in text


@pytest.mark.parametrize(
    ("cover", "said", "unsaid"),
    [
        (
            {"auditor": "Ash LLP", "share_classes": 1},
            "one class of common shares, and Ash LLP as its auditor.",
            "error",
        ),
        (
            {"share_classes": 3, "corrects_errors": True},
            "3 classes of common shares. Its annual report corr",
            "auditor",
        ),
        ({}, "", "class"),
    ],
)
def test_governance_gives_what_the_cover_tags(cover, said, unsaid):
    evidence = evidence_for(statements(*YEARS), profile=profile())
    evidence.reading = nothing_read() | {"cover": {"auditor": "", "share_classes": 0, "corrects_errors": False} | cover}
    of_governance(writer := FindingWriter({}, "Acme", GENERAL, ""), evidence, TODAY)
    text = " ".join(finding["text"] for finding in writer.findings)
    assert said in text and unsaid not in text


def test_a_segment_that_earns_most_is_a_risk_to_the_value_and_sizes_a_warning_that_names_it():
    segments = [segment("Pumps", 800, 750, 40), segment("Cloud", 200, 150, 60)]
    warning = passage("risk", "Outages at Cloud could cost us its customers.", "Item 1A")
    brief, text = written(segments=segments, passages=[warning], years=CASH_YEARS)
    assert "| Cloud loses a quarter of its margin | 60.0% of the segments' operating income |" in text
    assert brief.facts["value_with_segment_squeezed"]["value"] / brief.facts["fair_value"]["value"] == pytest.approx(
        0.85, abs=0.025
    )
    assert "But if Cloud loses a quarter of its margin, a share is worth" in text
    assert "**Cloud, 20.0% of revenue.** “Outages at Cloud" in text


def test_a_risk_that_takes_nearly_all_the_value_comes_first_without_a_figure():
    brief, _ = written()
    brief.facts["value_at_higher_rate"]["value"] = brief.facts["fair_value"]["value"] / 10
    first = risks.blocks(brief)[0]["rows"][0]
    assert first[0]["text"].startswith("Interest rates") and [cell["text"] for cell in first[2:]] == [
        "–",
        "Most is lost",
    ]


@pytest.mark.parametrize(("newest", "is_told"), [("2026-02-12", False), ("2026-04-28", True)])
def test_a_document_on_later_results_than_the_tables_is_named(newest, is_told):
    brief, _ = written()
    brief.timeline = Timeline("2026-05-01", "2025-12-31", newest)
    assert ("end with the period to Dec 2025" in str(results.blocks(brief))) == is_told


def test_each_figure_of_our_forecast_opens_its_evidence():
    brief, _ = written(years=CASH_YEARS)
    [forecast] = beside_evidence(brief)
    assert forecast["header"][1:] == ["FY2026", "FY2027", "FY2028", "FY2030", "FY2035"]
    assert all(cell["fact"] in brief.facts for row in forecast["rows"] for cell in row[1:])
    tenth = brief.valuation["forecast"][-1]
    assert brief.facts["forecast_cash_flow_fy2035"]["value"] == pytest.approx(tenth["cash_flow"])


def test_the_assumptions_stand_beside_the_record():
    brief, text = written(years=CASH_YEARS)
    assert "| Against its recent years | Assumed | FY2025 | Lowest | Highest |\n" in text
    assert f"| Revenue growth | {shown(brief.facts['assumed_growth'])} | 11.1% | 11.1% | 14.3% |" in text
    assert "Revenue growth" not in str(against_record(written()[0]))


def test_the_value_without_growth_is_no_check_where_growth_adds_nothing():
    brief, text = written(years=CASH_YEARS)
    assert "With no growth after FY2026" in text
    brief.facts["value_without_growth"]["value"] = brief.facts["fair_value"]["value"] + 1
    assert "With no growth" not in str(lay_out(brief))


@pytest.mark.parametrize(
    ("stance", "price", "words"),
    [
        ("fairly_valued", 10, "But if revenue grows"),
        ("overvalued", 99, "Even our bull case"),
        ("overvalued", 1, "Our bull case"),
    ],
)
def test_the_thesis_ends_with_the_case_that_goes_most_against_the_stance(stance, price, words):
    brief, _ = written(years=CASH_YEARS)
    brief.valuation["stance"], brief.facts["price"]["value"] = stance, price
    last = argue(brief).summary["thesis"][-1]
    case = "fair_value_bull" if stance == "overvalued" else "value_at_low_growth"
    assert last["text"].startswith(words) and last["cites"][-1] == case


@pytest.mark.parametrize(
    ("part", "score", "is_in_thesis"), [("Pumps", 5, True), ("Pumps", 3, False), ("Valves", 5, False)]
)
def test_the_thesis_quotes_why_the_part_that_it_names_grew(part, score, is_in_thesis):
    segments = [segment("Pumps", 800, 750, 80), segment("Cloud", 200, 190, 20)]
    cause = passage("results", f"{part} sales rose 7% on orders from ferries.", "Sales") | {"quote_score": score}
    conclusion, _, rest = written(segments=segments, passages=[cause])[1].partition("## The business")
    assert ("ferries" in conclusion, "ferries" in rest) == (is_in_thesis, not is_in_thesis)


def test_a_memo_that_quotes_a_call_warns_of_its_transcript():
    quoted = passage("results", "Sales rose on orders from ferries.", "Sales")
    assert "or misheard" in written(passages=[quoted | {"speaker": "Ada Byrne"}])[1]
    assert "or misheard" not in written(passages=[quoted])[1]


def test_the_record_says_when_our_margin_is_on_another_basis():
    brief, text = written(years=CASH_YEARS)
    brief.valuation["assumptions"].append("margin_adjustment")
    assert "as reported." in str(against_record(brief)) and "has add-backs" not in text


@pytest.mark.parametrize(("filed", "opening"), [("2026-02-12", "It has"), ("2022-02-12", "In Feb 2022 it had")])
def test_an_old_reports_cover_speaks_of_its_own_time(filed, opening):
    evidence = evidence_for(statements(*YEARS), profile=profile())
    evidence.reading = nothing_read() | {
        "cover": {"auditor": "", "share_classes": 1, "corrects_errors": False},
        "documents": [{"role": "annual_report", "filed": filed, "period": ""}],
    }
    of_governance(writer := FindingWriter({}, "Acme", GENERAL, ""), evidence, TODAY)
    assert writer.findings[0]["text"] == f"{opening} one class of common shares."


def test_the_thesis_takes_no_quarters_cause_for_the_years_figures():
    segments = [segment("Pumps", 800, 750, 80), segment("Cloud", 200, 190, 20)]
    cause = passage("results", "Pumps sales rose 38% on orders from ferries.", "Sales") | {"quote_score": 5}
    brief, _ = written(segments=segments, passages=[cause])
    assert brief.cause()
    brief.documents = [document | {"role": "earnings_release"} for document in brief.documents]
    assert not brief.cause()


def test_the_thesis_gives_a_value_once():
    brief, _ = written(years=CASH_YEARS)
    brief.valuation["stance"] = "fairly_valued"
    case = argue(brief).summary["thesis"][-1]["cites"][-1]
    brief.findings = [finding for finding in brief.findings if finding["topic"] != "crux"]
    brief.findings.append({"id": "finding_crux", "topic": "crux", "text": "It turns on this.", "cites": [case]})
    assert not argue(brief).summary["thesis"][-1]["text"].startswith("But if")
