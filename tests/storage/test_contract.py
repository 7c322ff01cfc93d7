"""What a server's database promises when calls overlap, on SQLite and on PostgreSQL.

The rest of the contract is `tests/sessions`, which runs on both too.
"""

import asyncio
from collections import Counter
from functools import partial

import pytest
from msgspec.structs import replace

from orbcade.core.moves import Move
from orbcade.protocol.errors import StoreError
from orbcade.sessions import matchmaking
from orbcade.sessions.summary import GameSummary
from orbcade.storage.devices import DeviceRepository
from orbcade.storage.expiry import DAY_MS, delete_expired
from orbcade.storage.repositories import sql_repositories
from orbcade.storage.threaded import ThreadedDatabase
from tests.toys import TOYS

NOW = 1_800_000_000_000
ODD_TEXT = ["a\0b", "\uffff0", "\uffff1\0\uffff", "100%s ? :name", "\\u0000", "한글😀"]


class Site:
    def __init__(self, database):
        self.database = database
        self.store, self.devices = sql_repositories(database), DeviceRepository(database)

    async def profile(self, token="token"):
        return await self.devices.create_profile("Guest", token, NOW)

    async def game(self, profile, **fields):
        opening = GameSummary.opening(TOYS["climb"], {}, "1", profile=profile, kind="played", now=1)
        summary = replace(opening, **fields)
        await self.store.games.add(summary)
        return summary

    async def count(self, table):
        query = f"SELECT count(*) FROM {table}"
        return await self.database.read(lambda sql: sql.execute(query).fetchone()[0])


@pytest.fixture
def run(storage, tmp_path, request):
    """Runs a coroutine function on an empty site."""

    async def on_a_site(test):
        if storage == "sqlite":
            database = ThreadedDatabase(tmp_path / "site")
        else:
            from orbcade.storage.postgres.database import PostgresDatabase

            database = PostgresDatabase(request.getfixturevalue("postgres").new_database())
        try:
            await test(Site(database))
        finally:
            await database.close()

    return lambda test: asyncio.run(on_a_site(test))


def test_a_write_that_fails_stores_nothing(run):
    @run
    async def _(site):
        def write(sql):
            sql.execute("INSERT INTO measured VALUES ('climb', 2)")
            sql.execute("INSERT INTO devices VALUES (?, 99)", (b"no such profile",))

        with pytest.raises(StoreError):
            await site.database.write(write)
        assert await site.store.measures.versions() == {}


def test_games_that_end_at_once_are_all_counted(run):
    @run
    async def _(site):
        profile = await site.profile()
        games = [await site.game(profile) for _ in range(40)]
        ended = [replace(game, result="won", turn=1) for game in games]
        await asyncio.gather(*(site.store.games.advance(each, 0, [Move("3")]) for each in ended))
        assert (await site.store.statistics.totals(profile, "climb")).won == 40


def test_compare_and_set_has_one_winner_and_a_transfer_code_one_claimant(run):
    @run
    async def _(site):
        profile, values = await site.profile(), [str(number) for number in range(20)]
        put = site.store.preferences.put
        assert len(set(await asyncio.gather(*(put(profile, "x", v, "null") for v in values)))) == 1
        await site.devices.offer_transfer(profile, "code", NOW + 1)
        claims = await asyncio.gather(
            *(site.devices.claim_transfer("code", v, NOW) for v in values)
        )
        assert Counter(claims) == {profile: 1, None: 19}


def test_a_crowd_that_seeks_at_once_is_paired_off(run):
    @run
    async def _(site):
        profiles = [await site.profile(str(number)) for number in range(30)]

        async def seek(profile):
            room_for = partial(matchmaking._room_for, TOYS["race"], {})
            found = await site.store.seekers.seek(
                profile, "race", {}, NOW, matchmaking.PAIRING, room_for
            )
            return found.room

        for _ in range(3):
            await asyncio.gather(*map(seek, profiles))
        # In turn, since two who ask at the same moment may pass each other by.
        rooms = [await seek(profile) for profile in profiles * 2][30:]
        assert (set(Counter(rooms).values()), await site.count("rooms")) == ({2}, 15)
        for profile, code in zip(profiles, rooms, strict=True):
            assert profile in (await site.store.rooms.get(code)).last_profiles


def test_any_text_comes_back_as_it_was_and_can_be_searched_for(run):
    @run
    async def _(site):
        profile = await site.profile()
        games = [await site.game(profile, seed=text, settings={"note": text}) for text in ODD_TEXT]
        for text, game in zip(ODD_TEXT, games, strict=True):
            await site.store.preferences.put(profile, "x", text, None)
            assert await site.store.preferences.all(profile) == {"x": text}
            await site.store.games.advance(replace(game, turn=1), 0, [Move(text)])
            (found,) = await site.store.history.results(
                profile, "climb", where={"note": text}, result="open", ranked_by=[], limit=9
            )
            assert (found.id, found.seed, found.settings) == (game.id, text, {"note": text})


def test_only_what_is_kept_for_a_while_expires(run):
    @run
    async def _(site):
        player, _idle = await site.profile("a"), await site.profile("b")
        for kind in ("played", "practice"):
            await site.game(player, kind=kind, touched_at=NOW)
        await site.store.seekers.seek(player, "race", {}, NOW, matchmaking.PAIRING, None)
        statement = "INSERT INTO spent_dailies VALUES (?, 'climb', '2027-01-15')"
        await site.database.write(lambda sql: sql.execute(statement, (player,)).close())
        counts = []
        for days in (1, 31):
            await delete_expired(site.database, NOW + days * DAY_MS)
            tables = ("profiles", "games", "seekers", "spent_dailies")
            counts.append([await site.count(table) for table in tables])
        assert counts == [[3, 2, 1, 1], [2, 1, 0, 0]]
