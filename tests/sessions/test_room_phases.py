"""A room's phases and its time limits, to the millisecond."""

from typing import get_args

import pytest

from orbcade.core.rng import Rng
from orbcade.protocol.replies import RoomPhase
from orbcade.sessions.game_session import SAVE_RETRY_MS
from orbcade.sessions.limits import Limits
from orbcade.sessions.rooms.phases import TRANSITIONS, Trigger
from tests.support.client import RefusedError, refused

LIMITS = Limits()
NEVER = 10**9


class Room:
    def __init__(self, sessions, length=2):
        self.sessions = sessions
        self.profiles = [sessions.new_profile(), sessions.new_profile()]
        self.code = sessions.tab().ask("host", game="race", options={"length": length})["code"]
        self.ann, self.bob, self.fan = self.join(0), self.join(1), sessions.tab()
        self.info()

    def join(self, seat):
        tab = self.sessions.tab(self.profiles[seat])
        assert tab.ask("join", code=self.code, key="key")["seat"] == seat
        return tab

    def info(self):
        return self.fan.ask("join", code=self.code, key="fan")

    def phase_after(self, ms=0):
        self.sessions.advance(ms)
        return self.info()["phase"]

    def begin(self):
        self.ann.ask("ready")
        self.bob.ask("ready")
        assert self.phase_after(LIMITS.countdown_ms) == "playing"


@pytest.fixture
def room(start_sessions):
    return Room(start_sessions(silence_ms=NEVER))


def test_every_phase_and_trigger_is_in_the_table():
    assert set(TRANSITIONS) == set(get_args(RoomPhase))
    assert {trigger for row in TRANSITIONS.values() for trigger in row} == set(get_args(Trigger))


def test_a_round_starts_when_both_are_ready_and_the_countdown_has_run(room):
    room.ann.ask("ready")
    assert room.phase_after(10_000) == "lobby"
    room.bob.ask("ready")
    assert room.phase_after(LIMITS.countdown_ms - 1) == "countdown"
    assert room.info()["starts_in_ms"] == 1
    assert room.phase_after(1) == "playing"
    assert room.ann.expect("snapshot", playing=True)["clock"] == 0


def test_an_interrupted_countdown_starts_again(room):
    room.ann.ask("ready")
    room.bob.ask("ready")
    room.sessions.advance(LIMITS.countdown_ms - 1)
    room.bob.ask("here", here=False)
    assert room.phase_after(5000) == "paused"
    room.bob.ask("here", here=True)
    assert room.info()["starts_in_ms"] == LIMITS.countdown_ms


def test_the_rounds_clock_stands_still_during_a_pause(room):
    room.begin()
    room.sessions.advance(700)
    room.bob.close()
    assert room.phase_after(5000) == "paused"
    bob = room.join(1)
    assert room.phase_after(LIMITS.countdown_ms) == "playing"
    assert bob.expect("snapshot", playing=True)["clock"] == 700


def test_a_player_who_stays_away_forfeits(room):
    room.begin()
    room.ann.close()
    assert room.phase_after(LIMITS.absence_ms) == "paused"
    assert room.phase_after(1) == "over"
    assert (room.info()["winner"], room.info()["by_forfeit"]) == (1, True)
    assert room.bob.expect("update")["move"]["text"] == "forfeit 0"


