"""The kernels, held to the plain rules."""

import json
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from orbcade.games.chains.bot_config import Position, SearchBudget
from orbcade.games.chains.eval_weights import BUILDING, EvalWeights
from orbcade.games.chains.field import (
    COLORS,
    HEIGHT,
    PLACEMENTS,
    drop_garbage,
    is_lost,
    open_placements,
    place,
    resolve,
)
from orbcade.games.chains.notation import format_field, parse_field
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD, TSU
from orbcade.games.chains.search.lookahead import Objective, look_ahead
from orbcade.games.chains.search.planes import STEPS, pack, unpack
from orbcade.games.chains.search.resolver import resolve_all

CASES = Path(__file__).with_name("duel-fields.jsonl")
FOR_GARBAGE = Objective(BUILDING, worth_by_garbage=range(3000))
BLIND = EvalWeights(*[0] * len(EvalWeights._fields))


@st.composite
def fields(draw, tallest=HEIGHT):
    """Few colors make long chains and big groups."""
    balls = draw(st.sampled_from(["PB", "GYO", "PGO#", "PBGY", "PBGYO", "PBGYO#"]))
    rng = draw(st.randoms(use_true_random=True))
    least = draw(st.integers(0, HEIGHT - 1))
    return tuple("".join(rng.choices(balls, k=rng.randint(least, tallest))) for _ in range(6))


def settled(rules):
    any_field = fields(HEIGHT + rules.hidden_rows)
    return any_field.map(lambda field: resolve(field).field).filter(lambda each: not is_lost(each))


pairs = st.text(COLORS, min_size=2, max_size=2)


def resolved(starts):
    rows = pack(starts)
    queue, garbage = np.zeros((2, len(starts)), np.int64)
    resolve_all(rows, queue, garbage)
    return [(rows[n, STEPS], garbage[n], unpack(rows, n)) for n in range(len(starts))]


def test_the_recorded_cases():
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    answers = resolved([parse_field(case["start"]) for case in cases])
    assert [(steps, garbage, format_field(field)) for steps, garbage, field in answers] == [
        (len(case["steps"]), case["garbage"], case["field"]) for case in cases
    ]


@given(st.lists(fields(HEIGHT + 1), min_size=1, max_size=11))
def test_any_number_of_fields_resolve_as_by_the_rules(starts):
    chains = map(resolve, starts)
    assert resolved(starts) == [(len(chain.steps), chain.garbage, chain.field) for chain in chains]


def turn(field, pair, placement, waiting, cycle, rules):
    """The garbage earned, the field afterwards, and the garbage that still waits."""
    chain = resolve(place(field, pair, placement, rules), rules)
    due = max(waiting - chain.garbage, 0)
    falling = min(due, rules.most_dropped or due)
    return chain.garbage, drop_garbage(chain.field, falling, cycle, rules)[0], due - falling


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
@given(st.data(), pairs, pairs, st.sampled_from([0, 0, 1, 4, 9, 23, 35, 90]), st.integers(0, 5))
def test_a_full_search_of_two_pairs_finds_what_the_rules_allow(
    rules, data, first, second, waiting, cycle
):
    field = data.draw(settled(rules))
    # An all-clear has a test of its own.
    rules = rules._replace(scoring=rules.scoring and rules.scoring._replace(all_clear=0))
    for placement in open_placements(field, rules)[::3]:
        position = Position(field, (first, second), (placement,), waiting, cycle=cycle, rules=rules)
        seen = look_ahead(position, SearchBudget(1, 22, 2), FOR_GARBAGE)
        earned, after, left = turn(field, first, placement, waiting, cycle, rules)
        move = PLACEMENTS.index(placement)
        assert seen.survives[move] == (not is_lost(after))
        if is_lost(after):
            continue
        replies = [
            turn(after, second, each, left, cycle, rules) for each in open_placements(after, rules)
        ]
        most = max((garbage for garbage, end, _ in replies if not is_lost(end)), default=0)
        assert seen.worth[0][move] == earned + most


@given(fields(HEIGHT + 1).filter(lambda field: len(field[2]) < HEIGHT - 1), pairs)
def test_a_chain_of_any_shape_scores_its_exact_points(field, pair):
    """At a target of one point, garbage counts them, up to what a line can hold."""
    chain = resolve(place(field, pair, PLACEMENTS[7], TSU), TSU)
    position = Position(field, (pair,), (PLACEMENTS[7],), rules=TSU, round_ms=10**6)
    objective = Objective(BLIND, worth_by_garbage=range(3001), garbage_an_entry=10)
    worth = look_ahead(position, SearchBudget(1, 1, 1), objective).worth[0][7]
    bonus = 0 if any(chain.field) else 30
    assert is_lost(chain.field) or worth == min((chain.points + bonus) // 10, 3000)


@pytest.mark.parametrize(
    ("field", "held", "worth"), [("#.BB..", False, 0), ("#.BB..", True, 30), ("..BB..", False, 30)]
)
def test_an_all_clear_is_worth_its_bonus_when_it_is_made_or_spent(field, held, worth):
    position = Position(
        parse_field(field), ("BB",), (PLACEMENTS[7],), rules=TSU, has_all_clear=held
    )
    assert look_ahead(position, SearchBudget(1, 1, 1), FOR_GARBAGE).worth[0][7] == worth


def longest_chain_from_two_keys(field):
    columns = {placement.column for placement in open_placements(field)}
    longest = 0
    for column in columns:
        for color in COLORS:
            for keys in (color, color * 2):
                balls = (field[column] + keys)[:HEIGHT]
                if steps := len(resolve((*field[:column], balls, *field[column + 1 :])).steps):
                    longest = max(longest, steps)
                    break
    return longest


@given(settled(STANDARD), pairs)
def test_a_fields_potential_is_the_longest_chain_that_two_balls_can_fire(field, pair):
    for placement in open_placements(field)[::5]:
        after = resolve(place(field, pair, placement)).field
        if not is_lost(after):
            position = Position(field, (pair,), (placement,))
            seen = look_ahead(position, SearchBudget(1, 1, 1), Objective(BLIND._replace(step=1)))
            longest = longest_chain_from_two_keys(after)
            assert seen.heuristic[PLACEMENTS.index(placement)] == (longest if longest > 1 else 0)
