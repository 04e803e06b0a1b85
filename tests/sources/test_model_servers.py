"""Servers that differ from OpenAI's, or fail: each memo must also replay byte for byte."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from research_agent.domain.options import ModelChoice, Options
from research_agent.recording import wire
from research_agent.settings import load_settings
from research_agent.sources.llm.reply import billed_tokens, failure, parsed
from research_agent.writing.messages import estimate_tokens
from tests.fixtures.model import NAME, error, keys_asked, mending, prompt_of, step_of
from tests.fixtures.runs import CALLS, contents
from tests.fixtures.server import Reply
from tests.writing.test_model_writer import GOOD, LIE, MENDED, READERS, TRUE, assert_fell_back, text_of

EMPTY_ACCOUNT = error(429, "You exceeded your current quota.", "insufficient_quota")


@pytest.fixture
def replayed(cli, market, model, monkeypatch, tmp_path):
    """The memo, once its replay without the server's address has given the same bytes."""

    def run(*args):
        live = cli("memo", "QUILL", "--format", "json", "--record", tmp_path / "kept", *args)
        asked = len(model.requests)
        monkeypatch.delenv("OPENAI_BASE_URL")
        again = cli("memo", "QUILL", "--format", "json", "--replay", tmp_path / "kept")
        assert (live.status, again.stdout, len(model.requests)) == (0, live.stdout, asked), again.stderr
        return live.json

    return run


def form(body):
    return body.get("response_format", {}).get("type", "text")


def forms(model):
    return Counter(form(request.body) for request in model.requests)


def has_shape(body):
    return "JSON Schema" in prompt_of(body)


class Note(BaseModel):
    text: str


WRAPPINGS = [
    "@",
    "```json\n@\n```",
    "```\n@```",
    "Here it is:\n@\nAnything else?",
    '<think>Perhaps {"text": "a first try"}</think>\n@',
    'Perhaps ```{"text": "a first try"}```</think>```JSON\n@\n```\nI left out {this}.',
]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(st.sampled_from('{}"\\`\n aé'), max_size=12), st.sampled_from(WRAPPINGS[:-1]))
def test_wrapped_json_is_read_whatever_it_says(text, wrapping):
    assert parsed(wrapping.replace("@", json.dumps({"text": text})), Note) == Note(text=text)


@pytest.mark.parametrize("content", ['<think>{"text": "a"}', '<think>{"text": "a"}</think>No.', '{"text": 1}', "}{"])
def test_thoughts_and_other_shapes_are_no_answer(content):
    assert parsed(content, Note) is None


def test_a_wrapped_reply_takes_no_further_call(model, replayed):
    model.draft = lambda body: WRAPPINGS[-1].replace("@", json.dumps({key: [] for key in keys_asked(body)} | GOOD))
    assert TRUE["text"] in text_of(replayed()) and len(model.requests) == CALLS


@pytest.mark.parametrize(
    ("refusal", "refused", "taken"),
    [
        (error(400, "This response_format type is unavailable now"), {"json_schema"}, "json_object"),
        (error(422), {"json_schema"}, "json_object"),
        (error(500, "response_format: bad value"), {"json_schema", "json_object"}, "text"),
    ],
)
def test_a_refused_schema_is_no_call_and_only_the_first_wave_sends_it(model, replayed, refusal, refused, taken):
    model.draft, model.repair = GOOD | {"case_for": [LIE]}, mending({LIE["text"]: MENDED})
    model.instead = lambda body: refusal if form(body) in refused else None
    memo = replayed()
    assert forms(model) == dict.fromkeys(refused, READERS) | {taken: CALLS + 2}
    assert MENDED["text"] in text_of(memo) and memo["usage"]["model_calls"] == CALLS + 2
    for body in (request.body for request in model.requests if form(request.body) == taken):
        assert has_shape(body) and sum(estimate_tokens(message["content"]) for message in body["messages"]) < 3500


