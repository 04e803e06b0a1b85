import pytest

from research_agent.documents.dates import dates_of
from research_agent.documents.library import Library
from research_agent.documents.passages import passages_of
from research_agent.documents.ranker import fitted_ranker
from research_agent.documents.selection import choose_passages
from research_agent.documents.sentences import quotable_spans, sentences
from research_agent.domain.timeliness import Timeline
from tests.documents.invented import document
from tests.documents.reports import DISCUSSION, bold, paged, parse, plain, prose

TODAY = "2026-02-26"
CAUSE = "Revenue increased $41 million, or 12%, in 2025, primarily driven by higher demand for our Kestrel sensors."
REFERENCE = "See Note 4 to the consolidated financial statements for additional information."
PARTS = {
    "Marine": "hulls, masts, ropes, anchors, oars and sails",
    "Mining": "drills, belts, lamps, pumps, carts and picks",
}
RIVALS = (
    "Our competitors include:",
    "•makers of pressure sensors, such as Harrow Instruments and Tolland Devices; and",
    "•large customers that design their own, such as Marlin Motors.",
)


def report(discussion=(f"{REFERENCE} {CAUSE}",)):
    return "".join(
        [
            bold("Item 1. Business") + prose("Trade") + bold("Competition") + "".join(map(plain, RIVALS)),
            bold("Item 1A. Risk Factors") + prose("Danger") + bold("Item 2. Properties") + plain("None."),
            bold(f"Item 7. {DISCUSSION}") + "".join(bold("Revenue") + plain(text) for text in discussion),
            bold("Other matters") + prose("Profit") + bold("Item 8. Financial Statements") + prose("Audit"),
        ]
    )


def call(remark, day):
    turns = ["Operator: Welcome to the call.", f"Ada Byrne: {remark}", "Operator: Our first question, please."]
    question = "Tom Reed - Analyst: Revenue increased 90% year-over-year, driven by price. Can that growth last?"
    return "\n\n".join([*turns, question, "Ada Byrne: Thank you."]), {"role": "users_file", "filed": day, "url": ""}


def choose(*files, segments=()):
    """Each is its text, and how it differs from an annual report."""
    texts, documents = {}, []
    for number, (text, details) in enumerate(files):
        texts[name := f"d{number}"] = text.encode()
        usual = {"role": "annual_report", "url": "https://example.com/", "filed": "2026-02-20", "period": ""}
        kind = "html" if text.startswith("<") else "text"
        documents.append({"id": name, "name": name, "form": "10-K", "format": kind} | usual | details)
    library = Library(lambda document: texts[document["id"]])
    return choose_passages(documents, library, fitted_ranker(), Timeline.of(documents, TODAY, "2025-12-31"), segments)


def quotes(chosen, topic):
    return [item["text"][slice(*item["quote"])] for item in chosen if item["topic"] == topic and item["quote"]]


def test_the_cause_of_a_change_is_quoted_without_the_reference_beside_it():
    assert quotes(choose((report(), {})), "results")[0] == CAUSE


def test_a_list_is_quoted_with_its_lead_in():
    assert quotes(choose((report(), {})), "competition")[0] == "\n".join(RIVALS)


def test_a_long_list_is_quoted_as_far_as_a_whole_item():
    text = "We sell widely. Our markets are:" + "\n•a market that takes many words to describe in full;" * 20
    quoted = [text[start:end] for start, end in quotable_spans(text)]
    assert quoted[0] == "We sell widely."
    assert quoted[1].startswith("Our markets are:\n•")
    assert quoted[1].endswith("in full;")
    assert len(quoted[1]) < 500


def test_a_repeat_and_a_comparison_of_earlier_years_are_left_out():
    history = "Sales decreased $9 million, or 3%, in 2023 compared to 2022, primarily due to lower volume."
    chosen = quotes(choose((report([CAUSE, history, CAUSE]), {})), "results")
    assert chosen.count(CAUSE) == 1
    assert history not in chosen


def test_an_analyst_does_not_speak_for_the_company():
    chosen = choose(call(CAUSE, "2026-02-10"))
    assert {passage["speaker"] for passage in chosen} == {"Ada Byrne"}


def test_a_change_is_quoted_with_the_sentence_that_goes_on_to_its_cause():
    pair = "Marine sales increased 20% in 2025, driven by volume. The increase reflects Kestrel orders from ferries."
    assert quotes(choose((report([f"{pair} {REFERENCE}"]), {})), "results")[0] == pair


