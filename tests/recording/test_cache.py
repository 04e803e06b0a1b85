import json

import pytest

from research_agent.recording.cache import HOUR, Cache, CachePolicy
from research_agent.recording.recorder import Recorder
from research_agent.recording.wire import Reply, Request


@pytest.mark.parametrize(
    ("changed", "is_sent"),
    [
        (Request("POST", "https://query2.finance.yahoo.com/a?type=x,y&modules=m&period1=1&period2=2", b"b"), True),
        (Request("POST", "https://query2.finance.yahoo.com/a?type=x&modules=m,n&period1=1&period2=2", b"b"), True),
        (Request("POST", "https://query2.finance.yahoo.com/a?type=x&modules=m&period1=0&period2=2", b"b"), True),
        (Request("POST", "https://query2.finance.yahoo.com/a?type=x&modules=m&period1=1&period2=2", b"c"), True),
        (Request("POST", "https://query2.finance.yahoo.com/a?type=x&modules=m&period1=1&period2=3", b"b"), False),
    ],
)
def test_a_cache_entry_serves_only_the_request_that_made_it(store, changed, is_sent):
    def ask(run_id, request, answer):
        recorder = Recorder(store.cassette_store(run_id), cache=Cache(store.cache_store()))
        with recorder.call("name", CachePolicy("key", HOUR)) as call:
            return call.send(request, lambda _: Reply(200, json.dumps({"is": answer}).encode())).json()["is"]

    first = Request("POST", "https://query2.finance.yahoo.com/a?type=x&modules=m&period1=1&period2=2", b"b")
    ask("first", first, "old")
    assert ask("second", changed, "new") == ask("third", changed, "newer") == ("new" if is_sent else "old")


def test_a_cached_reply_of_one_model_server_does_not_answer_for_another(store):
    for host in ("first", "second"):
        recorder = Recorder(store.cassette_store(host), cache=Cache(store.cache_store()))
        with recorder.call("model-draft", CachePolicy("key", HOUR), to_model=True) as call:
            call.send(Request("POST", f"http://{host}/chat/completions", b"prompt"), lambda _: Reply(200, b'{"a": 1}'))
        assert call.went_live
