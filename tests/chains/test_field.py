import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbcade.core.errors import NotationError
from orbcade.games.chains.field import (
    COLORS,
    DOWN,
    EMPTY,
    LEFT,
    PLACEMENTS,
    RIGHT,
    UP,
    Placement,
    drop_garbage,
    groups_of,
    heights_of,
    place,
    resolve,
    score_for,
)
from orbcade.games.chains.notation import format_field, parse_field, parse_pairs
from orbcade.games.chains.popping import color_bits, has_group_of_four

fields = st.tuples(*[st.text("PBG#", max_size=12)] * 6)
seeded = settings(derandomize=True, max_examples=150, deadline=None)


@seeded
@given(st.tuples(*[st.text("PBGYO#", max_size=12)] * 6))
def test_the_quick_look_for_a_group_agrees_with_the_search(field):
    assert has_group_of_four(field, color_bits(COLORS)) == any(groups_of(field, 4))


def test_positions_with_independent_answers():
    lines = Path(__file__).with_name("duel-fields.jsonl").read_text().splitlines()
    assert len(lines) == 200
    for case in map(json.loads, lines):
        chain = resolve(parse_field(case["start"]))
        sizes = [sorted(len(group.cells) for group in step.groups) for step in chain.steps]
        assert (sizes, chain.garbage) == (case["steps"], case["garbage"])
        assert score_for(len(sizes), chain.garbage) == case["score"]
        assert format_field(chain.field) == case["field"]


@seeded
@given(fields)
def test_a_chain_ends_at_rest_and_earns_its_closed_form(field):
    chain = resolve(field)
    popped = sum(len(group.cells) for step in chain.steps for group in step.groups)
    cleared = sum(len(step.cleared) for step in chain.steps)
    assert all(len(group.cells) < 4 for group in groups_of(chain.field))
    assert sum(heights_of(field)) - sum(heights_of(chain.field)) == popped + cleared
    assert chain.garbage == (popped + 3 * len(chain.steps) - 6 if chain.steps else 0)


def test_a_pair_has_22_placements():
    assert len(set(PLACEMENTS)) == 22


@pytest.mark.parametrize(
    ("turn", "after"),
    [
        (UP, ".B..../.P..../.G...."),
        (DOWN, ".P..../.B..../.G...."),
        (RIGHT, ".P..../.GB..."),
        (LEFT, ".P..../BG...."),
    ],
)
def test_a_pair_lands_by_its_turn_and_splits_when_flat(turn, after):
    assert format_field(place(parse_field(".G...."), "PB", Placement(1, turn))) == after


def test_a_ball_above_the_top_row_vanishes_before_anything_pops():
    field = place(("#########BB", *EMPTY[1:]), "BB", Placement(0, UP))
    assert field[0] == "#########BBB"
    assert resolve(field).steps == ()


def test_garbage_keeps_its_cycle_and_is_lost_on_a_full_column():
    field, cycle = drop_garbage(("", "", "", "P" * 12, "", ""), 8, 0)
    assert (heights_of(field), cycle) == ((2, 1, 1, 12, 1, 1), 2)
    assert heights_of(drop_garbage(EMPTY, 5, cycle)[0]) == (1, 1, 1, 0, 1, 1)


def test_a_pair_that_pops_nothing_scores_100_times_the_difficulty():
    assert [score_for(0, 0, multiplier) for multiplier in (1, 2, 3)] == [100, 200, 300]


@seeded
@given(fields)
def test_notation_round_trip(field):
    assert parse_field(format_field(field)) == field


@pytest.mark.parametrize(
    "typed",
    [
        "o...../pb#...",
        " R . . . . .\r\nP B # . . .\r\n",
        "\ufeff....../O...../PB#…/",
        "Ｏ.....\n\nPB#...",
    ],
)
def test_a_field_reads_as_people_type_it(typed):
    assert parse_field(typed) == ("PO", "B", "#", "", "", "")


@pytest.mark.parametrize(
    ("text", "code", "details"),
    [
        (" \n", "field_missing", {}),
        ("PB..../PBG..", "field_width", {"row": 2, "cells": 5}),
        ("PBX...", "field_letter", {"row": 1, "letter": "'X'"}),
        (".G..../.P..../B...../B.....", "field_floating", {"column": 2, "row": 2}),
        ("/".join(["#....."] * 13), "field_height", {"rows": 13}),
    ],
)
def test_a_bad_field_names_its_fault(text, code, details):
    with pytest.raises(NotationError) as caught:
        parse_field(text)
    assert caught.value.code == code
    assert details.items() <= caught.value.details.items()


def test_pairs_read_loosely_and_a_bad_one_is_named():
    assert parse_pairs("pb, rg YY") == ("PB", "OG", "YY")
    with pytest.raises(NotationError, match="Pair 2 is 'G#'"):
        parse_pairs("PB,G#")
