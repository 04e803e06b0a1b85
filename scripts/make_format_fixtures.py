"""Writes a home, a recording and a JSON memo in today's formats: python -m scripts.make_format_fixtures"""

import argparse
import shutil
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from langsmith import tracing_context
from pydantic import SecretStr

from research_agent import render_memo
from research_agent.domain.memo import SCHEMA_VERSION
from research_agent.domain.options import choose_options
from research_agent.runs.local_store import LocalStore
from research_agent.runs.recordings import RECORDING_VERSION, write_recording
from research_agent.runs.run import Outcome
from research_agent.runs.schema import DATABASE_VERSION
from research_agent.runs.start import new_run, start
from research_agent.settings import Settings
from tests.fixtures.market import AS_OF, Market

FORMATS = Path(__file__).parents[1] / "tests" / "formats"
HOME, RECORDING, MEMO = f"home-{DATABASE_VERSION}", f"recording-{RECORDING_VERSION}", f"memo-{SCHEMA_VERSION}.json"
FINISHED, PAUSED = "f00000000001", "f00000000002"


def write_all(folder: Path) -> None:
    with Market() as market, tracing_context(enabled=False):
        # Not Settings(), which would read the environment.
        settings = Settings.model_construct(
            home=folder / HOME,
            endpoint=market.url,
            yahoo_rate=1e6,
            sec_contact=SecretStr("Fixture fixture@example.com"),
        )
        store = LocalStore(settings.home)

        def run_as(run_id: str, hour: int, *, review: bool) -> Outcome:
            run = new_run("QUILL", choose_options(settings, "none", review=review))
            started_at = f"{AS_OF}T{hour}:00:00+00:00"
            request = run.request | {"run_id": run_id, "started_at": started_at}
            return start(replace(run, run_id=run_id, created_at=started_at, request=request), store, settings)

        finished, paused = run_as(FINISHED, 22, review=False), run_as(PAUSED, 23, review=True)
    memo = finished.memo_or_error()
    if paused.run.status != "paused":
        raise SystemExit(f"The second run ended as {paused.run.status}. {paused.run.error}")
    write_recording(folder / RECORDING, finished.run, memo, store.cassettes_of(finished.run))
    (folder / MEMO).write_text(render_memo(memo, "json"), encoding="utf-8")
    for path in settings.home.rglob("*.sqlite"):
        with closing(sqlite3.connect(path)) as database:
            database.execute("VACUUM")
    for path in list(settings.home.rglob("lock")):
        path.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=FORMATS, metavar="DIR")
    parser.add_argument("--force", action="store_true", help="replace fixtures; only for versions not yet released")
    given = parser.parse_args()
    wanted = [name for name in (HOME, RECORDING, MEMO) if given.force or not (given.out / name).exists()]
    if not wanted:
        raise SystemExit("Every version has its fixture. They stand for users' files, so replacing them needs --force.")
    given.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as draft:
        write_all(Path(draft))
        for name in wanted:
            if (given.out / name).is_dir():
                shutil.rmtree(given.out / name)
            shutil.move(Path(draft) / name, given.out / name)
            print(name)


if __name__ == "__main__":
    main()
