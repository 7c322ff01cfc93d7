import json
from dataclasses import replace
from pathlib import Path
from statistics import mean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbcade.core.rng import Stream
from orbcade.games.battle import GAME
from orbcade.games.battle.board import NEIGHBORS, cascade, combos_of, dragged, opening_board
from orbcade.games.battle.constants import EFFORTS, ENEMIES, GOALS, Defense
from orbcade.games.battle.notation import format_path, parse_board, parse_drag
from orbcade.games.battle.score import no_refill_score
from orbcade.games.battle.search.bitboard import planes_of
from orbcade.games.battle.search.bot import play_out
from orbcade.games.battle.search.evaluation import BLOCK, DAMAGE_SCALE, NODE_ROWS, Weights, evaluate
from orbcade.games.battle.search.solver import solve, target_for

CASES = [json.loads(line) for line in (Path(__file__).parent / "boards.jsonl").open()]
DEFENSES = [Defense(), Defense("V", "D", shield=3), *(enemy.defense for enemy in ENEMIES)]
any_board = st.sampled_from(["ETVDL", "ETL", "VD"]).flatmap(
    lambda orbs: st.text(orbs, min_size=36, max_size=36)
)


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


def holes(cells):
    """Regions that the cells enclose, even across a corner."""
    outside = {(row, column) for row in range(-1, 7) for column in range(-1, 7)}
    outside -= {divmod(cell, 6) for cell in cells}
    regions = 0
    while outside:
        regions += 1
        region = [outside.pop()]
        for row, column in region:
            near = outside & {(row + y, column + x) for y in (-1, 0, 1) for x in (-1, 0, 1)}
            outside -= near
            region += near
    return regions - 1


@settings(derandomize=True, max_examples=400, deadline=None)
@given(any_board, st.sampled_from(DEFENSES))
def test_the_kernel_scores_as_the_rules_do_but_for_rings(board, defense):
    exact = no_refill_score(board, (), defense)
    rings = sum(holes(combo.cells) for combo in combos_of(cascade(board)))
    assert kernel_value(board, "combos", defense) == exact.combos - rings
    if not rings:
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


@settings(derandomize=True, max_examples=60, deadline=None)
@given(any_board, st.integers(1, 1000), st.sampled_from(GOALS))
def test_every_answer_is_a_legal_move(board, swaps, goal):
    path = solve(board, swaps, goal, Defense(), "fast")
    assert parse_drag(format_path(path)).path == path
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
    assert job == ask([replace(state, refills=Stream(1))], {"swaps": 8})
    assert 1 < len(job.run()["path"]) <= 9
