"""Matches of several rounds: first to N between friends, and rated ones from the queue."""

import pytest

from orbcade.protocol.errors import RequestError
from orbcade.sessions.game_session import SAVE_RETRY_MS
from orbcade.sessions.limits import Limits
from orbcade.sessions.matchmaking import BOT_OFFER_MS, PAIRING
from tests.support.client import refused

LIMITS = Limits()
UNTIL_A_ROUND = LIMITS.rated_break_ms + LIMITS.countdown_ms


@pytest.fixture
def sessions(start_sessions):
    return start_sessions(silence_ms=10**9)


class Player:
    def __init__(self, sessions, rating=None):
        self.sessions, self.profile = sessions, sessions.new_profile()
        self.tab = sessions.tab(self.profile)
        if rating:
            values = self.profile, rating, rating
            sessions.alter(
                "INSERT INTO ratings VALUES (?, 'race', ?, 60, 0.09, 30, 15, ?)", *values
            )

    def seek(self, **options):
        return self.tab.ask("seek", game="race", options=options)

    def join(self, code):
        self.code = code
        return self.room()

    def room(self):
        return self.tab.ask("join", code=self.code, key="key")

    def win_the_round(self):
        room = self.room()
        assert room["phase"] == "playing"
        self.tab.ask("input", text="step", at=0, seat=room["seat"])

    def standing(self):
        entries = self.tab.ask("ratings", game="race")
        own = [(e["rating"]["value"], e["won"], e["matches"]) for e in entries if e["own"]]
        return own[0] if own else None


def paired(sessions):
    ann, bob = Player(sessions), Player(sessions)
    assert ann.seek()["room"] is None
    ann.code = bob.code = bob.seek()["room"]
    assert ann.seek()["room"] == bob.code
    return ann, bob


def playing(sessions):
    ann, bob = paired(sessions)
    assert [player.room()["seat"] for player in (ann, bob)] == [0, 1]
    sessions.advance(UNTIL_A_ROUND)
    return ann, bob


def seconds_until_paired(sessions, players):
    for second in range(60):
        if rooms := [room for player in players if (room := player.seek()["room"])]:
            return second, rooms
        sessions.advance(1000)
    return None


def test_a_rated_match_runs_by_itself_to_two_wins_and_is_rated_once(sessions):
    ann, bob = playing(sessions)
    for winner in (ann, bob):
        winner.win_the_round()
        assert (ann.room()["is_match_over"], ann.standing()) == (False, None)
        sessions.advance(UNTIL_A_ROUND)
    ann.win_the_round()
    sessions.advance(10 * UNTIL_A_ROUND)
    room = bob.room()
    assert (room["phase"], room["wins"], room["match_winner"]) == ("over", [2, 1], 0)
    assert [each["change"] for each in room["ratings"]] == [242, -242]
    assert (ann.standing(), bob.standing()) == ((1742, 1, 1), (1258, 0, 1))
    assert [game["result"] for game in bob.tab.ask("history")["games"]] == ["lost", "won", "lost"]
    rounds = [bob.tab.ask("replay", id=each)["summary"]["result"] for each in room["rounds"]]
    assert (rounds, room["rounds"][-1]) == (["lost", "won", "lost"], room["replay"])
    assert ann.seek()["room"] is None


def test_only_three_matches_a_day_between_two_players_are_rated(sessions):
    ann, bob = Player(sessions), Player(sessions)

    def ann_beats(partner):
        _, (code, *_) = seconds_until_paired(sessions, [ann, partner])
        ann.join(code), partner.join(code)
        is_repeat = ann.room()["is_repeat"]
        sessions.advance(UNTIL_A_ROUND)
        partner.tab.ask("leave")
        room = ann.room()
        assert room["match_winner"] == room["seat"]
        assert (room["ratings"][room["seat"]]["change"] == 0) == room["is_repeat"] == is_repeat
        ann.tab.ask("leave")
        return is_repeat

    assert [ann_beats(bob) for _ in range(4)] == [False, False, False, True]
    assert (ann.standing()[1:], bob.standing()[1:]) == ((3, 3), (0, 3))
    bob.tab.ask("erase")
    heir = Player(sessions)
    sessions.run(sessions.services.merge_profiles(bob.profile, heir.profile))
    assert [ann_beats(heir), ann_beats(Player(sessions))] == [True, False]
    sessions.advance(PAIRING.recent_ms)
    assert not ann_beats(heir)


