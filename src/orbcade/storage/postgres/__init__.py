"""PostgreSQL, which any number of servers may share. It needs the extra `postgres`."""
