from itertools import count

import pytest

from research_agent.writing.quotes import choose_quotes, lead_of, quote_of

REPORT = {"id": "report", "role": "annual_report"}
SENSORS = "Kestrel sensors measure pressure inside engines."
PUMPS = "Heron pumps move coolant through batteries."
VALVES = "Egret valves close whenever pipelines leak."
_numbers = count()


def passage(text, topic="results", **details):
    usual = {"id": f"p{next(_numbers)}", "document": "report", "page": None, "headings": [], "key_words": []}
    return usual | {"text": text, "topic": topic, "score": 1, "quote": [0, len(text)], "quote_score": 1} | details


def chosen(*passages, documents=(REPORT,), said="", room=500):
    return [item["text"] for item in choose_quotes(list(passages), documents, said, room)]


def test_the_best_that_fit_are_quoted_best_first():
    passages = passage(SENSORS, quote_score=1), passage(PUMPS, quote_score=0), passage(VALVES, quote_score=2)
    assert chosen(*passages, room=14) == [VALVES, SENSORS]


def test_a_quotation_that_adds_a_subject_beats_one_that_repeats_the_memo():
    passages = passage(SENSORS, quote_score=1.3, key_words=["kestrel"]), passage(PUMPS, key_words=["heron"])
    assert chosen(*passages, room=7) == [SENSORS]
    assert chosen(*passages, room=7, said="It sells Kestrel.") == [PUMPS]


@pytest.mark.parametrize("fault", [{"quote_score": -4}, {"is_small_print": True}, {"quote": []}])
def test_room_is_left_empty_rather_than_filled_badly(fault):
    assert chosen(passage(SENSORS), passage(PUMPS, **fault)) == [SENSORS]


def test_nearly_the_same_words_are_quoted_once():
    assert chosen(passage(SENSORS), passage(f"Our {SENSORS}", "customers", score=0)) == [SENSORS]


def test_each_users_file_is_heard_but_not_each_exhibit_of_a_release():
    roles = {"call": "users_file", "release": "earnings_release", "exhibit": "earnings_release"}
    passages = [
        passage(SENSORS, document="call", quote_score=-4),
        passage(PUMPS, document="release", quote_score=-3),
        passage(VALVES, document="exhibit", quote_score=-4),
    ]
    assert chosen(*passages, documents=[{"id": name, "role": role} for name, role in roles.items()]) == [PUMPS, SENSORS]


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


def test_a_file_is_not_heard_in_the_conclusion_on_a_weak_sentence():
    weak = passage(SENSORS, "events", quote_score=-3), passage(PUMPS, quote_score=-4)
    assert chosen(*weak, documents=[{"id": "report", "role": "users_file"}]) == [PUMPS]


def test_a_risk_is_led_by_the_heading_that_states_it():
    stated = "We depend on one foundry for all of our sensors"
    assert lead_of(passage(PUMPS, "risk", part="risk_factors", headings=[stated])) == stated
    assert lead_of(passage(PUMPS, "risk", headings=[stated])) == ""


def test_a_heading_in_capitals_takes_the_spelling_of_names_from_the_text():
    text = "At the end of the year, QuillWhistle (QWS) had about nine sites, and QWS is growing."
    assert lead_of(passage(text, headings=["OUR HISTORY AT QUILLWHISTLE (QWS)"])) == "Our history at QuillWhistle (QWS)"


def test_a_heading_in_capitals_is_not_shouted_but_an_abbreviation_stays():
    assert [lead_of(passage(PUMPS, headings=[text])) for text in ("OUR MARKETS", "EMEA")] == ["Our markets", "EMEA"]


def test_each_topic_has_its_first_turn_before_another_has_its_second():
    second = [passage(text, "business", quote_score=3) for text in (SENSORS, VALVES)]
    assert chosen(*second, passage(PUMPS, "results"), room=14) == [SENSORS, PUMPS]


def test_a_file_that_is_heard_takes_its_topics_turn_and_spare_room_goes_only_to_the_best():
    heard = [{"id": "call", "role": "users_file"}]
    passages = passage(SENSORS, "capital", document="call"), passage(PUMPS, "capital")
    assert chosen(*passages, documents=heard) == [SENSORS]
    assert chosen(*passages, passage(VALVES, "capital", quote_score=2.5), documents=heard) == [SENSORS, VALVES]


def test_a_sentence_that_repeats_the_description_gives_way():
    passages = [passage(SENSORS, "business", quote_score=3), passage(PUMPS, "business")]
    assert [item["text"] for item in choose_quotes(passages, [REPORT], "", 7)] == [SENSORS]
    assert [item["text"] for item in choose_quotes(passages, [REPORT], "", 7, f"Acme's {SENSORS}")] == [PUMPS]


def test_a_topic_on_which_the_ranker_errs_needs_a_higher_score():
    assert (chosen(passage(VALVES, "legal")), chosen(passage(VALVES, "risk"))) == ([], [VALVES])
