from dataclasses import replace

import pytest

from orbcade.core.errors import IllegalMoveError, NotationError
from orbcade.core.jobs import no_search
from orbcade.core.moves import HOUSE, Move
from orbcade.core.timeline import GIVE_UP, Timeline, new_record
from orbcade.games.chains.field import heights_of
from orbcade.games.chains.notation import parse_field
from orbcade.games.duel import GAME
from orbcade.games.duel.side import Attack

NEARLY_LOST = ("", "", "#" * 11, "", "", "")


class Duel:
    """A match whose moves, the house's too, are made one by one."""

    def __init__(self, seed="test", **options):
        self.settings = new_record(GAME, options, seed).settings
        self.match = GAME.start(self.settings, seed)
        self.referee = GAME.referee(self.settings, seed, no_search)

    def __getitem__(self, seat):
        return self.match.sides[seat]

    def set(self, seat, **changes):
        self.match = self.match.with_side(self[seat]._replace(**changes))

    def play(self, text, at, seat=HOUSE):
        self.match, events = GAME.apply(self.match, Move(text, at, seat))
        return events

    def drop(self, seat, delay=0):
        if not self.play("soft", self[seat].clock + delay, seat):
            self.play("advance", self[seat].clock + 500, seat)

    def lose(self, seat):
        self.set(seat, field=NEARLY_LOST)
        self.drop(seat)
        self.play(f"gravity {1 - seat}", max(side.clock for side in self.match.sides))
        self.play("verdict", self[seat].clock)

    def timeline(self):
        return replace(Timeline.begin(GAME, self.settings, "test"), state=self.match)

    def go_on(self):
        for seat in GAME.people(self.settings):
            self.play("ready", self.match.verdict.at, seat)


def firing_two_chain(duel, seat):
    duel.set(seat, field=parse_field(".YYYG./BBBBY."), queue=("PO", "PO"))
    duel.drop(seat)
    firing = GAME.view(duel.match, seat)["sides"][seat]["firing"]
    assert (firing["steps"], firing["garbage"]) == (2, 8)


def test_every_claim_of_the_self_test_holds():
    assert [claim for claim, holds in GAME.selftest().items() if not holds] == []


def test_both_seats_get_the_same_pairs_and_see_one_ahead():
    duel = Duel(mode="versus")
    for _ in range(4):
        left, right = GAME.view(duel.match, 0)["sides"]
        assert (left["colors"], left["next"]) == (right["colors"], right["next"])
        assert len(left["next"]) == 1
        duel.drop(0), duel.drop(1)


@pytest.mark.parametrize(
    ("waiting", "sent", "dropped"), [(0, 8, 0), (3, 5, 0), (8, 0, 0), (15, 0, 7)]
)
def test_a_chain_cancels_first_then_sends_or_takes_the_rest(waiting, sent, dropped):
    duel = Duel(mode="versus")
    firing_two_chain(duel, 0)
    duel.set(0, waiting=(Attack(duel[0].clock, waiting),))
    end = duel[0].clock
    duel.play("deliver 0", end)
    assert "".join(duel[0].field).count("#") == dropped
    assert sum(attack.garbage for attack in duel[1].waiting) == sent
    assert duel[0].stats.score == 2 * (300 + 1000 * sent + 10_000)
    assert duel[0].pair.at == end + (600 if dropped else 200)


def test_an_attack_does_not_fall_on_a_pair_that_locked_before_it():
    duel = Duel(mode="versus")
    firing_two_chain(duel, 0)
    duel.play("deliver 0", duel[0].clock)
    duel.drop(1)
    assert "#" not in "".join(duel[1].field)
    duel.drop(1, delay=2000)
    assert "".join(duel[1].field).count("#") == 8


@pytest.mark.parametrize(
    ("difficulty", "speeds"),
    [
        ("easy", {0: 1200, 39_999: 1200, 40_000: 1160, 10**7: 440}),
        ("medium", {0: 1000, 60_000: 920, 10**7: 240}),
        ("hard", {0: 800, 20_000: 760, 10**7: 40}),
    ],
)
def test_speed_rises_with_the_round_clock(difficulty, speeds):
    rules = Duel(difficulty=difficulty).match.rules
    assert {at: rules.row_ms(at) for at in speeds} == speeds


def test_speed_resets_each_round():
    duel = Duel(mode="versus")
    duel.set(0, round_at=-90_000)
    duel.drop(0)
    assert duel[0].pair.row_ms == 880
    duel.lose(0)
    duel.go_on()
    assert duel[0].pair.row_ms == 1000


def test_a_late_input_cannot_steer_the_next_pair():
    duel = Duel(mode="solo")
    duel.drop(0)
    with pytest.raises(IllegalMoveError, match="not in play"):
        duel.play("left 1", duel[0].clock, 0)
    with pytest.raises(IllegalMoveError, match="does not appear"):
        duel.play("left 2", duel[0].clock - 1, 0)


