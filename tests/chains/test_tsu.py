"""Tsu rules with no clock."""

import json
from collections import Counter
from itertools import repeat

import pytest

from orbcade.core.rng import Stream
from orbcade.games.chains.dealing import dealt_pairs, palette_for
from orbcade.games.chains.field import (
    DOWN,
    EMPTY,
    UP,
    Placement,
    exchanged,
    open_placements,
    place,
    resolve,
)
from orbcade.games.chains.notation import parse_field
from orbcade.games.chains.rule_sets import TSU

FIVE_CHAIN = parse_field(".GYBO./.PGYBO/.PGYBO/PPGYBO")


def stacks(*heights):
    return tuple("#" * height for height in heights)


def test_chains_of_fours_score_by_the_power_table():
    steps = resolve(FIVE_CHAIN, TSU).steps
    assert [step.points for step in steps] == [40, 320, 640, 1280, 2560]
    assert [step.garbage for step in steps] == [0, 5, 9, 18, 37]
    assert [TSU.scoring.table.multiplier(step, 1, [4]) for step in (6, 7, 19)] == [96, 128, 512]


@pytest.mark.parametrize(
    ("field", "points"),
    [
        ("BBBBB.", 50 * 2),
        ("BBBB../BBBBBB", 100 * 7),
        ("BBBBBB/BBBBBB", 120 * 10),
        ("BB..BB/BB..BB", 80),
        ("YYYYY./BBBB#.", 90 * (3 + 2)),
        ("PPPP../OOOO../GGGG../YYYY../BBBB..", 200 * 24),
    ],
)
def test_groups_and_colors_add_their_bonuses(field, points):
    assert resolve(parse_field(field), TSU).points == points


def test_the_multiplier_is_held_to_999():
    assert TSU.scoring.table.multiplier(19, 5, [11] * 50) == 999


def test_leftover_points_carry_into_the_next_chain():
    single = resolve(parse_field("BBBB.."), TSU)
    first, carry = exchanged(single, repeat(70))
    second, carry = exchanged(single, repeat(70), carry)
    assert (first.garbage, second.garbage, carry) == (0, 1, 10)


@pytest.mark.parametrize(
    ("ms", "target"),
    [(0, 70), (95_999, 70), (96_000, 52), (111_999, 52), (112_000, 35), (256_000, 1), (10**7, 1)],
)
def test_the_target_falls_in_margin_time(ms, target):
    assert TSU.scoring.margin.target_at(ms) == target


def test_row_13_keeps_a_ball_that_connects_only_once_it_has_fallen():
    field = place(("#" * 9 + "BB", *EMPTY[1:]), "BB", Placement(0, UP), TSU)
    assert (field[0], resolve(field, TSU).steps) == ("#" * 9 + "BBBB", ())
    assert len(resolve(("GGGG#PYPYBBBB", *EMPTY[1:]), TSU).steps) == 2


def test_garbage_in_row_13_survives_a_pop_beneath_it():
    assert resolve(("PYPYPYPYBBBB#", *EMPTY[1:]), TSU).field[0] == "PYPYPYPY#"


def test_a_partner_in_row_14_vanishes_and_the_pivot_never_rests_there():
    field = stacks(0, 12, 11, 0, 0, 0)
    assert place(field, "PB", Placement(1, UP), TSU)[1] == "#" * 12 + "P"
    assert Placement(1, DOWN) not in open_placements(field, TSU)


@pytest.mark.parametrize(
    ("heights", "columns"),
    [
        ((0, 12, 0, 0, 0, 0), "3456"),
        ((11, 12, 0, 0, 0, 0), "3456"),
        ((0, 12, 11, 0, 0, 0), "123456"),
        ((0, 12, 0, 0, 0, 11), "123456"),
        ((0, 12, 0, 12, 0, 0), "123456"),
        ((0, 13, 0, 12, 0, 0), "3456"),
        ((0, 12, 11, 0, 13, 0), "1234"),
        ((0, 12, 12, 12, 11, 0), ""),
    ],
)
def test_a_column_12_high_blocks_unless_the_pair_can_climb(heights, columns):
    reached = {column + 1 for column, _ in open_placements(stacks(*heights), TSU)}
    assert "".join(map(str, sorted(reached))) == columns


def test_a_deck_is_64_of_each_color_that_opens_with_three_and_repeats():
    for seed in range(60):
        pairs = dealt_pairs(TSU.deck, "PBGY", Stream(seed), 0, 130)
        assert Counter("".join(pairs[:128])) == dict.fromkeys("PBGY", 64)
        assert len(set(pairs[0] + pairs[1])) <= 3
        assert pairs[128:] == pairs[:2]


@pytest.mark.parametrize(
    ("seen", "palette"), [("", "PBGY"), ("O#", "PBGO"), ("OGBY", "BGYO"), ("OGBYP", "PBGYO")]
)
def test_a_pasted_position_brings_its_own_colors(seen, palette):
    assert palette_for(TSU.deck, seen) == palette


def test_the_published_chains(shared_cases):
    lines = (shared_cases / "published" / "tsu-chains.jsonl").read_text().splitlines()
    assert len(lines) == 48
    for case in map(json.loads, lines):
        chain = resolve(parse_field(case["field"], TSU), TSU)
        found = (len(chain.steps), chain.points, chain.garbage)
        assert found == (case["chains"], case["score"], case["score"] // 70), case["source"]