def test_the_results_of_the_part_that_moved_revenue_most_are_worth_more():
    causes = [f"{name} r{CAUSE[1:]}".replace("Kestrel sensors", goods) for name, goods in PARTS.items()]

    def best(*moves):
        parts = [
            {"name": name, "axis": "segment", "revenue": 100 + move, "prior_revenue": 100}
            for name, move in zip(PARTS, moves, strict=True)
        ]
        chosen = [item for item in choose((report(causes), {}), segments=parts) if item["topic"] == "results"]
        return max(chosen, key=lambda item: item["quote_score"] if item["quote"] else -9)["text"]

    assert best(50, 1).startswith("Marine") and best(1, -50).startswith("Mining")


def test_a_remark_on_results_is_not_put_forward_as_a_risk_or_as_the_business():
    scores = {passage["topic"]: passage["score"] for passage in choose(call(CAUSE, "2026-02-10"))}
    assert scores["results"] > 0
    assert max(scores.get("risk", -9), scores.get("business", -9)) < -3


def test_an_older_call_is_heard_but_not_on_results_or_the_outlook():
    older = call("Revenue grew 30%, driven by demand. We expect growth of 25% next quarter.", "2025-11-04")
    chosen = choose(older, call(CAUSE, "2026-02-10"))
    topics = {passage["topic"] for passage in chosen if passage["document"] == "d0"}
    assert topics
    assert not topics & {"results", "outlook", "capital"}
    assert quotes(chosen, "results")[0] == CAUSE


def test_a_proxy_statement_does_not_speak_to_results():
    chosen = choose((report(), {"role": "proxy_statement", "filed": "2025-05-13"}))
    assert quotes(chosen, "competition")
    assert not quotes(chosen, "results")


def test_key_words_are_those_that_the_company_repeats_and_others_seldom_use():
    others = ["Kestrel shipments began in May, and revenue followed.", "The Kestrel plant is leased for its revenue."]
    others += ["Kestrel is sold through dealers, for revenue.", "We patented Kestrel, whose revenue is growing."]
    chosen = choose((report([CAUSE, *others]), {}))
    best = next(passage for passage in chosen if CAUSE in passage["text"] and passage["quote"])
    assert "kestrel" in best["key_words"]
    assert not {"revenue", "demand"} & set(best["key_words"])


def test_a_heading_straight_over_a_list_ends_with_it():
    parsed = document("# Full Year 2025", "•Sales rose 12%.", "•Costs fell 2%.", "Sales rose 24% in the quarter.")
    assert [passage["headings"] for passage in passages_of(parsed, "d")] == [["Full Year 2025"], []]


def test_a_common_heading_that_opens_some_pages_is_no_running_header():
    def page(first, second):
        return bold(first) + prose("Sales") + bold(second) + prose("Costs") + bold(first) + prose("Tax")

    pages = [page("Q1 2026 vs. Q4 2025", "Q1 2026 vs. Q1 2025")] * 4
    passages = passages_of(parse(paged(*pages)), "d")
    assert all(item["headings"][-1:] == ["Q1 2026 vs. Q4 2025"] for item in passages if "Sales is" in item["text"])
    assert not any("Quillwhistle" in passage["text"] for passage in passages)


def test_a_month_after_a_dash_ends_no_sentence():
    dateline = "FERNLEY, Nev.—Feb. 25, 2026—Quillwhistle reported record sales."
    assert sentences(dateline) == [dateline]


def test_a_report_that_opens_with_no_date_takes_the_period_of_its_notes():
    notes = ["Debt was $4 million at March 31, 2025, and $5 million at December 31, 2024."] * 3
    opening = ["First quarter results", *["Trade went on as before, in all of our markets. " * 40] * 9]
    assert dates_of(document(*opening, *notes).blocks, "results.pdf", TODAY)[:2] == ("", "2025-03-31")
    assert dates_of(document(*opening, notes[0]).blocks, "results.pdf", TODAY) == ("", "", "")


@pytest.mark.parametrize(("year", "is_plan"), [(2026, True), (2025, False)])
def test_an_outlook_is_a_plan_if_its_period_is_ahead(year, is_plan):
    remark = f"For the full year {year}, we expect revenue growth of 8% as our Kestrel plant opens."
    [outlook] = [item for item in choose(call(remark, "2026-02-20")) if item["topic"] == "outlook" and item["quote"]]
    assert outlook.get("is_plan", False) == is_plan


def test_a_spoken_measure_is_worth_less_where_nothing_says_whose_it_is():
    def worth(remark):
        return next(item["quote_score"] for item in choose(call(remark, "2026-02-10")) if item["topic"] == "results")

    assert worth(CAUSE) < worth(f"Marine r{CAUSE[1:]}") - 2