def test_a_pair_waits_for_a_late_answer_once_and_not_for_long():
    duel = Duel(mode="solo")
    appears = duel[0].clock
    duel.play("wait 1", appears + 9000, 0)
    duel.play("wait 1", appears + 9000, 0)
    assert (duel[0].pair.at, duel[0].pair.row) == (appears + 2000, 12)


@pytest.mark.parametrize("text", ["", "jump", "left one", "left  1", "ready 1", "verdict"])
def test_other_words_are_not_a_seats_moves(text):
    with pytest.raises(NotationError):
        Duel().play(text, 5000, 0)


@pytest.mark.parametrize("text", ["verdict", "next", "deliver 0", "gravity 2"])
def test_the_house_cannot_move_out_of_turn(text):
    with pytest.raises(IllegalMoveError):
        Duel().play(text, 5000)


def test_a_silent_field_is_advanced_by_gravity_two_seconds_late():
    duel = Duel(mode="solo")
    first_wake = duel.referee.poll(duel.match, 0).wake_at
    due = duel.referee.poll(duel.match, first_wake).wake_at
    assert first_wake < due
    assert duel.referee.poll(duel.match, due - 1) == (None, due)
    assert duel.referee.poll(duel.match, due).move == Move("gravity 0", due - 2000, HOUSE)


def test_a_loss_waits_for_the_other_clock_which_may_lose_earlier():
    duel = Duel(mode="versus")
    duel.set(0, field=NEARLY_LOST), duel.set(1, field=NEARLY_LOST)
    duel.drop(0, delay=300)
    with pytest.raises(IllegalMoveError):
        duel.play("verdict", 10_000)
    duel.drop(1, delay=100)
    assert duel.play("verdict", 10_000)[0]["winner"] == 0


def test_a_round_that_both_lose_at_once_is_replayed():
    duel = Duel(mode="campaign")
    for seat in (0, 1):
        duel.set(seat, field=NEARLY_LOST)
        duel.drop(seat)
    duel.play("verdict", 10_000)
    duel.go_on()
    assert (duel.match.level, GAME.view(duel.match, 0)["lives"], duel.match.round) == (1, 4, 2)


def test_the_handicap_follows_one_signed_counter():
    duel, rows = Duel(mode="versus"), []
    for loser in (1, 1, 1, 0, 0, 0, 0):
        duel.lose(loser)
        duel.go_on()
        rows.append(tuple(min(heights_of(duel[seat].field)) for seat in (0, 1)))
    assert rows == [(1, 0), (2, 0), (3, 0), (2, 0), (1, 0), (0, 0), (0, 1)]


def test_twelve_rows_lose_the_round_at_once():
    duel = Duel(mode="online", lead=12)
    *_, (match, _, _) = duel.referee.play_out(duel.match)
    assert (match.verdict.at, match.result) == (0, "lost")
    assert GAME.outcome(match).measures["lead"] == 11


@pytest.mark.parametrize(
    ("difficulty", "bonus"), [("easy", 100_000), ("medium", 250_000), ("hard", 350_000)]
)
def test_a_campaign_climbs_eight_levels_and_adds_its_bonus(difficulty, bonus):
    duel, levels = Duel(mode="campaign", difficulty=difficulty), []
    for loser in (1, 0, 0, 0, 1, 1, 1, 1, 1, 1):
        duel.lose(loser)
        duel.go_on()
        levels.append(duel.match.level)
    assert levels == [2, 2, 2, 2, 3, 4, 5, 6, 7, 8]
    carried = duel[0].stats.score
    duel.lose(1)
    outcome = duel.timeline().outcome
    assert carried > 0
    assert (outcome.result, outcome.measures["score"]) == ("won", carried + bonus)


@pytest.mark.parametrize(
    ("mode", "losers", "result"),
    [
        ("campaign", [1, 1], "lost"),
        ("solo", [], "finished"),
        ("versus", [1], "won"),
        ("versus", [0], "lost"),
        ("versus", [0, 1], "finished"),
    ],
)
def test_a_match_that_is_given_up_keeps_its_score_and_its_leader(mode, losers, result):
    duel = Duel(mode=mode)
    for loser in losers:
        duel.lose(loser)
        duel.go_on()
    firing_two_chain(duel, 0)
    duel.play("deliver 0", duel[0].clock)
    ended, _ = duel.timeline().after(Move(GIVE_UP, duel[0].clock, HOUSE))
    measures = ended.outcome.measures
    assert ended.outcome.result == result
    assert measures["score"] == duel[0].stats.score > 0
    assert (measures["wins"], measures["best_chain"]) == (losers.count(1), 2)


@pytest.mark.parametrize(
    ("waiting", "exchanges"), [(0, [(0, 1), (0, 8)]), (3, [(1, 0), (3, 5)]), (15, [(1, 0), (8, 0)])]
)
def test_the_view_of_a_chain_has_its_start_and_what_each_step_cancels(waiting, exchanges):
    duel = Duel(mode="versus")
    firing_two_chain(duel, 0)
    end = duel[0].clock
    duel.set(0, waiting=(Attack(end, waiting), Attack(end + 1, 30)))
    firing = GAME.view(duel.match, 0)["sides"][0]["firing"]
    assert firing["landed"] == parse_field("..O.../..P.../.YYYG./BBBBY.")
    assert [(each["cancelled"], each["sent"]) for each in firing["exchanges"]] == exchanges
    [settled] = duel.play("deliver 0", end)
    assert (settled["cancelled"], settled["sent"]) == exchanges[-1]


