import gzip
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from research_agent.documents.formats import parse_document
from research_agent.documents.segments import read_segments
from tests.conftest import SHARED
from tests.fixtures.inline_xbrl import Report, cells, table

ORIGIN = {"url": "https://example.com/10-k.htm", "form": "10-K", "filed": "2032-02-10"}
OPERATING = {"item": "OperatingSegments"}
FEES = "us-gaap:RevenueFromContractWithCustomerExcludingAssessedTax"


@pytest.fixture
def report():
    return Report()


def read(report, *parts, revenue=(9000, 8000)):
    statement = table(report.row("Total revenue", *revenue)) if revenue else ""
    return read_segments(parse_document(report.content(statement, *parts), ORIGIN))


def millions(segments, axis=None, key="revenue"):
    """By name, or by "parent > name"."""
    return {
        " > ".join(filter(None, (part["parent"], part["name"]))): None if part[key] is None else part[key] / 1e6
        for part in segments
        if axis in (None, part["axis"])
    }


def pumps_and_valves(report, **tags):
    return report.row("Pumps", 6000, 5500, segment="Pump", **tags) + report.row(
        "Valves", 3000, 2500, segment="Valve", **tags
    )


def test_a_segment_has_both_years_and_its_operating_income():
    report = Report(years=(("2030-12-29", "2032-01-03"), ("2029-12-30", "2030-12-28")))
    income = table(report.income("Pumps", -70, 40, segment="Pump"))
    assert read(report, table(pumps_and_valves(report, **OPERATING)), income)[0] == {
        "axis": "segment",
        "name": "Pumps",
        "period": "FY2031",
        "revenue": 6e9,
        "parent": None,
        "prior_revenue": 5.5e9,
        "operating_income": -7e7,
        "prior_operating_income": 4e7,
        "period_end": "2032-01-03",
        "currency": "EUR",
        "url": ORIGIN["url"],
    }


def test_income_in_a_sentence_or_under_another_concept_is_not_the_segments(report):
    acquired = f"<p>The purchase added {report.figure(5, concept='us-gaap:OperatingIncomeLoss', segment='Pump')}.</p>"
    adjusted = table(report.row("Valves", 9, concept="acme:AdjustedOperatingIncomeLoss", segment="Valve"))
    found = read(report, table(pumps_and_valves(report)), acquired, adjusted)
    assert millions(found, key="operating_income") == {"Pumps": None, "Valves": None}


@pytest.mark.parametrize(
    ("text", "attributes"),
    [("6.0", 'scale="9"'), ("6,000,000,000", ""), ("6.000,0", 'scale="6" format="ixt:num-comma-decimal"')],
)
def test_scales_and_formats(report, text, attributes):
    rows = report.row("Pumps", text, attributes=attributes, segment="Pump") + report.row(
        "Valves", 3000, segment="Valve"
    )
    closed = cells(
        "Seals",
        report.figure("—", attributes='format="ixt:fixed-zero"', segment="Seal"),
        report.figure(9, 1, segment="Seal"),
    )
    assert millions(read(report, table(rows, closed))) == {"Pumps": 6000, "Valves": 3000, "Seals": 0}


def test_quarters_and_percentages_are_not_revenue():
    report = Report(years=(*Report.years, ("2031-10-01", "2031-12-31")))
    others = cells("Pumps", report.figure(1, 2, segment="Pump"), report.figure(67, unit="pure", segment="Pump"))
    assert millions(read(report, table(others, pumps_and_valves(report)))) == {"Pumps": 6000, "Valves": 3000}


@pytest.mark.parametrize(
    ("printed", "name"),
    [
        ("Pumps (1)(2):", "Pumps"),
        ("Pumps<sup>a</sup>", "Pumps"),
        ('Pumps<span style="position:relative;top:-3pt">1, 2</span>', "Pumps"),
        ("Total fluid handling segment revenues", "Fluid handling"),
        ("Net sales – heavy pumps", "Heavy pumps"),
        ("ePumps (including hoses)*", "ePumps (including hoses)"),
        ("Pump 360", "Pump 360"),
        ("Net sales", "Big Pump"),
    ],
)
def test_names_are_as_printed_without_marks(report, printed, name):
    rows = report.row(printed, 6000, segment="BigPumpSegment") + report.row("Valves", 3000, segment="Valve")
    assert list(millions(read(report, table(rows)))) == [name, "Valves"]


