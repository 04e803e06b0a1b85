"""What the memo says and shows of a company's parts. Revenue is 1,000, and was 950."""

from types import SimpleNamespace

import pytest

from research_agent.analysis.accounts.disclosed import segment_facts
from research_agent.analysis.findings.segments import of_segments, shrinking_region
from research_agent.analysis.findings.writer import FindingWriter
from research_agent.domain.business import GENERAL
from research_agent.domain.fact import make_fact
from research_agent.domain.period import year_ending
from research_agent.writing.sections.business import tables

YEAR = year_ending("2025-12-31")
CATCH_ALL = {"is_catch_all": True}


def part(name, revenue, parent=None, axis="product", **more):
    figures = {"revenue": revenue, "prior_revenue": revenue, "currency": "USD"}
    figures |= {"operating_income": None, "prior_operating_income": None}
    when = {"period": YEAR.label, "period_end": YEAR.end}
    return {"axis": axis, "name": name, "parent": parent, "url": ""} | figures | when | more


def facts_of(parts, **fractions):
    source = {"name": "sec"}
    facts = {name: make_fact("revenue", 1000, "USD", YEAR, source) for name in ("revenue", "revenue_fy2025")}
    facts["operating_income"] = make_fact("operating_income", 100, "USD", YEAR, source)
    for name, value in ({"revenue_growth": 1000 / 950 - 1} | fractions).items():
        facts[name] = make_fact(name, value, "fraction", YEAR, source)
    return facts | segment_facts(parts, facts)


def said(*parts, **fractions):
    writer = FindingWriter(facts_of(list(parts), **fractions), "Acme", GENERAL, "")
    of_segments(writer, list(parts))
    return " ".join(finding["text"] for finding in writer.findings)


KINDS = part("Takings", 850, **CATCH_ALL), part("Fees", 150, **CATCH_ALL)


def test_no_company_depends_on_a_catch_all_or_on_itself():
    assert said(*KINDS) == ""
    assert said(part("Acme", 960, axis="segment"), part("Ventures", 40, axis="segment")) == ""


def test_a_smaller_part_is_not_called_the_largest_in_a_catch_alls_place():
    assert said(part("Takings", 700, **CATCH_ALL), part("Leasing", 300)) == ""


def test_the_segments_speak_where_the_products_are_catch_alls():
    text = said(*KINDS, part("Pumps", 600, axis="segment"), part("Valves", 400, axis="segment"))
    assert text.startswith("The largest part of Acme is Pumps, which brings 60.0%")


@pytest.mark.parametrize(
    ("total", "drugs", "expected"),
    [
        (part("Takings", 850, **CATCH_ALL), (750, 100), "Acme depends on Calmex, which brings 75.0%"),
        (part("All drugs", 950), (800, 150), "Acme depends on Calmex, which brings 80.0%"),
        (part("Established brands", 800), (300, 260, 240), "The largest part of Acme is Calmex, which brings 30.0%"),
        (part("Nerves", 800), (600, 200), "Acme depends on Nerves, which brings 80.0%"),
    ],
)
def test_a_total_that_is_the_company_again_gives_way_to_its_parts(total, drugs, expected):
    inner = [part(name, size, total["name"]) for name, size in zip(("Calmex", "Dozol", "Itchex"), drugs, strict=False)]
    assert said(total, *inner, part("Royalties", 1000 - total["revenue"])).startswith(expected)


def test_the_same_sales_are_not_named_twice_as_growing():
    segments = part("Pumps", 500, axis="segment", prior_revenue=400), part("Valves", 500, axis="segment")
    text = said(*segments, part("Large pumps", 390, prior_revenue=300), part("The rest", 610))
    assert "Pumps grew 25.0%" in text and "Elsewhere" not in text


def test_unallocated_costs_are_no_loss_making_business():
    pumps = part("Pumps", 990, axis="segment", operating_income=180)
    assert "Labs lost" in said(pumps, part("Labs", 10, axis="segment", operating_income=-80))
    assert said(pumps, part("Corporate", 10, axis="segment", operating_income=-80, **CATCH_ALL)) == ""


def test_the_largest_customer():
    assert said(customer_share=0.16) == "Its largest customer brought 16.0% of revenue in FY2025."