@pytest.mark.parametrize("ignoring", ["It is a fine company.", '{"memo": "fine"}'])
def test_an_ignored_schema_goes_into_the_prompt_and_each_call_is_counted(model, replayed, ignoring):
    model.draft, model.repair = GOOD | {"case_for": [LIE]}, mending({LIE["text"]: MENDED})
    model.instead = lambda body: None if has_shape(body) else ignoring
    memo = replayed()
    assert forms(model) == {"json_schema": READERS, "json_object": CALLS + 2}
    assert MENDED["text"] in text_of(memo) and memo["usage"]["model_calls"] == len(model.requests)


def test_the_plain_call_is_under_the_cost_cap(model, replayed):
    model.draft = "words " * 1300
    assert_fell_back(replayed("--model", "gpt-5.4-mini"), "cost cap")
    assert len(model.requests) == READERS


@pytest.mark.parametrize(
    ("name", "refused", "message", "limit"),
    [
        ("my-deployment", "max_tokens", "Use 'max_completion_tokens' instead.", "max_completion_tokens"),
        ("gpt-6-luna", "max_completion_tokens", "Unrecognized argument: max_completion_tokens", "max_tokens"),
        ("gpt-6-luna", "reasoning_effort", "Unrecognized argument: reasoning_effort", "max_completion_tokens"),
    ],
)
def test_a_refused_parameter_is_replaced_or_left_out(model, replayed, name, refused, message, limit):
    model.draft, model.instead = GOOD, lambda body: error(400, message) if refused in body else None
    memo = replayed("--model", name)
    assert (memo["writer"]["name"], memo["usage"]["model_calls"]) == (name, CALLS)
    assert forms(model) == {"json_schema": READERS + CALLS} and model.requests[-1].body[limit] == 6000


def test_the_default_model_is_asked_for_low_effort(model, replayed):
    model.draft = GOOD
    replayed("--model", "gpt-6-luna")
    body = model.requests[0].body
    assert (body["reasoning_effort"], body["max_completion_tokens"], "max_tokens" in body) == ("low", 6000, False)


@pytest.mark.parametrize(
    ("name", "limit_name", "effort"),
    [
        ("openai/gpt-5.6-luna", "max_completion_tokens", "low"),
        ("o3-mini", "max_completion_tokens", "low"),
        ("gpt-5-pro", "max_completion_tokens", None),
        ("gpt-5.4-mini", "max_completion_tokens", None),
        ("gpt-4o", "max_tokens", None),
        ("gpt-oss:20b", "max_tokens", None),
        ("qwen3:8b", "max_tokens", None),
    ],
)
def test_the_first_request_follows_from_the_name(name, limit_name, effort):
    choice = ModelChoice.priced(name, load_settings(max_tokens=500))
    assert (choice.limit_name, choice.reasoning_effort, choice.max_tokens) == (limit_name, effort, 500)


@pytest.mark.parametrize(
    ("name", "key", "setting", "budget"),
    [
        ("gpt-6-luna", "sk-a", None, 60_000),
        ("gpt-6-luna", None, None, 3500),
        ("gpt-oss:20b", "ollama", None, 3500),
        ("my-deployment", "sk-a", None, 3500),
        ("my-deployment", "sk-a", 9000, 9000),
        ("claude-sonnet-4-5", "sk-a", None, 60_000),
    ],
)
def test_the_prompt_budget_follows_the_model(name, key, setting, budget):
    choice = ModelChoice.priced(name, load_settings(OPENAI_API_KEY=key, prompt_tokens=setting))
    assert choice.prompt_tokens == budget


def test_a_stored_choice_keeps_the_request_that_it_was_paid_for():
    stored = {"name": "gpt-6-luna", "max_tokens": 2000, "input_price": 1e-7, "output_price": 5e-7}
    choice = Options.model_validate({"model": stored}).model
    assert (choice.limit_name, choice.reasoning_effort) == ("max_completion_tokens", None)


