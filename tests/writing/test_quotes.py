from itertools import count

import pytest

from research_agent.writing.quotes import choose_quotes, lead_of, quote_of

REPORT = {"id": "report", "role": "annual_report"}
SENSORS = "Kestrel sensors measure pressure inside engines."
PUMPS = "Heron pumps move coolant through batteries."
VALVES = "Egret valves close whenever pipelines leak."
_numbers = count()


def passage(text, topic="business", **details):
    usual = {"id": f"p{next(_numbers)}", "document": "report", "page": None, "headings": [], "key_words": []}
    return usual | {"text": text, "topic": topic, "score": 1, "quote": [0, len(text)], "quote_score": 1} | details


def chosen(*passages, documents=(REPORT,), said="", room=500):
    return [item["text"] for item in choose_quotes(list(passages), documents, said, room)]


def test_the_best_that_fit_are_quoted_in_their_order():
    passages = passage(SENSORS, score=0), passage(PUMPS, score=-1), passage(VALVES, score=2)
    assert chosen(*passages, room=14) == [SENSORS, VALVES]


def test_a_quotation_that_adds_a_subject_beats_one_that_repeats_the_memo():
    passages = passage(SENSORS, score=2, key_words=["kestrel"]), passage(PUMPS, key_words=["heron"])
    assert chosen(*passages, room=7) == [SENSORS]
    assert chosen(*passages, room=7, said="It sells Kestrel.") == [PUMPS]


@pytest.mark.parametrize("fault", [{"score": -4}, {"quote_score": -4}, {"is_small_print": True}, {"quote": []}])
def test_room_is_left_empty_rather_than_filled_badly(fault):
    assert chosen(passage(SENSORS), passage(PUMPS, **fault)) == [SENSORS]


def test_nearly_the_same_words_are_quoted_once():
    assert chosen(passage(SENSORS), passage(f"Our {SENSORS}", "customers", score=0)) == [SENSORS]


def test_each_users_file_is_heard_but_not_each_exhibit_of_a_release():
    roles = {"call": "users_file", "release": "earnings_release", "exhibit": "earnings_release"}
    passages = [
        passage(SENSORS, document="call", score=-4),
        passage(PUMPS, document="release", score=-3),
        passage(VALVES, document="exhibit", score=-4),
    ]
    assert chosen(*passages, documents=[{"id": name, "role": role} for name, role in roles.items()]) == [
        SENSORS,
        PUMPS,
    ]


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        (f"“{SENSORS[:-1]},” said Ada Byrne, its chief.", SENSORS[:-1]),
        (f"“{SENSORS}", SENSORS),
        (f'{SENSORS}"', SENSORS),
        ("We call the plan “Fresh Start.”", "We call the plan ‘Fresh Start.’"),
        ("We use radar (“RF”) widely.", "We use radar (“RF”) widely."),
        ("Rivals include:\n•Harrow;", "Rivals include: •Harrow; …"),
    ],
)
def test_a_quotation_has_no_marks_of_its_own_at_its_ends(text, quoted):
    assert quote_of(passage(text)) == quoted


@pytest.mark.parametrize(
    ("topic", "headings", "lead"),
    [
        ("business", ["Overview", "Our products:"], "Our products"),
        ("results", ["North America", "Revenue"], "North America: Revenue"),
        ("results", ["For the transition period from one day to another", "Overview"], "Overview"),
        ("capital", ["PART II", "Liquidity"], "Liquidity"),
        ("risk", ["ITEM 1A. RISK FACTORS"], ""),
        ("risk", ["TABLE 51"], ""),
        ("legal", ["Note 8: Contingencies (1)"], "Contingencies"),
        ("risk", ["23.5 Metal prices"], "Metal prices"),
        ("business", ["Kestrel Sensors"], ""),
        ("outlook", [], ""),
    ],
)
def test_a_lead_is_its_own_heading_where_that_adds_something(topic, headings, lead):
    assert lead_of(passage(SENSORS, topic, headings=headings)) == lead


STATED = "We depend on one foundry for all of our sensors"


@pytest.mark.parametrize(("worth", "shown"), [(0, (STATED, PUMPS)), (-3, ("", STATED))])
def test_a_risk_factor_is_its_heading_unless_a_sentence_adds_to_it(worth, shown):
    risk = passage(PUMPS, "risk", part="risk_factors", headings=[STATED], quote_score=worth)
    [quoted] = choose_quotes([risk], [REPORT], "", 500)
    assert (lead_of(quoted), quote_of(quoted)) == shown


def test_risks_come_from_the_risk_factors_where_a_report_has_them():
    elsewhere = passage(SENSORS, "risk")
    assert chosen(elsewhere) == [SENSORS]
    assert chosen(elsewhere, passage(PUMPS, "risk", part="risk_factors")) == [PUMPS]


def test_a_heading_in_capitals_is_not_shouted_but_an_abbreviation_stays():
    assert [lead_of(passage(PUMPS, headings=[text])) for text in ("OUR MARKETS", "EMEA")] == ["Our markets", "EMEA"]


def test_risks_leave_room_for_why_the_results_moved():
    risks = [passage(text, "risk", score=3) for text in (SENSORS, VALVES)]
    assert PUMPS in chosen(*risks, passage(PUMPS, "results"), room=14)
