"""Re-records cassettes/ through the real clients, from the fixture servers: python -m scripts.record_cassettes"""

import argparse
import re
import tempfile
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path

import yaml
from langsmith import tracing_context
from pydantic import SecretStr

from research_agent.domain.options import choose_options
from research_agent.runs.local_store import LocalStore
from research_agent.runs.recordings import write_recording
from research_agent.runs.run import Status
from research_agent.runs.start import new_run, start
from research_agent.settings import Settings
from tests.fixtures.market import AS_OF, Market
from tests.fixtures.model import NAME, Model, agreeing, evidence_in, keys_asked, mending, prompt_of, step_of

CASSETTES = Path(__file__).parents[1] / "cassettes"
STARTED_AT = f"{AS_OF}T22:00:00+00:00"  # after New York's close
DEMO_REPLIES = Path(__file__).with_name("demo_replies.yaml")

_TRUE = {"text": "Growth of {revenue_growth} suggests that demand is holding.", "cites": []}
_INVENTED = {"text": "Revenue rose 41% in FY2025.", "cites": ["revenue_growth"]}
_REVERSED = {"text": "Revenue is shrinking.", "cites": ["revenue_growth"]}  # only the second reading can tell
_MISQUOTED = {"text": "It keeps a third of its sales as profit.", "cites": ["operating_margin"]}
_MENDED = {"text": "A margin of {operating_margin} leaves room for a bad year.", "cites": []}


def lying_model() -> Model:
    model = Model({"results": [_TRUE, _INVENTED], "case_for": [_MISQUOTED], "case_against": [_REVERSED]})
    model.repair = mending({_MISQUOTED["text"]: _MENDED})
    model.verdicts = partial(agreeing, but=[_REVERSED["text"]])
    return model


def demo_model() -> Model:
    """Gives the claims of DEMO_REPLIES. A reader searches for the phrases that its prompt lacks."""
    written = yaml.safe_load(DEMO_REPLIES.read_text(encoding="utf-8"))
    shown: dict[str, dict[str, str]] = defaultdict(dict)  # to each reader, and to the thesis

    def draft(body: dict) -> dict:
        asked, evidence = keys_asked(body), shown[step_of(body)]
        evidence |= evidence_in(prompt_of(body))
        reply = {part: [_with_ids(claim, evidence) for claim in written.get(part, [])] for part in asked}
        phrases = [cite for claims in reply.values() for claim in claims for cite in claim["cites"] if " " in cite]
        return reply | {"searches": list(dict.fromkeys(phrases))}

    return Model(draft)


def _with_ids(claim: dict, evidence: dict[str, str]) -> dict:
    def id_of(phrase: str) -> str:
        return next((name for name, line in evidence.items() if phrase in line), phrase)

    return claim | {"cites": [id_of(cite) if " " in cite else cite for cite in claim["cites"]]}


@dataclass(frozen=True)
class Case:
    run_id: str
    ticker: str
    status: Status = "done"
    outage: bool = False
    model: str = "none"
    server: Callable[[], Model] = Model
    prompt_tokens: int | None = None


CASES = {
    "complete": Case("c00000000001", "QUILL"),
    "search-fills-gap": Case("c00000000002", "FERRY"),
    "search-exhausted": Case("c00000000003", "MURKY"),
    "unknown-ticker": Case("c00000000004", "Quillwhistle", "unknown_ticker"),
    "outage": Case("c00000000005", "QUILL", "failed", outage=True),
    "lying-model": Case("c00000000006", "QUILL", model=NAME, server=lying_model),
    "demo": Case("c00000000007", "QUILL", model="demo-model", server=demo_model, prompt_tokens=60_000),
}


def record(case: Case, folder: Path) -> None:
    with Market() as market, case.server() as model, tempfile.TemporaryDirectory() as home:
        if case.outage:
            market.fail("/finance/", 503)
        # Not Settings(), which would read the environment.
        settings = Settings.model_construct(
            home=Path(home),
            endpoint=market.url,
            base_url=SecretStr(model.url),
            yahoo_rate=1e6,
            prompt_tokens=case.prompt_tokens,
            sec_contact=SecretStr("Fixture fixture@example.com"),
        )
        run = new_run(case.ticker, choose_options(settings, case.model, peers="none"))
        request = run.request | {"run_id": case.run_id, "started_at": STARTED_AT}
        run = replace(run, run_id=case.run_id, created_at=STARTED_AT, request=request)
        store = LocalStore(settings.home)
        with tracing_context(enabled=False):
            outcome = start(run, store, settings)
        if run.status != case.status:
            raise SystemExit(f"{folder.name} ended as {run.status}, not {case.status}. {run.error}")
        if case.server is demo_model and (repairs := model.bodies("repair")):
            failed = prompt_of(repairs[0]).partition("</evidence>")[0].rpartition("\n# ")[2]
            raise SystemExit(f"Correct {DEMO_REPLIES.name}. {failed}")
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
