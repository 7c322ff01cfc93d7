import json
from pathlib import Path
from statistics import mean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbcade.core.moves import Move
from orbcade.core.rng import Stream
from orbcade.games.battle import GAME
from orbcade.games.battle.board import NEIGHBORS, cascade, combos_of, dragged, opening_board
from orbcade.games.battle.constants import EFFORTS, ENEMIES, GOALS, SIX_COLORS, Defense
from orbcade.games.battle.notation import format_path, parse_drag
from orbcade.games.battle.positions import parse_board
from orbcade.games.battle.score import count_combos, has_damage, no_refill_score
from orbcade.games.battle.search.bitboard import planes_of
from orbcade.games.battle.search.bot import play_out
from orbcade.games.battle.search.evaluation import BLOCK, DAMAGE_SCALE, NODE_ROWS, Weights, evaluate
from orbcade.games.battle.search.solver import solve, target_for, upper_bound
from orbcade.games.battle.sizes import SIZES, size_of

CASES = [json.loads(line) for line in (Path(__file__).parent / "boards.jsonl").open()]
DEFENSES = [Defense(), Defense("V", "D", shield=3), *(enemy.defense for enemy in ENEMIES)]
any_board = st.tuples(
    st.sampled_from(["ETVDL", "ETL", "VD", "ETVDLSJ", "SPX"]), st.sampled_from([36, 30, 42, 20])
).flatmap(lambda kind: st.text(kind[0], min_size=kind[1], max_size=kind[1]))


def kernel_value(board, goal, defense):
    nodes = np.zeros((NODE_ROWS, BLOCK), np.int64)
    nodes[:3, 0] = planes_of(board)
    evaluations, values = np.zeros((2, BLOCK), np.int32)
    evaluate(
        nodes,
        1,
        target_for(goal, defense),
        Weights(*[0] * len(Weights._fields)),
        evaluations,
        values,
    )
    return int(values[0]) // (DAMAGE_SCALE if goal == "damage" else 1)


def holes(cells, width):
    """Regions that the cells enclose, even across a corner."""
    outside = {(row, column) for row in range(-1, 7) for column in range(-1, 8)}
    outside -= {divmod(cell, width) for cell in cells}
    regions = 0
    while outside:
        regions += 1
        region = [outside.pop()]
        for row, column in region:
            near = outside & {(row + y, column + x) for y in (-1, 0, 1) for x in (-1, 0, 1)}
            outside -= near
            region += near
    return regions - 1


@settings(derandomize=True, max_examples=800, deadline=None)
@given(any_board, st.sampled_from(DEFENSES))
def test_the_kernel_scores_as_the_rules_do_but_for_rings(board, defense):
    exact = no_refill_score(board, (), defense)
    rings = sum(holes(combo.cells, size_of(board).width) for combo in combos_of(cascade(board)))
    assert kernel_value(board, "combos", defense) == exact.combos - rings
    if has_damage(board) and not rings:
        assert kernel_value(board, "damage", defense) == exact.damage


@pytest.mark.parametrize("goal", GOALS)
@pytest.mark.parametrize("number", range(5))
def test_short_drags_are_the_best_there_are(goal, number):
    board, defense = opening_board(f"short-{number}"), DEFENSES[number]
    paths, longest = [], [(cell,) for cell in range(36)]
    for _ in range(3):
        longest = [(*path, cell) for path in longest for cell in NEIGHBORS[path[-1]]]
        paths += longest
    best = max(paths, key=lambda path: getattr(no_refill_score(board, path, defense), goal))
    found = solve(board, 3, goal, defense, "fast")
    assert getattr(no_refill_score(board, found, defense), goal) == getattr(
        no_refill_score(board, best, defense), goal
    )
    assert len(found) == len(best)