def test_absences_add_up_within_a_round_and_not_across_rounds(room):
    for round_number in (1, 2):
        room.begin()
        for _ in range(LIMITS.absence_ms // LIMITS.least_absence_ms + 1):
            assert room.phase_after(LIMITS.countdown_ms) == "playing"
            room.bob.ask("here", here=False)
            room.bob.ask("here", here=True)
        assert (room.info()["phase"], room.info()["wins"]) == ("over", [round_number, 0])


def test_a_lost_signal_pauses_both_until_the_player_is_heard_again(sessions):
    room = Room(sessions)
    room.begin()
    sessions.advance(LIMITS.silence_ms - 1)
    room.ann.ask("pulse")
    assert (room.phase_after(), room.phase_after(1)) == ("playing", "paused")
    assert [player["here"] for player in room.info()["players"]] == [True, False]
    room.bob.ask("pulse")
    assert room.phase_after(LIMITS.countdown_ms) == "playing"


def test_a_seat_is_held_only_so_long(room):
    room.bob.close()
    room.sessions.advance(LIMITS.seat_held_ms)
    assert room.info()["players"][1]
    room.ann.link.skip_received()
    room.ann.inbox.clear()
    room.sessions.advance(1)
    assert room.ann.expect("room")["players"][1] is None


def test_an_empty_room_vanishes_and_frees_its_place(start_sessions):
    room = Room(start_sessions(rooms=1))
    for tab in (room.ann, room.bob, room.fan):
        tab.close()
    late = room.sessions.tab()
    room.sessions.advance(LIMITS.empty_room_ms - 1)
    with refused("too_many_rooms"):
        late.ask("host", game="race")
    room.sessions.advance(1)
    with refused("no_such_room"):
        late.ask("join", code=room.code, key="late")
    assert room.sessions.connection.execute("SELECT * FROM rooms").fetchall() == []
    assert late.ask("host", game="race")


def test_a_page_in_a_room_can_neither_pause_nor_ask_for_hints(room):
    room.begin()
    room.ann.ask("pause")
    assert room.phase_after() == "playing"
    with refused("no_hints_in_room"):
        room.ann.ask("advice", name="line")
    room.bob.ask("here", here=False)
    assert not room.ann.ask("resume")["playing"]


def test_stepping_away_holds_the_seat_as_closing_the_page_would(room):
    room.begin()
    room.bob.ask("detach")
    assert room.phase_after() == "paused"
    assert room.bob.ask("join", code=room.code, key="key")["seat"] == 1
    assert room.phase_after(LIMITS.countdown_ms) == "playing"


@pytest.mark.parametrize("seed", range(5))
def test_no_order_of_events_faults_a_room_or_loses_a_finished_round(start_sessions, seed):
    sessions = start_sessions(absence_ms=4000, seat_held_ms=4000, countdown_ms=500)
    rng, room = Rng.named(str(seed), "room"), Room(sessions, length=1)
    tabs, ended = [room.ann, room.bob], set()
    requests = [
        *[("ready", {})] * 4,
        *[("join", {"code": room.code, "key": "key"})] * 3,
        *[("here", {"here": here}) for here in (True, True, False)],
        *[("input", {"text": "step", "at": 0, "seat": seat}) for seat in (0, 1)],
        *[(kind, {}) for kind in ("pulse", "detach", "leave", "pause", "resume")],
    ]
    for _ in range(400):
        kind, fields = rng.choice(requests)
        tab = rng.choice(tabs)
        try:
            tab.ask(kind, **fields)
        except RefusedError as error:
            code = error.code
        else:
            code = None
        assert code in (None, "not_in_room", "no_open_game", "not_your_seat", "not_seated")
        sessions.advance(rng.choice((0, 0, 1, 600, 600, 5000)))
        ended |= {(tab, news["replay"]) for news in tab.inbox if news.get("replay")}
        tab.inbox.clear()
    assert ended
    for tab, game_id in ended:
        assert tab.ask("replay", id=game_id)["outcome"]


def lose_a_round(room):
    room.begin()
    for _ in range(2):
        room.ann.ask("input", text="step", at=0, seat=0)


def test_a_player_who_returns_late_finds_the_result_the_wins_and_the_handicap(room):
    lose_a_round(room)
    room.bob.close()
    room.sessions.advance(2 * LIMITS.seat_held_ms)
    assert room.info()["players"][1] is None
    bob = room.join(1)
    info = bob.expect("room")
    assert (info["phase"], info["winner"], info["wins"]) == ("over", 0, [1, 0])
    assert (info["has_handicap"], bob.ask("replay", id=info["replay"])["seats"]) == (True, [1])


def test_the_last_result_outlives_the_server(start_sessions, room):
    lose_a_round(room)
    before = room.bob.expect("room", phase="over")
    room.sessions.close()
    room.sessions = start_sessions()
    after = room.join(1).expect("room")
    assert [after[key] for key in ("phase", "winner", "replay")] == ["over", 0, before["replay"]]


def test_a_free_seat_goes_to_no_second_tab_and_no_spectator_unasked(room):
    room.bob.ask("leave")
    second_tab = room.sessions.tab(room.profiles[0])
    assert second_tab.ask("join", code=room.code, key="other")["seat"] is None
    assert room.info()["seat"] is None
    fan = room.sessions.tab()
    assert fan.ask("join", code=room.code, key="fan", watch=True)["seat"] is None
    assert fan.ask("takeseat")["seat"] == 1
    with refused("no_free_seat"):
        second_tab.ask("takeseat")


def test_a_round_keeps_its_players_names(room):
    room.begin()
    room.ann.ask("rename", nickname="Ann")
    room.bob.ask("rename", nickname="Ann")
    assert room.ann.ask("resume")["names"] == ["Ann", "Ann (2)"]
    room.bob.ask("leave")
    (kept,) = room.ann.ask("history")["games"]
    room.sessions.import_file(room.sessions.export(room.profiles[0]))
    (imported,) = room.fan.ask("history")["games"]
    assert kept["names"] == imported["names"] == ["Ann", "Ann (2)"]
    assert kept["result"] == imported["result"] == "won"


def test_a_round_follows_its_player_into_another_profile(room):
    room.begin()
    target = room.sessions.new_profile()
    room.sessions.run(room.sessions.services.merge_profiles(room.profiles[0], target))
    room.profiles[0] = target
    room.ann.close()
    ann = room.join(0)
    room.bob.ask("leave")
    assert [game["result"] for game in ann.ask("history")["games"]] == ["won"]


def test_a_round_that_could_not_be_saved_is_saved_once_the_disk_is_mended(room):
    room.begin()
    room.sessions.database.set_read_only(True)
    room.bob.ask("leave")
    room.sessions.tab().ask("join", code=room.code, key="next", watch=True)
    room.fan.ask("takeseat")
    room.sessions.advance(20_000)
    room.sessions.database.set_read_only(False)
    room.sessions.advance(SAVE_RETRY_MS)
    assert [game["result"] for game in room.ann.ask("history")["games"]] == ["won"]


def test_a_round_that_ended_on_a_full_disk_is_kept_though_a_stranger_sits_down(room):
    room.begin()
    room.sessions.database.set_read_only(True)
    room.bob.ask("leave")
    room.sessions.database.set_read_only(False)
    assert room.fan.ask("takeseat")["phase"] == "lobby"
    room.sessions.advance(SAVE_RETRY_MS)
    assert [game["result"] for game in room.ann.ask("history")["games"]] == ["won"]


def test_a_rooms_tally_that_could_not_be_saved_is_tried_again(start_sessions, room):
    room.begin()
    room.sessions.database.set_read_only(True)
    for _ in range(2):
        room.ann.ask("input", text="step", at=0, seat=0)
    room.sessions.database.set_read_only(False)
    room.sessions.advance(SAVE_RETRY_MS)
    room.sessions.close()
    room.sessions = start_sessions()
    assert room.join(1).expect("room")["wins"] == [1, 0]


def test_an_unsaved_round_gets_a_last_try_when_the_server_stops(start_sessions, room):
    room.begin()
    room.sessions.database.set_read_only(True)
    room.bob.ask("leave")
    room.fan.ask("takeseat")
    room.sessions.database.set_read_only(False)
    room.sessions.close()
    (kept,) = start_sessions().tab(room.profiles[0]).ask("history")["games"]
    assert kept["result"] == "won"


def test_a_round_at_the_limit_of_moves_is_abandoned(room, monkeypatch):
    room.begin()
    monkeypatch.setattr("orbcade.core.timeline.MAX_MOVES", 0)
    room.bob.ask("leave")
    assert (room.phase_after(), room.info()["players"][1]) == ("lobby", None)
