"""PostgreSQL with no threads, so that the sessions' tests can run on it under their own clock."""

import psycopg

from orbcade.storage.database import read_failed, write_failed
from orbcade.storage.postgres.connection import PostgresConnection, connection_options
from orbcade.storage.postgres.schema import open_migrated


class InlinePostgres:
    dialect = PostgresConnection.dialect
    slices_a_commit = 1

    def __init__(self, url):
        self._psycopg = open_migrated(connection_options(url))
        self.connection = PostgresConnection(self._psycopg)

    def set_read_only(self, is_read_only):
        self._psycopg.execute(f"SET default_transaction_read_only = {is_read_only}")

    async def write(self, work, *, may_wait_ms=0):
        try:
            with self._psycopg.transaction():
                return work(self.connection)
        except psycopg.Error as error:
            raise write_failed(error) from error

    async def read(self, work):
        try:
            return work(self.connection)
        except psycopg.Error as error:
            raise read_failed(error) from error

    async def close(self):
        self._psycopg.close()