def test_names_from_column_headings(report):
    figures = [report.figure(6000, segment="A"), report.figure(3000, segment="B"), report.figure(9000)]
    note = table(
        cells('<td rowspan="3">(In millions)</td>', '<td colspan="5">Year ended December 31, 2031</td>'),
        cells('<td colspan="2">Pumps &amp;</td>', '<td colspan="2"></td>', ""),
        cells('<td colspan="2">Hoses</td>', '<td colspan="2">Valves</td>', "Total"),
        cells("Takings", "€", figures[0], "€", *figures[1:]),
    )
    assert millions(read(report, note)) == {"Pumps & Hoses": 6000, "Valves": 3000}


def test_names_from_headings_above_rows(report):
    note = table(
        *(cells("Flow"), report.row("Net sales", 6000, segment="A")),
        *(cells("VLV:"), report.row("Net sales", 3000, segment="B")),
        *(cells("Consolidated"), report.row("Net sales", 9000)),
    )
    assert millions(read(report, note)) == {"Flow": 6000, "VLV": 3000}


def test_a_table_for_each_segment_is_named_by_its_caption(report):
    first, second = (
        table(report.row("Revenue", 6000, segment="PumpsHoses")),
        table(report.row("Revenue", 3000, segment="Valve")),
    )
    assert list(millions(read(report, "<p>Pumps &amp; Hoses</p>", first, "<p>Valves</p>", second))) == [
        "Pumps & Hoses",
        "Valves",
    ]


def test_a_segment_is_not_named_for_its_subsegment(report):
    part = report.income("Acme Cover Re", 5, segment="AcmeCover", subsegment="AcmeCoverRe")
    rows = report.row("Total insurance", 6000, segment="AcmeCover") + report.row("Valves", 3000, segment="Valve")
    assert list(millions(read(report, table(part, rows)))) == ["Insurance", "Valves"]


def test_totals_above_and_below_their_parts(report):
    note = table(
        report.row("Pumps", 5000, 4100, product="Pump"),
        report.row("Large", 3100, 2500, product="Large"),
        report.row("Small", 1901, 1600, product="Small"),
        report.row("Hoses", 1500, 1400, product="Hose"),
        report.row("Total goods", 6500, 5500, product="Goods"),
        report.row("Repairs", 2700, 2600, product="Repair"),
        report.row("Total services", 2700, 2600, product="Service"),
        report.row("Rebates", -200, -100, product="Rebate"),
    )
    assert millions(read(report, note), "product") == {
        "Goods": 6500,
        "Goods > Pumps": 5000,
        "Pumps > Large": 3100,
        "Pumps > Small": 1901,
        "Goods > Hoses": 1500,
        "Services": 2700,
        "Services > Repairs": 2700,
        "Rebates": -200,
    }


def test_figures_that_add_up_in_only_one_year_are_no_total(report):
    small = [("Peru", 10, 9), ("Chile", 20, 30), ("Cuba", 30, 11), ("Canada", 4940, 3950), ("Total west", 5000, 4000)]
    rows = [report.row(name, *values, region=name.split()[-1]) for name, *values in [*small, ("East", 4000, 4000)]]
    assert [part["parent"] for part in read(report, table(*rows))] == [None, "West", "West", "West", "West", None]


def test_an_of_which_row_is_not_counted_twice(report):
    rows = [report.row(name, value, region=name) for name, value in [("Asia", 5000), ("Laos", 130), ("Europe", 4000)]]
    assert millions(read(report, table(*rows))) == {"Asia": 5000, "Europe": 4000}


def test_of_two_splits_the_more_even_is_kept(report):
    kinds = table(report.row("Goods", 7000, product="Goods"), report.row("Services", 2000, product="Service"))
    lines = table(
        *(report.row(name, value, product=name) for name, value in [("Shops", 3500), ("Web", 3100), ("Ads", 2400)])
    )
    assert millions(read(report, kinds, lines)) == {"Shops": 3500, "Web": 3100, "Ads": 2400}


def test_another_table_gives_a_rows_parts_and_names_stay_distinct(report):
    kinds = table(report.row("Goods", 7000, product="Goods"), report.row("Other", 2000, product="Other"))
    goods = table(
        report.row("Food", 6100, product="Food"),
        report.row("Other", 900, product="Rest"),
        report.row("Total", 7000, product="Goods"),
    )
    assert millions(read(report, kinds, goods)) == {
        "Goods": 7000,
        "Goods > Food": 6100,
        "Goods > Other (Goods)": 900,
        "Other": 2000,
    }