def test_a_long_table_keeps_the_largest_products_under_their_totals():
    parts = []
    for area in range(13):
        parts.append(part(f"Area {area}", 90 - 2 * area))
        parts += [part(f"Drug {area}", 80 - 2 * area, f"Area {area}"), part(f"Rest {area}", 10, f"Area {area}")]
    [shown] = tables(SimpleNamespace(segments=parts, facts=facts_of(parts), documents=[]))
    expected = [name for area in range(6) for name in (f"Area {area}", f"· Drug {area}")]
    assert [row[0]["text"] for row in shown["rows"]] == expected
    assert "By product, FY2025 (the largest)" in str(shown)


def test_parts_that_exceed_the_whole_are_given_as_amounts():
    text = said(part("Pumps", 700), part("Valves", 600), part("Rebates", -300))
    assert text.startswith("The largest part of Acme is Pumps, which brings $700") and "before deductions" in text
    assert "70.0%" not in text


@pytest.mark.parametrize(
    ("prior", "axis", "words"),
    [
        (270, "product", "Pumps grew 11.1% to $300.00"),
        (274, "product", ""),
        (313, "product", "Pumps fell 4.2% to $300.00"),
        (312, "product", ""),
        (335, "geography", "Revenue from Pumps fell 10.4% to $300.00"),
        (332, "geography", ""),
    ],
)
def test_a_part_argues_only_if_it_moved_well_apart_from_the_whole(prior, axis, words):
    parts = [part("Valves", 700, axis=axis), part("Pumps", 300, axis=axis, prior_revenue=prior)]
    writer = FindingWriter(facts_of(parts), "Acme", GENERAL, "")
    of_segments(writer, parts)
    argued = [(finding["text"], finding["direction"]) for finding in writer.findings if finding["direction"]]
    assert argued == ([(f"{words} in FY2025.", 1 if prior < 300 else -1)] if words else [])


@pytest.mark.parametrize(
    ("income", "words", "is_said"),
    [
        (46, "Pumps earns 46.0% of the segments' operating income on 30.0% of revenue", True),
        (44, "earns", False),
        (-6, "Pumps lost $6.00 on $300.00 of revenue", True),
        (-4, "lost", False),
    ],
)
def test_a_parts_profit_is_named_only_if_it_stands_out(income, words, is_said):
    valves = part("Valves", 700, axis="segment", operating_income=100 - income)
    assert (words in said(valves, part("Pumps", 300, axis="segment", operating_income=income))) is is_said


@pytest.mark.parametrize(("before", "words"), [(170, "Pumps, with 20.0% of revenue, gave 60.0% of"), (188, "")])
def test_a_part_drives_growth_if_it_gave_well_more_than_its_share(before, words):
    text = said(part("Valves", 800, prior_revenue=950 - before), part("Pumps", 200, prior_revenue=before))
    assert ("of the year's growth" in text) == bool(words)
    assert words in text or "Pumps gave 60.0% of the year's growth" in text


def test_no_part_drives_a_growth_too_small_to_share_out():
    assert "year's growth" not in said(part("Valves", 800, prior_revenue=799), part("Pumps", 200, prior_revenue=190))


def test_the_segments_that_moved_profit_most_are_named_with_both_years():
    moves = {"Valves": (500, 60, 59), "Pumps": (300, 10, 30), "Seals": (200, 30, 25)}
    parts = [
        part(name, revenue, axis="segment", operating_income=now, prior_operating_income=before)
        for name, (revenue, now, before) in moves.items()
    ]
    assert "moved most in Pumps (from $30.00 to $10.00) and in Seals (from $25.00 to $30.00)." in said(*parts)


@pytest.mark.parametrize(("home", "abroad", "found"), [(650, 300, "Elbonia"), (850, 100, None), (750, 202, None)])
def test_a_region_is_at_risk_if_it_shrinks_and_is_not_the_home_market(home, abroad, found):
    places = [
        part("Homeland", 800, axis="geography", prior_revenue=home),
        part("Elbonia", 200, axis="geography", prior_revenue=abroad),
    ]
    region = shrinking_region(FindingWriter(facts_of(places), "Acme", GENERAL, ""), places)
    assert (region and region["name"]) == found


def test_no_part_drives_a_growth_that_is_what_large_moves_leave():
    moves = {"Valves": (400, 500), "Pumps": (500, 380), "Seals": (100, 70)}
    assert "year's growth" not in said(*(part(name, now, prior_revenue=then) for name, (now, then) in moves.items()))


@pytest.mark.parametrize("kind", [{"prior_revenue": 170} | CATCH_ALL, {"prior_revenue": 0}])
def test_neither_a_remainder_nor_a_new_part_drives_growth(kind):
    assert "year's growth" not in said(part("Valves", 800, prior_revenue=780), part("Other", 200, **kind))
