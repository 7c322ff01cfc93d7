from itertools import pairwise

import pytest
from hypothesis import given, settings

import orbcade
from orbcade.core.errors import IllegalMoveError, NotationError, RecordError
from orbcade.core.record import Record
from orbcade.games.sort import rules
from orbcade.games.sort.borders import BorderSearch, floors_of
from orbcade.games.sort.grading import lower_bound, par_of
from orbcade.games.sort.notation import format_level, parse_level
from tests.sort.positions import brute_par, distances, small_positions


def play_of(level, par=0):
    chosen = {"level": level, "par": par}
    return orbcade.load(Record(id="t", game="sort", rules_version=1, seed="0", settings=chosen))


def test_a_ball_goes_to_an_empty_tube_or_onto_its_color():
    play = play_of("ABAB/BABA/-/-")
    assert play.move("1-3") == [{"type": "moved", "from": 1, "to": 3, "color": "B"}]
    play.move("2 -> 1")
    assert play.view()["tubes"] == ["ABAA", "BAB", "B", ""]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("1-2", "sort_other_color"),
        ("3-1", "sort_full"),
        ("4-1", "sort_empty"),
        ("2-2", "sort_same_tube"),
        ("1-5", "sort_no_tube"),
        ("0-4", "sort_no_tube"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(move, code):
    play = play_of("ABAB/BBA/A/-")
    before = play.view()
    with pytest.raises(IllegalMoveError) as refusal:
        play.move(move)
    assert (refusal.value.code, play.view()) == (code, before)


@pytest.mark.parametrize("text", ["", "1", "1-2-3", "a-b", "12", "1-" + "9" * 5000])
def test_text_that_is_no_move_is_a_notation_error(text):
    with pytest.raises(NotationError):
        play_of("ABAB/BABA/-/-").move(text)


def test_one_color_in_two_tubes_is_not_solved():
    play = play_of("AAA/A/BBBB", par=1)
    assert play.outcome is None
    assert [event["type"] for event in play.move("2-1")] == ["moved", "finished", "solved"]
    assert play.outcome.result == "won"


def test_a_run_is_as_long_as_its_color_and_the_room_allow():
    legal = play_of("ABBB/AAB/A/-").view()["legal"]
    runs = {(move["from"], move["to"]): move["run"] for move in legal}
    assert runs == {(1, 2): 1, (1, 4): 3, (2, 4): 1, (3, 4): 1}


def test_a_pour_takes_as_much_of_the_top_run_as_fits():
    tubes = ("ABBB", "AAB", "A", "")
    assert rules.move(tubes, 4, (0, 3), pour=True) == ("A", "AAB", "A", "BBB")
    assert rules.move(tubes, 4, (0, 1), pour=True) == ("ABB", "AABB", "A", "")
    steps = [(0, 3), (1, 3), (0, 1), (2, 1)]
    assert rules.solves(tubes, steps, pour=True)
    assert not rules.solves(tubes, steps)


def test_only_the_top_run_of_a_tube_shows_and_hidden_balls_are_not_sorted():
    tubes = ("ABBB", "AAB", "A", "")
    assert rules.masked(tubes, [*map(rules.under_top_run, tubes)]) == ("?BBB", "??B", "A", "")
    assert not rules.is_finished("????", 4)
    assert not rules.is_solved(("????", "AAAA"), 4)


def test_back_and_forth_moves_are_not_useful():
    view = play_of("BAA/BAA/CDB/DBC/CCDD").view()
    assert view["legal"]
    assert view["stuck"]
    assert not play_of("ABAB/BABA/-").view()["stuck"]


@pytest.mark.parametrize("level", ["", "-/-", "AAB/B", "AAAB/B/AB", "ab/ba/-", "A/B", "AB//BA"])
def test_a_record_with_a_damaged_level_is_refused(level):
    with pytest.raises(RecordError):
        play_of(level)


@settings(max_examples=250, derandomize=True, deadline=None)
@given(small_positions())
def test_the_shortcuts_agree_with_brute_force(tubes):
    def border_count(position):
        return sum(lower != upper for tube in position for lower, upper in pairwise(tube))

    par, borders = brute_par(tubes), BorderSearch(tubes)
    assert parse_level(format_level(tubes)) == tubes
    assert par_of(tubes, 99) == par
    assert borders.can_win(floors_of(tubes)) == (par is not None)
    assert par is None or lower_bound(tubes) <= par
    no_headway = min(map(border_count, distances(tubes))) == border_count(tubes) > 0
    assert borders.is_stuck(floors_of(tubes)) == no_headway
