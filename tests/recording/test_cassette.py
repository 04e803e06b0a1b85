from research_agent.recording.cassette import Cassette
from research_agent.recording.wire import Reply, Request


def test_a_search_that_was_recorded_as_a_post_answers_the_same_search_as_a_get():
    address, cassette = "https://html.duckduckgo.com/html/", Cassette()
    cassette.add(Request("POST", address, b"q=quill+revenue&b=&l=us-en"), Reply(200, b"results"))
    stored = Cassette.parse("search", cassette.dump())
    assert stored.play(Request("GET", f"{address}?q=ferry+revenue&b=&l=us-en")) is None
    assert stored.play(Request("GET", f"{address}?q=quill+revenue&b=&l=us-en")).content == b"results"