@pytest.mark.parametrize("size", SIZES.values(), ids=str)
def test_every_size_is_solved_with_seven_kinds(size):
    board = opening_board("seven", size, (*SIX_COLORS, "X"))
    paths = [(cell,) for cell in range(size.cells)]
    for _ in range(3):
        paths = [(*path, cell) for path in paths for cell in size.neighbors[path[-1]]]
    best = max(count_combos(board, path) for path in paths)
    assert count_combos(board, solve(board, 3, "damage", Defense(), "fast")) == best > 0

    boards = [opening_board(f"long-{number}", size, SIX_COLORS) for number in range(10)]
    found = sum(count_combos(b, solve(b, 50, "combos", Defense(), "normal")) for b in boards)
    assert found >= 0.95 * sum(upper_bound(b, "combos", Defense()) for b in boards)


def test_a_run_is_judged_by_the_damage_that_its_drags_missed():
    state = GAME.start({"mode": "run", "pace": "relaxed"}, "judged")
    for swaps in (4, 0, 3):
        best = solve(state.board, swaps or 1, "damage", state.enemy.defense, "normal")
        state, _ = GAME.apply(state, Move(format_path(best if swaps else (0, 1, 2, 3, 4, 5))))
    moves = [GAME.advice["review"].answer([state], {"move": n}).run() for n in (1, 2, 3)]
    damage = [(move["played"]["damage"], move["best"]["damage"]) for move in moves]
    accuracy = 100 * sum(played for played, _ in damage) // sum(best for _, best in damage)
    judged = GAME.advice["run_review"].answer([state], {}).run()
    assert judged == {"accuracy": accuracy, "damage": damage, "costliest": 2}
    assert 0 < accuracy < 100
    assert moves[1]["best"]["events"][-1]["damage"] == damage[1][1]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(any_board, st.integers(1, 1000), st.sampled_from(GOALS))
def test_every_answer_is_a_legal_move(board, swaps, goal):
    path = solve(board, swaps, goal, Defense(), "fast")
    assert parse_drag(format_path(path), size_of(board)).path == path
    assert len(path) <= swaps + 1
    assert dragged(board, path) != board or len(set(board)) == 1


@pytest.mark.parametrize("swaps", [10, 20, 30, 50])
def test_normal_effort_finds_as_many_combos_as_the_peer(swaps):
    found = [
        no_refill_score(board, solve(board, swaps, "combos", Defense(), "normal"), Defense()).combos
        for board in (case["board"] for case in CASES)
    ]
    assert mean(found) >= mean(case["peer_combos"][str(swaps)] for case in CASES)


def test_more_effort_and_the_right_goal_find_more_damage():
    defense = ENEMIES[0].defense

    def damage(goal, effort):
        boards = [case["board"] for case in CASES[:20]]
        return sum(
            no_refill_score(b, solve(b, 20, goal, defense, effort), defense).damage for b in boards
        )

    assert damage("damage", "normal") > damage("damage", "fast") > damage("combos", "fast")


def test_against_a_shield_that_nothing_pierces_the_most_combos_are_made():
    board, wall = opening_board("moss"), Defense(shield=13)
    found = solve(board, 8, "damage", wall, "fast")
    assert no_refill_score(board, found, wall).combos >= 4


@pytest.mark.parametrize("effort", EFFORTS)
def test_a_board_of_one_color_has_no_drag(effort):
    assert solve(parse_board("E" * 36), 5, "combos", Defense(), effort) == (0,)


def test_bots_fall_at_different_depths_of_the_gauntlet():
    openings = [GAME.start({"mode": "gauntlet", "pace": "relaxed"}, str(n)) for n in range(3)]
    depths = [mean(play_out(state, swaps).stages for state in openings) for swaps in (5, 12, 20)]
    assert depths[0] + 2 < depths[1] < depths[2] - 2


def test_a_hint_is_the_same_whatever_will_refill():
    state = GAME.start({"mode": "run", "pace": "relaxed"}, "hint")
    ask = GAME.advice["hint"].answer
    job = ask([state], {"swaps": 8})
    assert job == ask([state._replace(refills=Stream(1))], {"swaps": 8})
    assert 1 < len(job.run()["path"]) <= 9
