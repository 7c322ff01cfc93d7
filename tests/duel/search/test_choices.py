"""What the building and fighting bots decide."""

import pytest

from orbcade.core.rng import Rng
from orbcade.games.duel.bots.advice import best_move
from orbcade.games.duel.bots.levels import character_of
from orbcade.games.duel.bots.minds import Position, Sight, open_placements
from orbcade.games.duel.field import COLORS, EMPTY, RIGHT, UP, Placement, is_lost, place, resolve
from orbcade.games.duel.notation import parse_field
from orbcade.games.duel.search import build, fight

TOP = character_of("hard", 8).mind
THREE_CHAIN = parse_field(".BG.../.PBG../.PBG../.PBG..")
NEARLY_DEAD = ("#" * 10,) * 6


def fired(field, pair, placement):
    return resolve(place(field, pair, placement))


def fighting(field, pairs, rival=EMPTY, mind=TOP, **threat):
    position = Position(field, pairs, open_placements(field), **threat)
    placement = fight.choose(position, Position(rival, pairs, open_placements(rival)), mind)
    return fired(field, pairs[0], placement)


@pytest.mark.parametrize("seed", "abc")
def test_the_builder_fires_a_long_chain_before_it_runs_out_of_room(seed):
    rng = Rng.named(seed, "pairs")
    pairs = [rng.choice(COLORS) + rng.choice(COLORS) for _ in range(51)]
    field = EMPTY
    for now in range(50):
        position = Position(field, tuple(pairs[now : now + 2]), open_placements(field))
        chain = fired(field, pairs[now], build.choose(position, Sight(6, 60, 10)))
        field = chain.field
        assert not is_lost(field)
        if len(chain.steps) >= 8:
            return
    pytest.fail("no chain of 8 in 50 pairs")


@pytest.mark.parametrize("style", ["build", "fight"])
def test_the_only_move_that_survives_is_found(style):
    field = ("", "#" * 12, "#" * 8 + "PPP", "#" * 12, "", "")
    placement = best_move(field, ("BP", "GY"), style).run()
    assert not is_lost(fired(field, "BP", placement).field)


@pytest.mark.parametrize("style", ["build", "fight"])
def test_a_doomed_field_still_gets_a_legal_move(style):
    field = ("", "#" * 12, "#" * 11, "#" * 12, "", "")
    assert best_move(field, ("BP",), style).run() in open_placements(field)


def test_only_the_offered_placements_are_picked():
    offered = (Placement(2, UP), Placement(3, RIGHT))
    position = Position(THREE_CHAIN, ("PP", "YO"), offered, waiting=30)
    assert fight.choose(position, None, TOP) in offered


def test_a_small_chain_is_kept_while_nothing_presses():
    assert not fighting(THREE_CHAIN, ("PO", "YO")).steps


def test_it_is_fired_to_cancel_garbage_that_is_about_to_fall():
    assert len(fighting(THREE_CHAIN, ("PO", "YO"), waiting=18).steps) == 3


def test_it_is_fired_to_finish_a_rival_with_no_room():
    assert len(fighting(THREE_CHAIN, ("PO", "YO"), rival=NEARLY_DEAD).steps) == 3


def test_only_a_watchful_bot_counters_a_chain_that_is_still_playing_out():
    threat = {"coming": 30, "pairs_in_hand": 1}
    assert len(fighting(THREE_CHAIN, ("PO", "YO"), **threat).steps) == 3
    assert not fighting(
        THREE_CHAIN, ("PO", "YO"), mind=TOP._replace(watchful=False), **threat
    ).steps


def test_with_time_in_hand_it_builds_on_before_it_counters():
    assert not fighting(THREE_CHAIN, ("PO", "YO"), coming=40, pairs_in_hand=7).steps


def test_a_rivals_ready_chain_is_read():
    def ready(field):
        return fight.ready_garbage(Position(field, ("PO", "YO"), open_placements(field)))

    assert ready(THREE_CHAIN) >= 15
    assert ready(NEARLY_DEAD) == 0