@pytest.mark.parametrize(
    ("usage", "tokens"),
    [
        ({"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 920}, (100, 820)),
        ({"prompt_tokens": 100, "completion_tokens": 0, "total_tokens": 900}, (100, 800)),
        ({"prompt_tokens": 100, "completion_tokens": 20}, (100, 20)),
    ],
)
def test_tokens_that_show_only_in_the_total_are_counted(usage, tokens):
    assert billed_tokens(wire.Reply(200, json.dumps({"usage": usage}).encode()), 7) == tokens


@pytest.mark.parametrize(
    "body",
    [{"error": {"message": "No\nmodel."}}, [{"error": {"message": "No model"}}], {"error": "No model"}, "No model\n"],
    ids=str,
)
def test_the_servers_message_is_found(body):
    content = body if isinstance(body, str) else json.dumps(body)
    assert failure(wire.Reply(404, content.encode())) == "answered HTTP 404: “No model”"


def test_the_servers_message_is_shown_without_secrets_or_escapes(model, replayed, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", "k3y/42")
    monkeypatch.setenv("OPENAI_BASE_URL", f"{model.url}?code=a%2Fb-secret")
    said = json.dumps({"error": {"message": "Bad key k3y/42 (sk-ab***yz)\x1b for a%2Fb-secret"}})
    model.draft = Reply(said.replace("/", "\\/"), 401)
    assert_fell_back(replayed(), "refused the key (HTTP 401): “Bad key [removed] ([removed]) for [removed]”")
    assert not any(b"k3y" in file or b"b-secret" in file for file in contents(tmp_path / "kept").values())


def test_an_empty_account_is_named_and_only_the_first_wave_asks(model, replayed):
    model.draft = EMPTY_ACCOUNT
    memo = replayed()
    assert_fell_back(memo, "no credit left (insufficient_quota): “You exceeded your current quota”")
    assert (len(model.requests), memo["usage"]["model_calls"]) == (READERS, 0)


@pytest.mark.parametrize(("step", "requests"), [("risks", READERS), ("thesis", READERS + 1)])
def test_an_account_that_runs_dry_gets_no_further_call(model, replayed, step, requests):
    model.draft = {"results": [TRUE]}
    model.instead = lambda body: EMPTY_ACCOUNT if step_of(body) == step else None
    memo = replayed()
    assert_fell_back(memo, "no credit left")
    assert len(model.requests) == requests and TRUE["text"] not in text_of(memo)


def test_a_batch_asks_an_empty_account_once_and_the_next_batch_asks_again(market, model, cli, tmp_path):
    def writers():
        cli("batch", tmp_path / "list.txt", "--out", tmp_path / "out", "--jobs", 1)
        return [json.loads((tmp_path / "out" / f"{name}.json").read_text())["writer"] for name in ("QUILL", "FERRY")]

    (tmp_path / "list.txt").write_text("QUILL\nFERRY\n")
    model.draft = EMPTY_ACCOUNT
    first, second = writers()
    assert first == second and "no credit" in first["note"] and len(model.requests) <= READERS
    model.draft = GOOD
    assert [writer["name"] for writer in writers()] == [NAME, NAME]


def test_a_wait_beyond_the_timeout_is_not_made(model, replayed, monkeypatch):
    monkeypatch.setenv("RESEARCH_AGENT_MODEL_TIMEOUT", "20")
    model.draft = Reply({}, 429, {"Retry-After": "25"})
    assert_fell_back(replayed(), "longer wait than RESEARCH_AGENT_MODEL_TIMEOUT")
    assert len(model.requests) == READERS


def test_an_address_with_a_query_whose_date_is_no_secret(model, memo_of, replayed, monkeypatch):
    model.draft = GOOD
    plain = memo_of("QUILL")
    query = "api-version=2025-12-31"  # also a date in Yahoo's statements
    monkeypatch.setenv("OPENAI_BASE_URL", f"{model.url}/?{query}")
    memo = replayed()
    assert (model.requests[-1].path, model.requests[-1].query) == ("/v1/chat/completions", query)
    assert memo["writer"]["name"] == NAME and memo["facts"] == plain["facts"] and not load_settings().secrets()