def test_a_table_that_runs_over_a_page_and_has_regions_within_products(report):
    first = table(
        report.row("Calmex", 4000, product="Calmex", region="Home"),
        report.row("Abroad", 1000, product="Calmex", region="Abroad"),
        report.row("Total", 5000, product="Calmex"),
    )
    second = table(
        report.row("Dozol", 2500, product="Dozol", region="Home"), report.row("All other", 1500, product="Other")
    )
    assert millions(read(report, first, second)) == {"Calmex": 5000, "Dozol": 2500, "All other": 1500}


@pytest.mark.parametrize("elimination", [-1500, 1500])
def test_sales_between_segments_are_in_the_notes_totals(report, elimination):
    note = table(
        pumps_and_valves(report),
        report.row("Pumps", 7000, segment="Pump", **OPERATING),
        report.row("Valves", 3500, segment="Valve", **OPERATING),
        report.row("Eliminations", elimination, item="IntersegmentElimination"),
    )
    assert millions(read(report, note)) == {"Pumps": 7000, "Valves": 3500}


@pytest.mark.parametrize(("revenue", "is_read"), [(9100, True), (10500, False), (7500, False)])
def test_only_a_small_gap_may_go_unexplained(report, revenue, is_read):
    assert bool(read(report, table(pumps_and_valves(report)), revenue=[revenue])) is is_read


def test_an_axis_that_narrows_nothing_is_ignored_and_pro_forma_figures_are_not_taken(report):
    assert len(read(report, table(pumps_and_valves(report, risk="Geographic")), revenue=[9100])) == 2
    assert read(report, table(pumps_and_valves(report, scenario="ProForma")), revenue=[9100]) == []


def test_products_that_are_listed_within_one_segment(report):
    goods = [
        report.row(name, value, segment="Pump", product=name) for name, value in [("Large", 3900), ("Small", 2100)]
    ]
    found = read(report, table(*goods), table(pumps_and_valves(report), report.income("Valves", 5, segment="Valve")))
    assert millions(found, "product") == {"Large": 3900, "Small": 2100, "Valves": 3000}
    assert millions(found, "product", "operating_income")["Valves"] is None


def test_subsegments_are_parts_of_their_segment(report):
    parts = [
        report.row(name, value, segment="Pump", subsegment=name) for name, value in [("Oil", 3900), ("Water", 2100)]
    ]
    found = read(report, table(pumps_and_valves(report)), table(*parts))
    assert millions(found) == {"Pumps": 6000, "Pumps > Oil": 3900, "Pumps > Water": 2100, "Valves": 3000}


def test_segments_that_are_given_only_by_region(report):
    values = {("Wells", "Home"): 1100, ("Wells", "Abroad"): 1900, ("Fuels", "Home"): 2400, ("Fuels", "Abroad"): 3600}
    note = table(
        cells("", '<td colspan="2">Wells</td>', '<td colspan="2">Fuels</td>'),
        cells("", "Home", "Abroad", "Home", "Abroad"),
        cells(
            "Sales",
            *(report.figure(value, segment=segment, region=region) for (segment, region), value in values.items()),
        ),
    )
    assert millions(read(report, note)) == {
        f"{segment} ({region})": value for (segment, region), value in values.items()
    }


@pytest.mark.parametrize(
    ("item", "value", "tags"),
    [
        ("MaterialReconcilingItems", 400, {"segment": "Pump"}),
        ("MaterialReconcilingItems", -400, {"segment": "Pump"}),
        ("MaterialReconcilingItems", 400, {}),
        ("IntersegmentElimination", -400, {"segment": "Pump"}),
    ],
)
@pytest.mark.parametrize("axis", ["subsegment", "product"])
def test_a_reconciling_item_does_not_hide_a_segments_parts(report, item, value, tags, axis):
    half = (6000 - value) // 2  # the first is the sum of the others by chance
    values = {"Oil": half, "Water": half - 1000, "Gas": 1000}
    parts = [report.row(name, size, segment="Pump", **{axis: name}, **OPERATING) for name, size in values.items()]
    note = table(*parts, report.row("Shared", value, item=item, **tags), pumps_and_valves(report, **OPERATING))
    assert values.items() <= {part["name"]: part["revenue"] / 1e6 for part in read(report, note)}.items()


def test_parts_that_fall_short_of_their_segment_are_not_listed(report):
    parts = [
        report.row(name, value, segment="Pump", subsegment=name) for name, value in [("Oil", 3500), ("Water", 1700)]
    ]
    note = table(
        *parts, report.row("Shared", 400, item="MaterialReconcilingItems", segment="Pump"), pumps_and_valves(report)
    )
    assert millions(read(report, note)) == {"Pumps": 6000, "Valves": 3000}