def test_the_nearest_rating_is_paired_first_and_the_gap_widens_with_the_wait(sessions):
    low, high, near_high = (Player(sessions, rating) for rating in (1000, 1500, 1450))
    assert (low.seek()["room"], high.seek()["room"]) == (None, None)
    assert near_high.seek()["room"] == high.seek()["room"] is not None
    assert seconds_until_paired(sessions, [low, Player(sessions, 1500)])[0] == 10


def test_a_bot_of_about_the_players_strength_is_offered_after_twenty_seconds(sessions):
    weak, offers = Player(sessions, 1100), []
    for _ in range(BOT_OFFER_MS // 1000 + 1):
        offers.append(weak.seek()["bot"])
        sessions.advance(1000)
    assert offers == [None] * 20 + [{"rival": "bot", "pace": 90}]


def test_only_players_who_picked_alike_are_paired_and_they_play_by_their_pick(sessions):
    ann, bob, cat = (Player(sessions) for _ in range(3))
    for _ in range(BOT_OFFER_MS // 1000 + 1):
        waits = ann.seek(track="sand"), bob.seek()
        sessions.advance(1000)
    assert [(each["room"], each["bot"].get("track")) for each in waits] == [
        (None, "sand"),
        (None, None),
    ]
    code = bob.seek(track="sand")["room"]
    assert (ann.seek(track="sand")["room"], cat.seek(track="road")["room"]) == (code, None)
    for player in (ann, bob):
        player.join(code)
    sessions.advance(UNTIL_A_ROUND)
    (listed,) = cat.tab.ask("matches", game="race")
    assert listed["options"] == {"length": 1, "track": "sand"}
    ann.win_the_round()
    (played,) = ann.tab.ask("results", game="race", where={"track": "sand"})
    assert played["result"] == "won"


def test_a_seeker_picks_only_what_the_game_offers(sessions):
    with refused("unknown_option"):
        Player(sessions).seek(length=5)
    with refused("bad_choice"):
        Player(sessions).seek(track="ice")


@pytest.mark.parametrize("way", ["detach", "close", "silence"])
def test_one_who_has_stopped_looking_is_not_paired(sessions, way):
    ann = Player(sessions)
    ann.seek()
    if way == "silence":
        sessions.advance(PAIRING.silence_ms + 1)
    else:
        ann.tab.close() if way == "close" else ann.tab.ask("detach")
    assert Player(sessions).seek()["room"] is None


def test_two_tabs_of_one_profile_do_not_meet(sessions):
    ann = Player(sessions)
    ann.seek()
    assert sessions.tab(ann.profile).ask("seek", game="race")["room"] is None
    with refused("no_rooms"):
        ann.tab.ask("seek", game="climb")


@pytest.mark.parametrize("moment", ["before the first round", "in a round", "between rounds"])
@pytest.mark.parametrize("way", ["leave", "close"])
def test_leaving_loses_even_from_ahead(sessions, moment, way):
    ann, bob = paired(sessions)
    ann.room(), bob.room()
    if moment != "before the first round":
        sessions.advance(UNTIL_A_ROUND)
    if moment == "between rounds":
        ann.win_the_round()
    ann.tab.close() if way == "close" else ann.tab.ask("leave")
    sessions.advance(LIMITS.rated_break_ms + (LIMITS.absence_ms + 1 if way == "close" else 0))
    assert (bob.room()["match_winner"], bob.standing()) == (1, (1742, 1, 1))


def test_of_two_who_leave_between_rounds_the_first_loses(sessions):
    ann, bob = playing(sessions)
    ann.win_the_round()
    bob.tab.ask("leave")
    sessions.advance(LIMITS.rated_break_ms // 2)
    ann.tab.ask("leave")
    sessions.advance(UNTIL_A_ROUND)
    assert (ann.standing(), bob.standing()) == ((1742, 1, 1), (1258, 0, 1))


@pytest.mark.parametrize("moment", ["in a round", "between rounds"])
@pytest.mark.parametrize(("outage_ms", "standing"), [(5000, (1742, 1, 1)), (3_600_000, None)])
def test_the_first_one_back_wins_nothing_from_a_long_outage(
    start_sessions, sessions, moment, outage_ms, standing
):
    ann, bob = playing(sessions)
    sessions.advance(10 * LIMITS.rated_outage_ms)
    if moment == "between rounds":
        ann.win_the_round()
    sessions.close()
    restarted = start_sessions()
    restarted.advance(sessions.clock.elapsed_ms + outage_ms)
    bob.tab = restarted.tab(bob.profile)
    bob.join(bob.seek()["room"])
    restarted.advance(LIMITS.rated_break_ms + LIMITS.absence_ms + 1)
    assert (bob.room()["is_match_over"], bob.standing()) == (True, standing)


def test_a_profile_is_not_merged_away_in_mid_match(sessions):
    ann, bob = playing(sessions)
    main = Player(sessions, 1800)
    with pytest.raises(RequestError, match="Finish your rated match"):
        sessions.run(sessions.services.merge_profiles(ann.profile, main.profile))
    bob.tab.ask("leave")
    sessions.run(sessions.services.merge_profiles(ann.profile, main.profile))
    assert main.standing() == (1800, 15, 30)


def test_a_round_ends_though_its_server_missed_a_players_merge(sessions):
    ann, bob, main = (Player(sessions) for _ in range(3))
    code = ann.tab.ask("host", game="race", options={"length": 1})["code"]
    for player in (ann, bob):
        player.join(code)
        player.tab.ask("ready")
    sessions.advance(LIMITS.countdown_ms)
    profiles = sessions.services.context.store.profiles
    sessions.run(profiles.begin_merge(bob.profile, main.profile, lambda *_: {}))
    sessions.run(profiles.finish_merge(bob.profile, main.profile))
    ann.win_the_round()
    assert [game["result"] for game in ann.tab.ask("history")["games"]] == ["won"]


def test_one_who_missed_a_match_is_not_paired_for_a_while(sessions):
    ann, bob = paired(sessions)
    ann.room()
    sessions.advance(LIMITS.absence_ms + 1)
    bob.seek()
    bob.tab.ask("detach")
    assert seconds_until_paired(sessions, [ann, bob]) is None
    sessions.advance(LIMITS.no_show_bar_ms)
    assert seconds_until_paired(sessions, [ann, bob])[0] == 0


def test_a_finished_match_soon_frees_its_room(sessions):
    for player in playing(sessions):
        player.tab.ask("leave")
    sessions.advance(LIMITS.settled_room_ms)
    assert len(sessions.services.rooms) == 0


def test_a_player_in_mid_match_is_sent_back_to_it_and_a_stranger_only_watches(sessions):
    ann, bob = playing(sessions)
    sessions.advance(10 * PAIRING.arrival_ms)
    ann.tab.close()
    stranger = Player(sessions)
    (match,) = stranger.tab.ask("matches", game="race")
    assert stranger.join(match["code"])["seat"] is None
    with refused("no_free_seat"):
        stranger.tab.ask("takeseat")
    ann.tab = sessions.tab(ann.profile)
    assert [match["own"], ann.tab.ask("matches", game="race")[0]["own"]] == [False, True]
    assert ann.join(ann.seek()["room"])["seat"] == 0
    bob.tab.ask("leave")
    assert stranger.tab.ask("matches", game="race") == []


def test_a_second_tab_takes_over_and_gives_the_seat_back(sessions):
    ann, bob = playing(sessions)
    second = sessions.tab(ann.profile)
    assert second.ask("join", code=ann.code, key="other")["seat"] == 0
    assert ann.room()["seat"] is None
    second.close()
    sessions.advance(LIMITS.absence_ms + 1)
    assert bob.room()["phase"] == "playing"
    ann.win_the_round()
    assert bob.room()["wins"] == [1, 0]


def test_a_match_that_one_never_came_to_is_called_off(sessions):
    ann, bob = paired(sessions)
    ann.room()
    assert ann.tab.ask("matches", game="race") == []
    sessions.advance(LIMITS.absence_ms + 1)
    for player in (ann, bob):
        room = player.room()
        assert (room["is_match_over"], room["match_winner"], player.standing()) == (
            True,
            None,
            None,
        )
    sessions.advance(UNTIL_A_ROUND)
    assert (ann.room()["phase"], ann.seek()["room"]) == ("lobby", None)


def test_a_pairing_that_neither_came_to_stops_binding(sessions):
    ann, _ = paired(sessions)
    sessions.advance(PAIRING.arrival_ms)
    assert ann.seek()["room"] is None


@pytest.mark.parametrize(("apart_ms", "standing"), [(0, None), (5000, (1258, 0, 1))])
def test_two_who_are_cut_off_together_are_not_rated(sessions, apart_ms, standing):
    ann, bob = playing(sessions)
    ann.tab.close()
    sessions.advance(apart_ms)
    bob.tab.close()
    sessions.advance(LIMITS.absence_ms + 1)
    ann.tab = sessions.tab(ann.profile)
    assert (ann.room()["is_match_over"], ann.standing()) == (True, standing)


def test_a_match_that_ends_on_a_full_disk_is_rated_once_it_is_mended(sessions):
    ann, bob = playing(sessions)
    sessions.database.set_read_only(True)
    bob.tab.ask("leave")
    assert ann.standing() is None
    sessions.database.set_read_only(False)
    sessions.advance(3 * SAVE_RETRY_MS)
    assert ann.standing() == (1742, 1, 1)


@pytest.mark.parametrize("by_forfeit", [False, True])
def test_a_round_that_was_stored_without_its_room_is_scored_after_a_restart(
    start_sessions, sessions, by_forfeit
):
    ann, bob = playing(sessions)
    ((stale,),) = sessions.connection.execute("SELECT room FROM rooms").fetchall()
    bob.tab.ask("leave") if by_forfeit else ann.win_the_round()
    # As if the server had been killed just after it stored the round.
    sessions.alter("UPDATE rooms SET room = ?", stale)
    sessions.alter("DELETE FROM ratings")
    sessions.close()
    ann.tab = start_sessions().tab(ann.profile)
    ann.room()
    room = ann.room()
    assert (room["wins"], room["by_forfeit"]) == ([1, 0], by_forfeit)
    assert ann.standing() == ((1742, 1, 1) if by_forfeit else None)
    assert ann.tab.ask("replay", id=room["replay"])["outcome"]


def test_the_leaderboard_ranks_settled_ratings_and_shows_the_asker(sessions, monkeypatch):
    monkeypatch.setattr("orbcade.sessions.matchmaking.SHOWN_PLAYERS", 3)
    *_, last = (Player(sessions, rating) for rating in (1400, 1600, 1400, 1300, 1200))
    ann, bob = playing(sessions)
    bob.tab.ask("leave")

    def shown_to(player):
        entries = player.tab.ask("ratings", game="race")
        assert len({entry["nickname"] for entry in entries}) == 4
        return [(entry["rank"], entry["rating"]["value"]) for entry in entries]

    assert shown_to(last) == [(1, 1600), (2, 1400), (2, 1400), (5, 1200)]
    assert shown_to(ann)[-1] == (None, 1742)


def test_a_rating_follows_a_merge_unless_the_target_has_one_and_goes_with_an_erase(sessions):
    source, target, other = Player(sessions, 1700), Player(sessions), Player(sessions, 1300)
    for merged in (source, other):
        sessions.run(sessions.services.merge_profiles(merged.profile, target.profile))
        assert target.standing() == (1700, 15, 30)
    target.tab.ask("erase")
    assert target.tab.ask("ratings", game="race") == []


def test_friends_play_first_to_n_and_a_rematch_starts_level(sessions):
    ann, bob = Player(sessions), Player(sessions)
    code = ann.tab.ask("host", game="race", options={"length": 1}, first_to=2)["code"]
    ann.join(code), bob.join(code)
    seen = []
    for winner in (ann, bob, bob, ann):
        ann.tab.ask("ready"), bob.tab.ask("ready")
        sessions.advance(LIMITS.countdown_ms)
        lead = ann.tab.ask("resume")["settings"]["lead"]
        winner.win_the_round()
        seen.append((lead, ann.room()["wins"], ann.room()["match_winner"]))
    assert seen == [(0, [1, 0], None), (1, [1, 1], None), (0, [1, 2], 1), (0, [1, 0], None)]
    assert ann.room()["rounds"] == [ann.room()["replay"]]
    assert (ann.standing(), ann.tab.ask("matches", game="race")) == (None, [])
