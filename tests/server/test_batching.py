import asyncio
import sqlite3

from orbcade.storage.batching import BatchingConnection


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
