"""The duel by placements is the page's duel: the same rules, clocks and opponents."""

import copy
import pickle

import pytest

import orbcade
from orbcade.api import placements
from orbcade.core.jobs import search_at_once
from orbcade.core.rng import Rng
from orbcade.games.chains.field import heights_of, open_placements
from orbcade.games.chains.rule_sets import RULE_SETS
from orbcade.games.duel import GAME
from orbcade.games.duel.bots import make_bot
from orbcade.games.duel.bots.interface import BotInput
from orbcade.games.duel.referee import DuelReferee


def played_at_random(duel, seed, most=60):
    rng, events = Rng.named(seed, "test"), []
    while not duel.outcome and (most := most - 1):
        events += duel.move(rng.choice(duel.legal_moves()))
    return events


def replayed(record):
    return orbcade.load(orbcade.Record.from_json(record.to_json()))


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("opponent", [None, "self", "easy-1", "easy-5"])
def test_its_record_replays_to_the_same_state_at_any_point(opponent, rules):
    for seed in map(str, range(4)):
        duel = orbcade.Duel(opponent, rules=rules, seed=seed, hard_drop=seed == "3")
        for pairs in (8, 200):
            played_at_random(duel, seed, pairs)
            play = replayed(duel.record)
            assert play._timeline.state == duel._round.match
        assert duel.outcome.result == play.outcome.result
        assert duel.outcome.measures.items() <= play.outcome.measures.items()
        assert (duel.turn, duel.legal_moves(), duel.hint()) == (None, [], None)


class Pressing:
    """Makes one seat's presses of a record, under the real referee."""

    def __init__(self, record, seat):
        self.moves = [move for move in record.moves if move.seat == seat]
        self.seat = seat

    def begin_pair(self, view):
        number = str(view["sides"][self.seat]["number"])
        self.presses = [
            BotInput(move.text.split()[0], move.at)
            for move in self.moves
            if move.text.split()[1] == number
        ]

    def next_input(self, inputs, _clock):
        return self.presses[inputs] if inputs < len(self.presses) else None


@pytest.mark.parametrize(
    ("opponent", "rules"), [("easy-2", "standard"), ("easy-7", "standard"), ("easy-7", "tsu")]
)
def test_the_opponent_plays_as_under_the_real_referee(opponent, rules):
    duel = orbcade.Duel(opponent, rules=rules, seed="referee")
    events = []
    while not duel.outcome:
        events += duel.move(max(duel.legal_moves(), key=lambda move: tidiness(duel.preview(move))))
    record = duel.record

    def seat_bot(bot_seat, searcher):
        return make_bot(bot_seat, searcher) if bot_seat.seat else Pressing(record, 0)

    settings = {**record.settings, "mode": "watch"}
    referee = DuelReferee(settings, record.seed, search_at_once, seat_bot)
    moves = referee.play_out(GAME.start(settings, record.seed))
    assert events == [event for _, _, happened in moves for event in happened]
    assert any(event["type"] == "settle" and event["dropped"] for event in events)


def tidiness(preview):
    return preview.garbage, -sum(height**2 for height in heights_of(preview.field))


def test_the_opponents_search_so_a_hard_one_crushes_a_one_move_bot():
    duel = orbcade.Duel("medium-6", seed="1")
    while not duel.outcome:
        duel.move(max(duel.legal_moves(), key=lambda move: tidiness(duel.preview(move))))
    assert duel.outcome.result == "lost"
    assert duel.side(1).best_chain >= 4


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_preview_is_what_then_happens(rules):
    duel, chains = orbcade.Duel(None, rules=rules, seed="1"), 0
    for _ in range(40):
        move = max(duel.legal_moves(), key=lambda move: tidiness(duel.preview(move)))
        preview = duel.preview(move)
        _, settled = duel.move(move)
        assert preview == (duel.side().field, settled["steps"], settled["sent"])
        chains += preview.chain
    assert chains


def test_incoming_garbage_is_announced_and_then_waits():
    duel, announced = orbcade.Duel("easy-8", seed="1", pace=(0, 0)), None
    while not (announced and announced.incoming):
        duel.move(max(duel.legal_moves(), key=lambda move: tidiness(duel.preview(move))))
        announced = duel.side()
    arrives = duel._round.side_to_move.clock + announced.incoming_ms
    assert duel.side(1).pair is None
    events = played_at_random(duel, "1")
    sent = next(event for event in events if event["type"] == "settle" and event["seat"])
    assert (sent["at"], sent["sent"]) == (arrives, announced.incoming)


@pytest.mark.parametrize(
    "duplicate",
    [orbcade.Duel.copy, copy.copy, copy.deepcopy, lambda d: pickle.loads(pickle.dumps(d))],
)
def test_a_copy_is_independent_and_plays_on_alike(duplicate):
    duel = orbcade.Duel("easy-1", seed="1")
    played_at_random(duel, "opening", 5)
    before, twin = duel.record, duplicate(duel)
    events = played_at_random(twin, "rest", 20)
    assert duel.record == before
    assert played_at_random(duel, "rest", 20) == events
    assert duel.record == twin.record


def test_a_refused_placement_changes_nothing():
    duel = orbcade.Duel(None, seed="1")
    while "1 up" in duel.legal_moves():
        duel.move("2u" if "2 up" in duel.legal_moves() else "1 up")
    before = duel.record
    for act in (duel.move, duel.preview):
        with pytest.raises(orbcade.IllegalMoveError, match="cannot reach 1 up"):
            act("1 up")
        for text in ("7 up", "1 left", "left", 3, None):
            with pytest.raises(orbcade.NotationError):
                act(text)
    assert duel.record == before
    played_at_random(duel, "1", 200)
    with pytest.raises(orbcade.IllegalMoveError, match="over"):
        duel.move("3 up")


@pytest.mark.parametrize(
    "arguments",
    [{"opponent": "hard-9"}, {"opponent": 8}, {"rules": "fever"}, {"mode": "watch"}, {"seed": ""}]
    + [{"pace": pace} for pace in (100, (1, 2, 3), (-1, 5), (1.5, 5))],
    ids=str,
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(orbcade.SettingsError):
        orbcade.Duel(**arguments)


def test_two_seats_that_play_alike_draw():
    duel = orbcade.Duel("self", seed="1")
    turns = []
    while not duel.outcome:
        turns.append(duel.turn)
        duel.move("3 up")
    assert turns == [0, 1] * (len(turns) // 2)
    assert duel.outcome.result == "finished"


def test_a_round_stops_before_its_record_is_too_long_to_load(monkeypatch):
    monkeypatch.setattr(placements, "MAX_MOVES", 1020)
    with pytest.raises(orbcade.IllegalMoveError, match="at most"):
        played_at_random(orbcade.Duel(None, seed="1"), "1")


@pytest.mark.parametrize("rules", RULE_SETS)
def test_any_open_placements_make_a_record(rules):
    options = {"mode": "solo", "rules": rules}
    for seed in map(str, range(10)):
        duel, rng, made = (
            orbcade.Duel(None, rules=rules, seed=seed, pace=(0, 0)),
            Rng.named(seed, ""),
            [],
        )
        while not duel.outcome:
            choices = open_placements(duel.side().field, RULE_SETS[rules])
            made.append(rng.choice(choices))
            duel._round.place(made[-1], placements.INSTANT_PACE)
        play = replayed(placements.record_of_placements(options, seed, made))
        assert play.view()["sides"][0]["field"] == list(duel.side().field)
    stopped = replayed(placements.record_of_placements(options, seed, made[:3]))
    assert (stopped.outcome.result, stopped.outcome.measures["pairs"]) == ("finished", 3)
