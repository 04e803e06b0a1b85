from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from research_agent.runs.stores import open_store
from research_agent.settings import load_settings


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def batch(cli, market, out):
    """Gives the digest. Each call is a day after the last, unless it is `again`."""

    def run(*args, again=False, status=0):
        store = open_store(load_settings())
        for old in [] if again else store.runs():
            store.save(replace(old, created_at=(datetime.fromisoformat(old.created_at) - timedelta(1)).isoformat()))
        market.requests.clear()
        result = cli("batch", *args, "--out", out, *([] if again else ["--refresh"]))
        assert result.status == status, result.stderr
        return (out / "digest.md").read_text(encoding="utf-8")

    return run


@pytest.fixture
def hook(market):
    return "--notify", market.url.replace("http://", "json://") + "/hook.invalid/digest", "--notify-only-changes"
