"""A PostgreSQL database of version 1, as `pg_dump --inserts` gave it after that version's code had made two runs."""

import gzip
from contextlib import ExitStack

import psycopg
import pytest

from research_agent.runs import schema
from scripts.make_format_fixtures import FINISHED, FORMATS, PAUSED
from tests.fixtures.forked import MAIN, Forked
from tests.fixtures.runs import json_of, listed, wait_until
from tests.runs.test_formats import assert_is_quill
from tests.runs.test_migrations import STEP, add_step


@pytest.fixture
def connection(database):
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute(gzip.decompress((FORMATS / "postgres-1.sql.gz").read_bytes()))
        connection.execute("RESET search_path")
        assert version(connection) == 1
        yield connection


def version(connection):
    [(number,)] = connection.execute("SELECT version FROM research_agent_version")
    return number


def has_ended(process):
    return process.poll() is not None


def dumped(postgres, database):
    """Without the key that pg_dump draws at random."""
    return [
        line for line in postgres.dump(database).splitlines() if not line.startswith(("\\restrict", "\\unrestrict"))
    ]


def test_its_runs_are_listed_shown_resumed_and_forked(connection, cli, market):
    assert [(run["run_id"], run["status"]) for run in listed(cli)] == [(PAUSED, "paused"), (FINISHED, "done")]
    assert version(connection) == schema.DATABASE_VERSION
    assert_is_quill(json_of(cli, "runs", "show", FINISHED))
    assert_is_quill(json_of(cli, "runs", "resume", PAUSED, "--approve"), PAUSED)
    forked = json_of(cli, "runs", "fork", FINISHED, "--set", "price=50")
    assert_is_quill(forked, forked["run_id"])
    assert forked["facts"]["price"]["value"] == 50
    assert market.requests == []
    assert json_of(cli, "memo", "QUILL")["run_id"] == listed(cli)[0]["run_id"]
    assert "Deleted 4 runs" in cli("runs", "prune", "0s").stderr


def test_it_ends_with_the_tables_of_a_new_database(connection, cli, postgres, monkeypatch):
    columns = (
        "SELECT table_name, column_name, data_type, is_nullable FROM information_schema.columns "
        "WHERE table_schema = 'public' AND table_name NOT LIKE 'checkpoint%' ORDER BY table_name, ordinal_position"
    )
    listed(cli)
    monkeypatch.setenv("RESEARCH_AGENT_DATABASE_URL", url := postgres.new_database())
    assert listed(cli) == []
    with psycopg.connect(url) as new:
        assert connection.execute(columns).fetchall() == new.execute(columns).fetchall()


def test_two_processes_that_both_found_it_old_migrate_it_once(connection):
    # The added step cannot be taken twice, as the released ones can.
    code = f"from research_agent.runs import schema; schema.MIGRATIONS.append({ {'postgres': STEP} }); {MAIN}"
    waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'SELECT pg_try_adv%'"
    connection.execute("SELECT pg_advisory_lock(hashtextextended('schema', 0))")
    with ExitStack() as stack:
        processes = [stack.enter_context(Forked("runs", "list", "--format", "json", code=code)) for _ in range(2)]
        wait_until(lambda: connection.execute(waiting).rowcount == 2 or any(map(has_ended, processes)))
        assert version(connection) == 1
        connection.execute("SELECT pg_advisory_unlock_all()")
        for process in processes:
            printed, errors = process.communicate()
            assert process.wait() == 0, errors
            assert FINISHED in printed and PAUSED in printed
    assert version(connection) == schema.DATABASE_VERSION + 1
    assert connection.execute("SELECT visits FROM runs").fetchall() == [(1,), (1,)]


def test_a_step_that_fails_undoes_the_steps_before_it(connection, cli, postgres, database, monkeypatch):
    before = dumped(postgres, database)
    with monkeypatch.context() as patch:
        add_step(patch, ["DELETE FROM memos", "DROP TABLE nowhere"])
        result = cli("runs", "list")
    assert result.status == 1 and "nowhere" in result.stderr
    assert dumped(postgres, database) == before
    assert_is_quill(json_of(cli, "runs", "show", FINISHED))


def test_a_newer_version_is_refused_and_left_as_it_is(connection, cli, postgres, database):
    newer = schema.DATABASE_VERSION + 1
    connection.execute("UPDATE research_agent_version SET version = %s", [newer])
    before = dumped(postgres, database)
    for command in (("runs", "list"), ("memo", "QUILL"), ("runs", "prune", "0s")):
        result = cli(*command)
        assert result.status == 1 and f"database version {newer}" in result.stderr
    assert dumped(postgres, database) == before
