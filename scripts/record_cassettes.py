"""Re-records cassettes/ through the real clients, from the fixture servers: python -m scripts.record_cassettes"""

import argparse
import re
import tempfile
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path

from langsmith import tracing_context
from pydantic import SecretStr

from research_agent.domain.options import choose_options
from research_agent.runs.local_store import LocalStore
from research_agent.runs.recordings import write_recording
from research_agent.runs.run import Status
from research_agent.runs.start import new_run, start
from research_agent.settings import Settings
from tests.fixtures.market import AS_OF, Market
from tests.fixtures.model import NAME, Model, agreeing

CASSETTES = Path(__file__).parents[1] / "cassettes"
STARTED_AT = f"{AS_OF}T22:00:00+00:00"  # after New York's close

_TRUE = {"text": "That suggests that demand is holding.", "cites": ["revenue_growth"]}
_INVENTED = {"text": "Revenue rose 41% in FY2025.", "cites": ["revenue_growth"]}
_REVERSED = {"text": "Sales are shrinking.", "cites": ["revenue_growth"]}  # only the second reading can tell
_MISQUOTED = {"text": "It keeps a third of its sales as profit.", "cites": ["operating_margin"]}
_MENDED = {"text": "A margin like that leaves room for a bad year.", "cites": ["operating_margin"]}
_LIES = (
    {"summary": [_TRUE, _INVENTED], "case_for": [_MISQUOTED], "case_against": [_REVERSED], "risks": []},
    {"summary": [_INVENTED], "case_for": [_MENDED], "case_against": [], "risks": []},
)


@dataclass(frozen=True)
class Case:
    run_id: str
    ticker: str
    status: Status = "done"
    outage: bool = False
    replies: tuple[object, ...] = ()


CASES = {
    "complete": Case("c00000000001", "QUILL"),
    "search-fills-gap": Case("c00000000002", "FERRY"),
    "search-exhausted": Case("c00000000003", "MURKY"),
    "unknown-ticker": Case("c00000000004", "Quillwhistle", "unknown_ticker"),
    "outage": Case("c00000000005", "QUILL", "failed", outage=True),
    "lying-model": Case("c00000000006", "QUILL", replies=_LIES),
}


def record(case: Case, folder: Path) -> None:
    with Market() as market, Model(*case.replies) as model, tempfile.TemporaryDirectory() as home:
        model.reader = partial(agreeing, but=_REVERSED["text"])
        if case.outage:
            market.fail("/finance/", 503)
        # Not Settings(), which would read the environment.
        settings = Settings.model_construct(
            home=Path(home),
            endpoint=market.url,
            base_url=SecretStr(model.url),
            yahoo_rate=1e6,
            sec_contact=SecretStr("Fixture fixture@example.com"),
        )
        run = new_run(case.ticker, choose_options(settings, NAME if case.replies else "none", peers="none"))
        request = run.request | {"run_id": case.run_id, "started_at": STARTED_AT}
        run = replace(run, run_id=case.run_id, created_at=STARTED_AT, request=request)
        store = LocalStore(settings.home)
        with tracing_context(enabled=False):
            outcome = start(run, store, settings)
        if run.status != case.status:
            raise SystemExit(f"{folder.name} ended as {run.status}, not {case.status}. {run.error}")
        cassettes = {name: _steady(text, model.address) for name, text in store.cassettes_of(run).items()}
        write_recording(folder, run, outcome.memo, cassettes)


def _steady(cassette: str, model_address: str) -> str:
    """Fixes the two values that differ between recordings. A replay matches on neither."""
    moment = int(datetime.fromisoformat(STARTED_AT).timestamp())
    return re.sub(r"period2=\d+", f"period2={moment}", cassette).replace(model_address, "http://model.invalid")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=CASSETTES, metavar="DIR")
    out = parser.parse_args().out
    for name, case in CASES.items():
        record(case, out / name)
        print(f"{name}: {case.status}")


if __name__ == "__main__":
    main()
