"""The internals of yfinance and ddgs that sources/ relies on, and the guard that keeps both off the network."""

import inspect
import json
from concurrent.futures import ThreadPoolExecutor
from pkgutil import resolve_name
from unittest.mock import Mock

import curl_cffi
import pytest
from ddgs.engines.duckduckgo import Duckduckgo
from ddgs.engines.duckduckgo_news import DuckduckgoNews
from ddgs.http_client import HttpClient
from yfinance.data import YfData

from research_agent.recording.gate import Gate
from research_agent.recording.wire import Reply, Request
from research_agent.sources.yahoo.client import YahooClient, news_feed
from tests.conftest import RealRequest
from tests.fixtures.market import COOKIE, CRUMB

QUOTE = Request("GET", "https://query2.finance.yahoo.com/v7/finance/quote?symbols=QUILL")
NOWHERE = "https://nowhere.invalid/"


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("yfinance.data:YfData.__init__", {"session"}),
        ("yfinance.data:YfData.get", {"url", "timeout"}),
        ("yfinance.data:YfData.post", {"url", "body", "headers", "timeout"}),
        ("yfinance.data:YfData._load_cookie_curlCffi", {"self"}),
        ("yfinance.data:YfData._save_cookie_curlCffi", {"self"}),
        ("yfinance.base:TickerBase.get_news", {"count"}),
        ("ddgs.http_client:HttpClient.__init__", {"timeout"}),
        ("ddgs.base:BaseSearchEngine.search", {"query"}),
    ],
)
def test_the_function_is_still_there(name, parameters):
    assert inspect.signature(resolve_name(name)).parameters.keys() >= parameters


def test_yfdata_reuses_a_cookie_that_it_is_told_it_has(market):
    client = YahooClient(market.url, Gate(1, 0), 10)
    assert [client.send(QUOTE).status_code for _ in range(2)] == [200, 200]
    assert market.requests[-1].query["crumb"] == CRUMB and COOKIE in market.requests[-1].headers["cookie"]
    assert [request.host for request in market.requests].count("fc.yahoo.com") == 1


def test_requests_from_one_thread_after_another_share_a_connection(market, monkeypatch):
    monkeypatch.setattr(market._listener, "process_request", accept := Mock(wraps=market._listener.process_request))
    client = YahooClient(market.url, Gate(1, 0), 10)
    for _ in range(4):
        with ThreadPoolExecutor() as pool:
            assert pool.submit(client.send, QUOTE).result().status_code == 200
    assert accept.call_count == 1


def test_yfdata_still_impersonates_a_browser(market):
    YahooClient(market.url, Gate(1, 0), 10).send(QUOTE)
    assert "Chrome" in market.requests[-1].headers["user-agent"]


def test_yfdatas_singleton_and_disk_cache_are_left_alone(market, monkeypatch):
    monkeypatch.setattr("yfinance.cache.get_cookie_cache", disk := Mock())
    client = YahooClient(market.url, Gate(1, 0), 10)
    client.send(QUOTE)
    assert not disk.called and client._data not in type(YfData)._instances.values()


def test_get_news_needs_only_ticker_news_and_data_post():
    asset = {"__typename": "Story", "id": "1", "title": "A title", "contentAttributes": {}}
    page = {"data": {"lightyearList": {"main": {"edges": [{"node": {"asset": asset}}]}}}}
    send = Mock(return_value=Reply(200, json.dumps(page).encode()))
    assert [article["content"]["title"] for article in news_feed("QUILL", 5, send)] == ["A title"]
    assert b"QUILL" in send.call_args.args[0].body


@pytest.mark.parametrize("engine", [Duckduckgo, DuckduckgoNews])
def test_a_ddgs_engine_sends_everything_through_http_client_request(engine):
    searcher = engine()
    assert isinstance(searcher.http_client, HttpClient)
    searcher.http_client = Mock(spec=["request"])
    searcher.http_client.request.return_value = Reply(200, b'{"results": [], "page": "vqd=4-1&"}')
    assert not searcher.search("words")
    calls = searcher.http_client.request.call_args_list
    assert calls and all(len(call.args) == 2 and call.kwargs.keys() <= {"params", "data"} for call in calls)


def test_the_guard_refuses_to_give_curl_an_outside_address(guard):
    with pytest.raises(RealRequest):
        curl_cffi.Curl().setopt(curl_cffi.CurlOpt.URL, NOWHERE.encode())  # only perform() would connect
    assert guard.refused.pop() == "nowhere.invalid"


def test_the_guard_stands_between_ddgs_and_primp(guard):
    client = HttpClient()
    assert hasattr(client.client, "native")
    client.client.native = native = Mock()
    with pytest.raises(RealRequest):
        client.request("GET", NOWHERE)
    assert guard.refused.pop() == "nowhere.invalid" and not native.request.called


def test_yfinances_requests_pass_the_guard(market, guard, monkeypatch):
    monkeypatch.setattr(guard, "check", check := Mock(wraps=guard.check))
    YahooClient(market.url, Gate(1, 0), 10).send(QUOTE)
    assert check.call_count == len(market.requests) > 0
