"""An export is whole or fails, whatever else is done to the profile."""

import asyncio
import json

import pytest

from orbcade.protocol.errors import RequestError, StoreError
from orbcade.sessions.import_export.running_exports import STALLED_MS
from orbcade.sessions.repositories import OWNER
from tests.support.exports import climbs, export_of

GAMES = 30


class Download:
    def __init__(self, sessions):
        self._sessions = sessions
        self._pieces = sessions.services.files.export(OWNER)[1]
        self._received = []

    def take_a_piece(self):
        async def take():
            self._received.append(await anext(self._pieces))

        self._sessions.run(take())

    def finish(self):
        async def take():
            self._received += [piece async for piece in self._pieces]

        self._sessions.run(take())
        return json.loads(b"".join(self._received))["games"]


def start(sessions, work):
    async def create_task():
        return asyncio.create_task(work)

    return sessions.run(create_task())


def erase(sessions):
    return sessions.services.chores.erase(OWNER, sessions.services.dailies.today())


def import_more(sessions):
    return sessions.services.files.import_file(OWNER, sessions.upload(export_of(*climbs(9, 100))))


def merge_away(sessions):
    return sessions.services.merge_profiles(OWNER, sessions.new_profile())


@pytest.fixture
def download(sessions):
    sessions.import_file(export_of(*climbs(GAMES)))
    return Download(sessions)


@pytest.mark.parametrize("change", [erase, import_more, merge_away])
def test_a_change_waits_for_a_slow_download(sessions, download, change):
    download.take_a_piece()
    task = start(sessions, change(sessions))
    for _ in range(3):
        download.take_a_piece()
        sessions.advance(STALLED_MS)
    assert not task.done()
    assert [len(game["record"]["moves"]) for game in download.finish()] == [2] * GAMES
    sessions.advance(0)
    assert task.exception() is None


def test_a_stalled_download_fails_and_lets_an_erase_go_ahead(sessions, download):
    download.take_a_piece()
    task = start(sessions, erase(sessions))
    sessions.advance(STALLED_MS)
    assert task.exception() is None
    with pytest.raises(RequestError, match="during the export"):
        download.finish()


def test_a_stalled_download_that_is_in_nobodys_way_goes_on(sessions, download):
    download.take_a_piece()
    sessions.advance(10 * STALLED_MS)
    assert len(download.finish()) == GAMES


def test_a_profile_that_was_merged_away_gives_no_empty_export(sessions, download):
    sessions.run(merge_away(sessions))
    with pytest.raises(RequestError, match="during the export"):
        download.finish()


def test_an_export_waits_for_an_import(sessions, download):
    task = start(
        sessions,
        sessions.services.files.import_file(OWNER, sessions.upload(export_of(*climbs(300)))),
    )
    assert not task.done()
    assert len(download.finish()) == 300


def test_an_export_has_the_games_of_an_import_that_was_cut_short(sessions, download, monkeypatch):
    async def fail(*_args):
        raise StoreError("store_failed", "Saving failed.")

    monkeypatch.setattr(sessions.services.context.store.imports, "take_some", fail)
    for work in (lambda: sessions.run(import_more(sessions)), sessions.export):
        with pytest.raises(StoreError):
            work()
    monkeypatch.undo()
    assert len(download.finish()) == GAMES + 9