def drugs(report, *more):
    rows = [("Calmex", "Nerves", 4100, 3000), ("Dozol", "Nerves", 1900, 2200), ("Itchex", "Skin", 2300, 2100)]
    tagged = [report.row(name, *values, product=name, area=area) for name, area, *values in rows]
    return table(*tagged, *more)


def test_drugs_stand_under_the_area_that_they_are_tagged_with(report):
    found = read(report, drugs(report, report.row("All other", 700, 700, product="Rest")))
    parts = {"Nerves > Calmex": 4100, "Nerves > Dozol": 1900, "Itchex": 2300, "All other": 700}
    assert millions(found) == {"Nerves": 6000, **parts}
    assert millions(found, key="prior_revenue")["Nerves"] == 5200


def test_an_area_has_no_growth_if_a_drug_has_left_the_table(report):
    gone = cells("Oldex", "", report.figure(300, 1, product="Oldex", area="Nerves"))
    found = read(report, drugs(report, gone, report.row("All other", 700, 400, product="Rest")))
    assert millions(found, key="prior_revenue")["Nerves"] is None


@pytest.mark.parametrize(("printed", "shown"), [(6001, 6001), (6700, None)])
def test_an_areas_printed_total_outranks_the_sum(report, printed, shown):
    found = read(
        report,
        drugs(
            report, report.row("All other", 700, 700, product="Rest"), report.row("Total", printed, 5200, area="Nerves")
        ),
    )
    assert millions(found).get("Nerves") == shown and "Calmex" in [part["name"] for part in found]


def kinds_of_revenue(report):
    return table(
        report.row("Net product revenue", 8600, 7700, product="Product"),
        report.row("Royalties", 400, 300, product="Royalty"),
    )


def test_drugs_that_are_given_only_by_region_are_added_up(report):
    def drug(name, home, abroad):
        figures = [
            report.figure(value, year, product=name.split()[-1], region="Home") for year, value in enumerate(home)
        ]
        figures += [
            report.figure(value, year, product=name.split()[-1], region="Away") for year, value in enumerate(abroad)
        ]
        return cells(name, *figures)

    note = table(
        drug("Calmex", (3000, 2000), (1100, 1000)),
        drug("Dozol", (1900, 2000), ()),
        drug("Total Nerves", (4901, 4000), (1100, 1000)),
        drug("Itchex", (2000, 2200), (1000, 800)),
    )
    found = read(report, kinds_of_revenue(report), note, table(report.row("Itchex", 3000, 3000, product="Itchex")))
    assert millions(found) == {"Nerves": 6001, "Nerves > Calmex": 4100, "Nerves > Dozol": 1900, "Itchex": 3000}
    assert millions(found, key="prior_revenue")["Nerves > Calmex"] == 3000


def test_sales_in_one_region_do_not_pass_for_the_whole(report):
    home = [report.row(name, value, product=name, region="Home") for name, value in [("Calmex", 5000), ("Dozol", 3900)]]
    assert read(report, table(*home)) == []


def test_drugs_that_add_up_to_a_kind_of_revenue_within_rounding_beat_a_coarser_split(report):
    sales = [("Calmex", 3500, 3000), ("Dozol", 2700, 2500), ("Itchex", 2401, 2200)]
    note = table(*(report.row(name, *values, product=name) for name, *values in sales))
    coarse = table(report.row("Pills", 8000, 7000, product="Pill"), report.row("Creams", 1000, 1000, product="Cream"))
    assert millions(read(report, kinds_of_revenue(report), note, coarse))["Net product revenue > Itchex"] == 2401


def test_catch_alls_are_the_income_statements_lines_and_the_taxonomys_own(report):
    def catch_alls(*parts, **options):
        return [part["name"] for part in read(report, *parts, **options) if part.get("is_catch_all")]

    rows = (
        report.row("Takings", 8600, product="Takings"),
        report.row("Fees", 400, product="Fee"),
        report.row("Total", 9000),
    )
    assert catch_alls(table(*rows), revenue=None) == ["Takings", "Fees"]
    assert catch_alls(table(*rows)) == []
    assert catch_alls(kinds_of_revenue(report)) == ["Net product revenue"]


def test_a_banks_fees_are_not_its_revenue(report):
    fees = table(pumps_and_valves(report, concept=FEES), report.row("Total fees", 9000, concept=FEES))
    statement = table(
        report.row("Net interest income", 20000, concept="us-gaap:InterestIncomeExpenseNet"),
        report.row("Noninterest income", 11000, concept="us-gaap:NoninterestIncome"),
    )
    assert len(read(report, fees, revenue=None)) == 2
    assert read(report, statement, fees, revenue=None) == []


