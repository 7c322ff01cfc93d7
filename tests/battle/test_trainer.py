import pytest

from orbcade import IllegalMoveError, Move, SettingsError
from orbcade.core.errors import SearchError
from orbcade.core.jobs import search_at_once
from orbcade.core.moves import HOUSE
from orbcade.core.timeline import Timeline, new_record, replay
from orbcade.games.battle.board import in_lines
from orbcade.games.battle.constants import Defense
from orbcade.games.battle.notation import format_path
from orbcade.games.battle.positions import parse_board
from orbcade.games.battle.score import count_combos
from orbcade.games.battle.search.solver import solve
from orbcade.games.battle.sizes import SIZES
from orbcade.games.battle.trainer import GAME
from orbcade.games.battle.trainer.drills import DRILLS, passes
from orbcade.sessions.totals import Totals
from tests.support.random_play import play_randomly


def begin(**options):
    record = new_record(GAME, options, "set")
    return Timeline.begin(GAME, record.settings, record.seed)


def after(timeline, *moves):
    for text in moves:
        timeline, _ = timeline.after(Move(text, seat=HOUSE if text.startswith("best") else 0))
    return timeline


@pytest.mark.parametrize(
    ("rows", "passed"),
    [
        ("TVDLT/EEEEE/VDLTV/DLTVD", {"row"}),
        ("TEDLT/EEEEE/VELTV/DLTVD", {"row"}),
        ("TVDLT/EEEET/VDLTV/DLTVD", set()),
        ("TEDLT/EEEVD/VELTV/DLTVD", {"cross"}),
        ("TEDLT/EEEED/VELTV/DLTVD", set()),
        ("EEELT/TDEVD/VLETV/DLTVD", {"ell"}),
        ("EEELT/TEDVD/VELTV/DLTVD", set()),
        ("TDVLT/DLETD/LTEDL/VVELT", {"cascade"}),
        ("EEEET/VVVVT/DDDDT/LLLLE", set()),
        ("EEEDT/VVVDT/LLLDT/EEEDT", {"clear"}),
    ],
)
def test_each_drill_knows_its_shape_from_a_near_miss(rows, passed):
    assert {drill for drill in DRILLS if passes(drill, parse_board(rows), ())} == passed


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("drill", DRILLS)
def test_every_drill_board_is_fresh_and_its_solution_passes(drill, size):
    timeline = begin(drill=drill, size=size)
    assert len({board for board, _ in timeline.state.exercises}) == 10
    for board, solution in timeline.state.exercises:
        assert (len(board), in_lines(board)) == (SIZES[size].cells, set())
        timeline = after(timeline, format_path(solution))
    assert timeline.outcome.measures["passed_percent"] == 100


def test_a_record_whose_solution_fails_is_refused():
    record = new_record(GAME, {"drill": "cross"}, "set")
    first, second, *_ = record.settings["boards"].split()
    with pytest.raises(SettingsError, match="Board 2"):
        GAME.start({**record.settings, "boards": f"{first} {second[:30]}:0,1"}, "set")


def test_a_set_is_measured_against_the_most_found_and_can_end_early():
    timeline = begin(seconds=3)
    boards = [board for board, _ in timeline.state.exercises[:3]]
    short, long = ([solve(b, n, "combos", Defense(), "fast") for b in boards] for n in (4, 18))
    first, *rest = short[0]
    timed = ",".join([str(first), *(f"{cell}@{250 * n}" for n, cell in enumerate(rest))])
    timeline = after(timeline, timed, format_path(long[1]), format_path(short[2]), "finish")
    assert timeline.outcome is None
    with pytest.raises(IllegalMoveError, match="no board left"):
        after(timeline, "0,1")
    # The player beats the solver on the second board, and the solver fails on the third.
    grades = (f"best {format_path(long[0])}", f"best {format_path(short[1])}", "best")
    timeline = after(timeline, *grades)
    made = [count_combos(*each) for each in zip(boards, (short[0], long[1], short[2]), strict=True)]
    most = count_combos(boards[0], long[0]) + made[1]
    assert (
        timeline.outcome.measures.items()
        >= {
            "boards": 3,
            "mean_combos_tenths": round(10 * sum(made) / 3),
            "accuracy_percent": 100 * (made[0] + made[1]) // most,
            "speed_tenths": 40,
        }.items()
    )
    assert GAME.view(timeline.state, 0)["stars"][1:] == [3, 0]


def test_only_a_whole_set_sets_a_best():
    fresh, totals = begin(drill="cross"), Totals()
    solutions = [format_path(solution) for _, solution in fresh.state.exercises]
    for moves, best in (([*solutions[:9], "finish"], None), (solutions, 100)):
        measures = after(fresh, *moves).outcome.measures
        totals.add("finished", 0, 0, measures)
        assert (measures["passed_percent"], totals.most.get("passed_percent")) == (100, best)
    assert totals.played == 2


def test_the_orb_drops_when_the_time_is_up():
    for seconds, path in ((3, (0, 1, 2)), (0, (0, 1, 2, 3))):
        view = GAME.view(after(begin(seconds=seconds), "0,1@0,2@2999,3@3000").state, 0)
        assert view["last"]["path"] == path


def test_the_referee_grades_each_board_after_its_drag_and_a_replay_needs_no_solver():
    played = play_randomly(
        GAME, new_record(GAME, {"size": "5x4", "seconds": 3}, "1"), 99, search_at_once
    )
    assert [move.seat for move in played.record.moves] == [0, HOUSE] * 10
    end = replay(GAME, played.record)
    assert all(len(each.best) <= 19 and each.best_combos >= 3 for each in end.state.attempts)
    assert end.outcome.measures["accuracy_percent"] < 50


def test_a_set_still_ends_when_the_solver_fails():
    class Failed:
        def done(self):
            return True

        def result(self):
            raise SearchError("search_failed", "No memory.")

    played = play_randomly(GAME, new_record(GAME, {}, "1"), 99, lambda _job: Failed())
    measures = played.steps[-1].after.outcome.measures
    assert (measures["boards"], "accuracy_percent" in measures) == (10, False)