def test_the_fourth_loss_ends_a_campaign():
    duel = Duel(mode="campaign")
    for _ in range(3):
        duel.lose(0)
        duel.go_on()
    duel.lose(0)
    assert GAME.outcome(duel.match).result == "lost"


@pytest.mark.parametrize(("seat", "result"), [(0, "lost"), (1, "won")])
def test_a_forfeit_ends_the_match_at_any_moment(seat, result):
    duel = Duel(mode="versus")
    firing_two_chain(duel, seat)
    duel.play(f"forfeit {seat}", 0)
    assert GAME.outcome(duel.match).result == result


def test_a_custom_match_changes_the_rules_and_a_campaign_does_not():
    custom = {"speed": "hard", "colors": 4, "preview": 2, "hard_drop": True, "handicap": False}
    duel = Duel(mode="versus", first_to=2, **custom)
    assert (duel[0].pair.row_ms, duel.settings["custom"]) == (800, True)
    assert len(GAME.view(duel.match, 0)["sides"][0]["next"]) == 2
    assert duel.play("drop", duel[0].clock, 0)[0]["type"] == "lock"
    assert all("O" not in "".join(Duel(str(seed), colors=4)[0].queue) for seed in range(30))
    duel.lose(1)
    duel.go_on()
    assert heights_of(duel[0].field) == (0,) * 6
    duel.lose(1)
    assert GAME.outcome(duel.match).result == "won"
    campaign = Duel(mode="campaign", **custom)
    assert campaign.settings == Duel(mode="campaign").settings
    with pytest.raises(IllegalMoveError, match="no hard drop"):
        campaign.play("drop", 3000, 0)


@pytest.mark.parametrize(
    ("mode", "first_to", "is_custom"),
    [("quick", 1, False), ("quick", 3, True), ("versus", 0, False), ("versus", 1, True)],
)
def test_a_match_of_another_length_is_counted_apart(mode, first_to, is_custom):
    assert Duel(mode=mode, first_to=first_to).settings["custom"] is is_custom


def test_a_head_start_is_counted_apart_unless_a_room_carried_it():
    assert Duel(mode="versus", lead=5).settings["custom"]
    assert not Duel(mode="online", lead=5).settings["custom"]


def test_a_rated_round_has_no_handicap_and_is_not_custom():
    duel = Duel(**GAME.manifest.rooms.rated.options, lead=5)
    assert (any(duel[0].field), any(duel[1].field), duel.settings["custom"]) == (False,) * 3


def test_practice_starts_from_a_field_a_queue_and_waiting_garbage():
    duel = Duel(mode="practice", field="BBB...", queue="BG,YY", waiting=4)
    (side,) = GAME.view(duel.match, 0)["sides"]
    assert (side["field"][0], side["colors"], side["next"]) == ("B", "BG", ("YY",))
    assert side["waiting"] == 4
    assert Duel(mode="solo", queue="BG,YY").settings["queue"] == ""


def test_two_bots_play_a_match_to_its_end():
    duel = Duel(mode="watch", opponent=2, challenger=1)
    *_, (match, _, _) = duel.referee.play_out(duel.match)
    assert (match.result, sum(match.wins)) == ("finished", 1)


@pytest.mark.parametrize(
    ("mode", "result"), [("quick", "lost"), ("campaign", "lost"), ("solo", "finished")]
)
def test_stopping_against_the_computer_is_resigning(mode, result):
    duel = Duel(mode=mode)
    duel.play("stop", 0, 0)
    assert GAME.outcome(duel.match).result == result


def test_two_people_stop_only_between_rounds_and_the_leader_wins():
    duel = Duel(mode="versus")
    with pytest.raises(IllegalMoveError):
        duel.play("stop", 0, 0)
    duel.lose(1)
    duel.play("stop", duel.match.verdict.at, 1)
    assert GAME.outcome(duel.match).result == "won"


@pytest.mark.parametrize(("mode", "result"), [("online", "finished"), ("versus", None)])
def test_a_draw_ends_a_rooms_round_but_not_a_local_match(mode, result):
    duel = Duel(mode=mode)
    for seat in (0, 1):
        duel.set(seat, field=NEARLY_LOST)
        duel.drop(seat)
    duel.play("verdict", 10_000)
    assert (duel.match.verdict.winner, duel.match.result) == (None, result)


@pytest.mark.parametrize(("mode", "is_kept"), [("campaign", False), ("quick", True)])
def test_only_a_campaigns_rival_starts_each_round_with_no_score(mode, is_kept):
    duel = Duel(mode=mode, first_to=2)
    duel.lose(1)
    score = duel[1].stats.score
    duel.go_on()
    assert score > 0
    assert duel[1].stats.score == (score if is_kept else 0)
