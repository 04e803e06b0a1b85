import pytest

from research_agent.documents.index import Index
from research_agent.documents.ranker import BIAS, SCALE, USUAL, Ranker, fitted_ranker, quotation_column
from research_agent.domain.topic import TOPICS, Topic


def test_a_score_is_the_bias_and_the_known_weights_times_their_values():
    ranker = Ranker(["risk", "legal"], {BIAS: [-SCALE, 0], "tariffs": [4 * SCALE, 0], "=table": [0, -2 * SCALE]})
    scores = ranker.scores([[({"tariffs", "unheard"}, 0.5), ([], 1)], [(set(), 0.5), (["=table"], 0.25)]])
    assert scores["risk"].tolist() == [1, -1]
    assert scores["legal"].tolist() == [0, -0.5]


def test_a_topic_with_no_weights_is_ranked_by_its_query():
    texts = ["The board met four times.", "Our patents on sensors expire in 2031."]
    index = Index([{"id": text, "document": "d", "page": None, "headings": [], "text": text} for text in texts])
    patents = Topic("patents", "business", rounds=(1,), passages=4, query="patents expire")
    board, sensors = fitted_ranker().for_topic(patents, {}, index)
    assert sensors == 0 > board


def test_the_shipped_weights_have_two_columns_for_each_topic():
    labelled = {name: topic for name, topic in TOPICS.items() if topic.rounds}
    assert set(fitted_ranker().scores([[(set(), 1)]])) == {*labelled, *map(quotation_column, labelled.values()), USUAL}


def test_the_usual_share_of_a_word_falls_with_its_rarity():
    share = fitted_ranker().usual_share
    assert share("the") == pytest.approx(0.85, abs=0.15)
    assert share("the") > share("revenue") > share("antitrust") > share("quillwhistle") == 0
