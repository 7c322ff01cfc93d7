import asyncio
import contextlib
import sqlite3
import threading

from orbcade.storage.batching import BatchingConnection
from orbcade.storage.threaded import ThreadedDatabase
from tests.support.client import PATIENCE


def test_a_failing_call_undoes_itself_and_none_that_share_its_commit(tmp_path):
    def insert(*numbers):
        return lambda sql: sql.executemany("INSERT INTO t VALUES (?)", zip(numbers)).rowcount

    async def together():
        connection = BatchingConnection(
            sqlite3.connect(":memory:", check_same_thread=False), tmp_path
        )
        await connection.run(lambda sql: sql.execute("CREATE TABLE t (n UNIQUE)"))
        calls = [
            connection.run(work, may_wait_ms=5) for work in (insert(1), insert(2, 1), insert(3))
        ]
        results = await asyncio.gather(*calls, return_exceptions=True)
        stored = await connection.run(lambda sql: sql.execute("SELECT n FROM t").fetchall())
        await connection.close()
        return results, stored

    (first, second, third), stored = asyncio.run(together())
    assert (first, type(second), third) == (1, sqlite3.IntegrityError, 1)
    assert stored == [(1,), (3,)]


COUNT_TO = "WITH n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < ?) SELECT i FROM n"


def with_database(path, scenario):
    async def run():
        database = ThreadedDatabase(path)
        try:
            await database.write(lambda sql: sql.execute("CREATE TABLE t (n)").rowcount)
            return await scenario(database)
        finally:
            await database.close()

    return asyncio.run(run())


def inserting(count):
    def insert(sql):
        sql.execute(f"INSERT INTO t {COUNT_TO}", (count,))
        return threading.current_thread().name

    return insert


def count_rows(sql):
    return sql.execute("SELECT sum(1) FROM t").fetchall()[0][0], threading.current_thread().name


def test_a_call_that_proves_long_leaves_the_event_loop_and_takes_effect_once(tmp_path, monkeypatch):
    monkeypatch.setattr("orbcade.storage.batching.SLOW_DISK_SECONDS", PATIENCE)

    async def scenario(database):
        short = await database.write(inserting(1)), await database.read(count_rows)
        return short, (await database.write(inserting(20_000)), await database.read(count_rows))

    short, long = with_database(tmp_path / "db", scenario)
    assert short == ("MainThread", (1, "MainThread"))
    assert long == ("database_0", (20_001, "reader_0"))


def test_the_event_loop_never_waits_for_another_programs_lock(tmp_path):
    async def scenario(database):
        with contextlib.closing(sqlite3.connect(tmp_path / "db")) as other:
            other.execute("BEGIN IMMEDIATE")
            waiting = asyncio.create_task(database.write(inserting(1)))
            await asyncio.sleep(0)
            assert not waiting.done()
        return await waiting

    assert with_database(tmp_path / "db", scenario) == "database_0"


def test_the_log_is_copied_into_the_database_while_it_is_open(tmp_path, monkeypatch):
    monkeypatch.setattr("orbcade.storage.checkpoints.EVERY_SECONDS", 0)

    async def scenario(database):
        await database.write(lambda sql: sql.execute("INSERT INTO t VALUES ('needle')").rowcount)
        async with asyncio.timeout(PATIENCE):
            while b"needle" not in (tmp_path / "db").read_bytes():
                await database.write(inserting(1))
                await asyncio.sleep(0.01)
        return await database.read(lambda sql: sql.execute("SELECT max(n) FROM t").fetchone()[0])

    assert with_database(tmp_path / "db", scenario) == "needle"