def test_a_filers_own_concept_is_revenue_if_its_total_is(report):
    own = {"concept": "acme:SegmentRevenue"}
    assert len(read(report, table(pumps_and_valves(report, **own), report.row("Total", 9000, **own)))) == 2


def test_a_long_chain_of_totals_is_no_deeper_than_the_stack(report):
    chain = [report.row(f"Line {index}", 5000, 4000, product=f"P{index}") for index in range(1200)]
    assert read(report, table(*chain, report.row("Other", 4000, product="Other"))) == []


_PARTS = st.lists(st.tuples(st.integers(100, 10**6), st.integers(100, 10**6)), min_size=1, max_size=4)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(_PARTS, min_size=2, max_size=4), st.booleans())
def test_groups_are_recovered_and_each_level_adds_up(groups, is_total_first):
    report, rows, expected, revenue = Report(), [], {}, [0, 0]
    for number, group in enumerate(groups):
        # Unequal offsets keep one figure from being the sum of others by accident.
        parts = [[value * 1000 + 7**number + 31 * index for value in part] for index, part in enumerate(group)]
        sums, name = [sum(year) for year in zip(*parts, strict=True)], f"Group {number}"
        lines = [
            report.row(f"Part {number}.{index}", *part, product=f"P{number}x{index}")
            for index, part in enumerate(parts)
        ]
        if len(parts) > 1:
            lines.insert(0 if is_total_first else len(lines), report.row(name, *sums, product=f"G{number}"))
            expected[name] = sums[0]
        for index, part in enumerate(parts):
            parent = f"{name} > " if len(parts) > 1 else ""
            expected[f"{parent}Part {number}.{index}"] = part[0]
        rows += lines
        revenue = [revenue[0] + sums[0], revenue[1] + sums[1]]
    assert millions(read(report, table(*rows), revenue=revenue)) == expected


@pytest.mark.parametrize("seed", range(5))
def test_a_damaged_report_gives_sound_rows_or_none(seed):
    report, random = Report(), Random(seed)
    parts = report.row("Oil", 3900, segment="Pump", subsegment="Oil") + report.row(
        "Gas", 2100, segment="Pump", subsegment="Gas"
    )
    content = report.content(
        table(report.row("Revenue", 9000, 8000)), table(cells("", "2031"), pumps_and_valves(report), parts)
    )
    for _ in range(30):
        start = random.randrange(len(content))
        junk = random.choice([b"", b"<table>", b"</tr>", b'"', b"9" * 400, b"\xff", b'<td colspan="-3">'])
        assert_sound(content[:start] + junk + content[start + random.choice([0, 1, 9, 80, 10**6]) :])
    assert_sound(content[:1335] + content[1415:])  # takes the member from a segment's context


def assert_sound(damaged):
    found = read_segments(parse_document(damaged, ORIGIN))
    names = [part["name"] for part in found]
    assert all(names) and len(set(names)) == len(names)
    assert all(part["parent"] in (None, *names) for part in found)
    for period in {part["period"] for part in found}:
        assert sum(part["revenue"] for part in found if not part["parent"]) == {"FY2031": 9e9, "FY2030": 8e9}[period]


@pytest.mark.parametrize(
    ("name", "revenues", "incomes"),
    [
        (
            "nvda-20260125",
            {"Compute & Networking": 193479, "Graphics": 22459, "Data Center": 193737, "Data Center > Compute": 162361},
            {"Graphics": 9156},
        ),
        (
            "amzn-20251231",
            {"North America": 426305, "International": 161894, "AWS": 128725, "Online stores": 269287},
            {"North America": 29619, "AWS": 45606},
        ),
        ("abbv-20241231", {"Immunology": 26682, "Immunology > Skyrizi": 11718, "Oncology > Imbruvica": 3347}, {}),
        (
            "tsla-20251231",
            {
                "Automotive": 82056,
                "Energy generation and storage": 12771,
                "Automotive revenues > Automotive regulatory credits": 1993,
            },
            {"Automotive": None},
        ),
    ],
)
def test_real_reports(name, revenues, incomes):
    path = next(SHARED.glob(f"market/data/sec/archives/*/*/{name}.htm.gz"), None)
    if not path:
        pytest.skip("needs the recorded market in ../shared, which may not be redistributed")
    found = read_segments(parse_document(gzip.decompress(path.read_bytes()), ORIGIN))
    assert revenues.items() <= millions(found).items()
    assert incomes.items() <= millions(found, "segment", "operating_income").items()
    totals = {
        sum(part["revenue"] for part in found if part["axis"] == axis and not part["parent"])
        for axis in {part["axis"] for part in found}
    }
    assert len(totals) == 1
