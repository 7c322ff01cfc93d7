"""What only PostgreSQL has: its schema's version, leases, and the move from SQLite."""

import asyncio
import contextlib
import json
import sqlite3

import pytest

from orbcade.cli import main
from orbcade.protocol.errors import LeaseLostError, StoreError
from orbcade.storage.data_folder import DATABASE_NAME, DataFolder
from orbcade.storage.lease import current_leases
from orbcade.storage.opening import open_database
from tests.released.files import FIRST

pytestmark = pytest.mark.postgres


@pytest.fixture
def url(postgres):
    return postgres.new_database()


def query(url, statement):
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def migrate(folder, url):
    return main(["migrate", "--data-dir", str(folder), "--database", url, "--json"])


def test_both_databases_have_the_same_tables_and_the_move_takes_every_row(url, tmp_path, capsys):
    path = FIRST.restore(tmp_path) / DATABASE_NAME
    before = path.read_bytes()
    assert migrate(tmp_path, url) == 0
    assert path.read_bytes() == before
    columns = query(
        url,
        """SELECT table_name, column_name FROM information_schema.columns
           WHERE table_schema = 'public' AND table_name NOT IN ('leases', 'schema_version')
           AND column_name != 'rowid' ORDER BY table_name, ordinal_position""",
    )
    with contextlib.closing(open_database(path)) as site:
        own = site.execute(
            """SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
               WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid"""
        )
        assert columns == [tuple(row) for row in own]
        for table in dict(columns):
            names = ", ".join(name for owner, name in columns if owner == table)
            statement = f"SELECT {names} FROM {table}"
            assert set(query(url, statement)) == set(map(tuple, site.execute(statement))), table
        ((games,),) = site.execute("SELECT count(*) FROM games")
    assert json.loads(capsys.readouterr().out)["games"] == games > 0


def test_damage_moves_as_damage(url, tmp_path):
    with contextlib.closing(sqlite3.connect(FIRST.restore(tmp_path) / DATABASE_NAME)) as site, site:
        site.execute("UPDATE moves SET batch = CAST(x'5bff5d' AS TEXT)")
        site.execute("UPDATE games SET measures = x'7bff00'")
    assert migrate(tmp_path, url) == 0
    assert query(url, "SELECT DISTINCT batch FROM moves") == [("[null]",)]


def test_a_move_is_refused_with_its_cause(url, tmp_path, capsys):
    def refusal(folder, to=url):
        assert migrate(folder, to) == 2
        return capsys.readouterr().err

    assert "no games" in refusal(tmp_path)
    folder = DataFolder(FIRST.restore(tmp_path))
    folder.claim()
    assert "Stop the server" in refusal(tmp_path)
    folder.release()
    assert "secret" not in (said := refusal(tmp_path, "mysql://me:secret@host/db"))
    assert "postgresql://" in said
    assert "does not exist" in refusal(tmp_path, url.replace("/site", "/missing"))
    assert migrate(tmp_path, url) == 0
    assert "has players already" in refusal(tmp_path)
    query(url, "UPDATE schema_version SET version = version + 1")
    assert "newer Orbcade" in refusal(tmp_path)


@contextlib.asynccontextmanager
async def server(url):
    from orbcade.storage.postgres.database import PostgresDatabase
    from orbcade.storage.postgres.leases import LeaseStore

    database = PostgresDatabase(url)
    leases = LeaseStore(database)
    async with contextlib.aclosing(leases.notices()) as notices:
        await anext(notices)
        yield database, leases, notices
    await database.close()


def write_version(database, version):
    statement = "INSERT INTO measured VALUES (?, ?)"
    return database.write(lambda sql: sql.execute(statement, (str(version), version)).close())


def test_a_lease_is_taken_only_from_the_dead_whose_writes_then_fail(url):
    async def run():
        async with server(url) as (old, old_leases, notices), server(url) as (_, new_leases, _):
            lease = await old_leases.take("room-X")
            current_leases.set((lease,))
            await write_version(old, 1)
            assert await new_leases.take("room-X") is None
            await notices.aclose()
            while (taken := await new_leases.take("room-X")) is None:
                await asyncio.sleep(0.01)
            with pytest.raises(LeaseLostError):
                await write_version(old, 2)
            assert (lease.lost.is_set(), taken.epoch > lease.epoch) == (True, True)
            await old_leases.take("room-Y")
            await new_leases.delete_abandoned()

    asyncio.run(run())
    assert query(url, "SELECT version FROM measured") == [(1,)]
    assert query(url, "SELECT name FROM leases") == [("room-X",)]


def test_a_commit_that_may_or_may_not_have_happened_is_never_repeated(url):
    async def run():
        async with server(url) as (database, leases, _):
            lease, tries = await leases.take("room-X"), []
            current_leases.set((lease,))

            def lose_the_connection(sql):
                tries.append(pid := sql.execute("SELECT pg_backend_pid()").fetchone()[0])
                query(url, f"SELECT pg_terminate_backend({pid}, 5000)")

            with pytest.raises(StoreError):
                await database.write(lose_the_connection)
            assert (len(tries), lease.lost.is_set()) == (1, True)

    asyncio.run(run())