def test_a_result_of_a_fiscal_year_that_is_named_for_this_one_is_no_plan():
    remark = "We generated free cash flow of $35 million in Q4 and $97 million in the full year 2026."
    chosen = choose(call(remark, "2026-02-20"))
    assert chosen and not any(item.get("is_plan") for item in chosen)


@pytest.mark.parametrize(
    ("when", "day", "is_event"),
    [
        ("in the second half of 2026", "2026-02-10", True),
        ("in the second half of 2025", "2026-02-10", False),
        ("next quarter", "2026-02-10", True),
        ("soon", "2026-02-10", False),
    ],
)
def test_an_event_is_dated_ahead(when, day, is_event):
    remark = f"Subject to regulatory approval, we expect the Tolland acquisition to close {when}."
    assert bool(quotes(choose(call(remark, day)), "events")) == is_event


@pytest.mark.parametrize("unclear", [f"That r{CAUSE[1:]}", f"Our [indiscernible] r{CAUSE[1:]}"])
def test_a_sentence_that_leans_on_another_or_was_misheard_is_worth_less(unclear):
    def worth(remark):
        return next(item["quote_score"] for item in choose(call(remark, "2026-02-10")) if item["topic"] == "results")

    assert worth(unclear) < worth(f"Our r{CAUSE[1:]}") - 2


def test_an_outlook_for_the_tax_rate_alone_is_worth_less():
    def worth(measure):
        chosen = choose(call(f"For the full year 2026, we expect our {measure} to be between 17% and 19%.", TODAY))
        return next(item["quote_score"] for item in chosen if item["topic"] == "outlook")

    assert worth("tax rate") < worth("operating margin") - 4


def worth_of(text, topic, heading, item):
    """As a quotation, in a report that has it under this heading of this Item."""
    whole = report()
    title = next(
        bold(title)
        for title in ("Item 1. Business", "Item 1A. Risk Factors", "Item 8. Financial Statements")
        if item in title
    )
    chosen = choose((whole.replace(title, title + bold(heading) + plain(text) + bold("Other things")), {}))
    own = [entry for entry in chosen if entry["topic"] == topic and entry["quote"] and text in entry["text"]]
    return [(entry["quote_score"], entry["text"][slice(*entry["quote"])]) for entry in own] or [(-9, "")]


def test_a_sentence_is_worth_more_in_the_part_of_a_report_that_is_for_its_topic():
    risk = "Tariffs on goods from China could raise our costs, and a significant portion of our sensors is made there."
    assert worth_of(risk, "risk", "Trade", "1A")[0][0] > worth_of(risk, "risk", "Trade", "8")[0][0] + 1.5
    rivals = "We compete with Harrow Instruments, Tolland Devices and other makers of pressure sensors."
    under, elsewhere = (worth_of(rivals, "competition", heading, "1.")[0][0] for heading in ("Competition", "Sensors"))
    assert under > elsewhere + 3


def test_a_sentence_that_is_a_long_list_is_quoted_as_far_as_a_whole_item():
    rivals = "Our competitors include: " + "; ".join(
        f"({n}) makers of goods of kind {n} for many uses" for n in range(12)
    )
    [(_, quoted)] = worth_of(f"{rivals}.", "competition", "Competition", "1.")
    assert rivals.startswith(quoted) and quoted.endswith("uses;") and 40 < len(quoted.split()) <= 56


def test_a_cause_counts_for_less_where_its_amount_is_slight_beside_revenue():
    def worth(revenue):
        parts = [{"name": "Marine", "axis": "segment", "revenue": revenue, "prior_revenue": None}]
        return next(
            item["quote_score"] for item in choose((report(), {}), segments=parts) if item["topic"] == "results"
        )

    assert worth(50e9) < worth(500e6) - 3


def test_what_hurts_the_business_is_heard_as_a_headwind_and_an_introduction_is_not_quoted():
    pressure = "Tariffs and weak demand in China will be a headwind to margins, and volumes remain under pressure."
    welcome = (
        "With me today are Ada Byrne, President and Chief Executive Officer, and Tom Lee, Chief Financial Officer."
    )
    chosen = [item for item in choose(call(f"{welcome} {pressure}", "2026-02-10")) if item["quote_score"] > 0]
    assert quotes(chosen, "headwinds") == [pressure] and not quotes(chosen, "officers")


def test_a_years_causes_give_way_once_a_later_quarter_is_out():
    def worth(day_of_call):
        files = (report(), {"filed": "2026-01-02", "period": "2025-12-01"}), call("Thank you all.", day_of_call)
        return next(item["quote_score"] for item in choose(*files) if item["topic"] == "results" and item["quote"])

    assert worth("2026-02-25") < worth("2026-01-05") - 0.5
