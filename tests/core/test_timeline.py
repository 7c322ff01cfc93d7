from dataclasses import replace

import pytest

from orbcade.core.errors import IllegalMoveError, NotationError
from orbcade.core.moves import HOUSE, Move
from orbcade.core.timeline import LONGEST_LINE, Timeline
from tests.fourth_game import GAME


def after(*texts, game=GAME):
    timeline = Timeline.begin(game, {"orbs": 21}, "seed")
    for text in texts:
        timeline, _ = timeline.after(Move(text, seat=HOUSE if text == "hint" else 0))
    return timeline


def test_undo_and_redo_walk_the_same_states():
    assert after("1", "2", "undo").state == after("1").state
    assert after("1", "2", "undo", "undo", "redo", "redo").state == after("1", "2").state


def test_a_restart_can_be_undone():
    assert after("1", "2", "restart").state == after().state
    assert after("1", "2", "restart", "undo").state == after("1", "2").state


def test_undone_and_redone_moves_are_all_counted():
    timeline = after("1", "undo", "redo", "hint", "restart", "undo", "redo")
    assert (timeline.moves_made, timeline.hints, timeline.turn, timeline.length) == (2, 1, 6, 7)


def test_a_long_history_unpacks_to_the_same_states_and_knows_its_restarts():
    timeline, states = after(), []
    for text in ["1", "2", "restart"] * LONGEST_LINE:
        states.append(timeline.state)
        timeline, _ = timeline.after(Move(text))
    assert timeline.line == [timeline.opening, *states[1 - LONGEST_LINE :], timeline.state]
    made = timeline.moves_made
    for state in reversed(states):
        timeline, _ = timeline.after(Move("undo"))
        assert timeline.state == state
    for _ in states:
        timeline, _ = timeline.after(Move("redo"))
    assert (timeline.moves_made, timeline.undone) == (2 * made, None)


def test_the_line_leaves_out_what_was_undone():
    assert after("1", "3", "undo", "2").line == after("1", "2").line


@pytest.mark.parametrize(
    ("texts", "code"),
    [
        (["undo"], "nothing_to_undo"),
        (["restart"], "nothing_to_restart"),
        (["1", "undo", "2", "redo"], "nothing_to_redo"),
    ],
)
def test_travel_to_nowhere_is_refused(texts, code):
    with pytest.raises(IllegalMoveError) as refusal:
        after(*texts)
    assert refusal.value.code == code


def test_a_game_without_undo_has_none():
    with pytest.raises(NotationError):
        after("1", "undo", game=replace(GAME, manifest=replace(GAME.manifest, undo=False)))
