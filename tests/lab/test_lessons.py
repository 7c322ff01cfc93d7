import json
import re
from functools import cache
from importlib.resources import files

import pytest

from orbcade.core.moves import Move
from orbcade.games.chains.field import GARBAGE, Placement, resolve
from orbcade.games.lab import answers, play
from orbcade.games.lab.lessons import LESSONS, for_page
from orbcade.games.lab.turns import format_placement

EXERCISES = {
    f"{name}.{number}": exercise
    for name, lesson in LESSONS.items()
    for number, exercise in enumerate(lesson, 1)
}
FORMS = {
    "gtr.1": "PG",
    "gtr.2": "BO",
    "gtr_build.1": "PGY",
    "gtr_build.2": "BOP",
    "gtr_base.1": "PGYB",
    "gtr_base.2": "BOPG",
    "tail.1": "PGYBO",
    "tail.2": "BOPGY",
    "tail_timing.1": "PGYBO",
    "tail_timing.2": "BOPGY",
    "tail_long.1": "PGYBOG",
    "tail_long.2": "BOPGYO",
    "transition.1": "OPGY",
    "transition.2": "GBOP",
    "transition_stairs.1": "OPGY",
    "transition_stairs.2": "PBGOY",
    "second_floor.1": "GOPGYB",
    "second_floor.2": "YOGBOPB",
    "counter_small.1": "PGY",
    "counter_small.2": "GBO",
    "counter_tower.1": "OPGY",
    "counter_tower.2": "GBOPG",
    "counter_dig.1": "PGY",
    "counter_dig.2": "GBOP",
}
"""The color that pops at each step, for each exercise past the basics."""


def solved(name):
    """The attempt after its guide, or else after following hints, and the last event."""
    exercise = EXERCISES[name]
    attempt = play.start(exercise.settings, "")
    for number in range(len(attempt.pairs)):
        if exercise.guide:
            text = exercise.guide[number]
        else:
            text = format_placement(Placement(**answers.hint(attempt)["placement"]))
        attempt, [event] = play.apply(attempt, Move(text))
    return attempt, event


def wins(attempt, events=()):
    """The events of every sequence of placements that meets the goal."""
    if attempt.result:
        yield events
    for placement in attempt.choices:
        following, [event] = play.apply(attempt, Move(format_placement(placement)))
        yield from wins(following, (*events, event))


@cache
def every_win(name):
    found = list(wins(play.start(EXERCISES[name].settings, "")))
    assert found
    return found


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise_stands_still_is_won_with_all_its_pairs_and_has_words(name):
    attempt, _ = solved(name)
    assert resolve(attempt.fields[0]).steps == ()
    assert (attempt.result, attempt.placed) == ("won", len(attempt.pairs))
    words = json.loads((files("orbcade.games.lab") / "web/text/en.json").read_bytes())
    assert {f"lesson.{name}", f"lesson.{name}.done"} <= set(words)


@pytest.mark.parametrize(
    ("name", "garbage", "cancelled"),
    [
        ("pop.2", 5, 0),
        ("chain.1", 8, 0),
        ("cancel.1", 8, 8),
        ("cancel.2", 15, 12),
        ("five.1", 29, 0),
        ("tail_long.1", 36, 0),
        ("counter_tower.1", 22, 0),
        ("counter_dig.2", 22, 20),
    ],
)
def test_the_numbers_that_lessons_quote(name, garbage, cancelled):
    for *_, event in every_win(name):
        assert (event["garbage"], event["cancelled"], event["dropped"]) == (garbage, cancelled, 0)


@pytest.mark.parametrize(("name", "falls", "stays"), [("split.1", "O", "P"), ("split.2", "G", "B")])
def test_only_a_split_passes_the_lesson_on_splitting(name, falls, stays):
    for [event] in every_win(name):
        cells = dict(zip(event["colors"], event["cells"], strict=True))
        assert cells[falls][0] != cells[stays][0]
        assert cells[falls][1] == 0 < cells[stays][1]


@pytest.mark.parametrize(
    ("name", "colors"),
    [
        ("pop.1", ["G"]),
        ("pop.2", ["BY"]),
        ("chain.1", ["B", "Y"]),
        ("chain.2", ["G", "P"]),
        ("garbage.1", ["O"]),
        ("garbage.2", ["G", "B"]),
        ("stairs.1", ["P", "G"]),
        ("stairs.2", ["P", "G", "Y"]),
        ("sandwich.1", ["O", "B"]),
        ("sandwich.2", ["P", "Y"]),
        *((name, list(colors)) for name, colors in FORMS.items()),
    ],
)
def test_every_win_pops_the_colors_that_the_words_name(name, colors):
    for *_, last in every_win(name):
        steps = [sorted(group["color"] for group in step["groups"]) for step in last["steps"]]
        assert list(map("".join, steps)) == colors


@pytest.mark.parametrize(("name", "layers"), [("sandwich.1", "BO+B"), ("sandwich.2", "Y[PO]*P+Y")])
def test_only_a_sandwich_passes_the_lesson_on_sandwiches(name, layers):
    for *_, last in every_win(name):
        assert any(re.search(layers, column) for column in last["field"])


@pytest.mark.parametrize("name", ["gtr.1", "gtr_build.1", "gtr_build.2", "gtr_base.2"])
def test_only_a_gtr_passes_the_lessons_on_it(name):
    for *_, last in every_win(name):
        first, second, *_ = FORMS[name]
        wall, middle, hook, *_ = last["field"][:: 1 if first == "P" else -1]
        assert wall.startswith(second + first * 2)
        assert middle.startswith(second + first + second)
        assert hook[1] == second


@pytest.mark.parametrize(
    ("name", "moves", "together"),
    [
        ("tail_timing.1", ("5 up", "1 up"), "BO"),
        ("tail_timing.1", ("6 up", "1 up"), "BO"),
        ("tail_timing.2", ("2 up", "6 up"), "GY"),
    ],
)
def test_a_tail_pops_too_soon_where_the_words_say(name, moves, together):
    attempt = play.start(EXERCISES[name].settings, "")
    for text in moves:
        attempt, [event] = play.apply(attempt, Move(text))
    assert sorted(group["color"] for group in event["steps"][-1]["groups"]) == list(together)
    assert attempt.result is None


@pytest.mark.parametrize(
    ("name", "earned", "cancelled", "dropped"),
    [
        ("counter_small.1", 1, 1, 0),
        ("counter_small.2", 8, 6, 0),
        ("counter_tower.1", 0, 0, 12),
        ("counter_tower.2", 0, 0, 12),
        ("counter_dig.1", 1, 0, 0),
    ],
)
def test_a_counter_begins_as_its_words_say(name, earned, cancelled, dropped):
    for first, _ in every_win(name):
        assert [first[key] for key in ("garbage", "cancelled", "dropped")] == [
            earned,
            cancelled,
            dropped,
        ]


def test_a_hint_takes_back_a_pair_that_let_garbage_bury_the_trigger():
    attempt, _ = play.apply(play.start(EXERCISES["counter_small.2"].settings, ""), Move("1 up"))
    assert answers.hint(attempt) == {"back": 1, "placement": {"column": 2, "turn": 0}}


def test_no_two_exercises_share_a_field():
    """The page tells them apart by it."""
    assert len({exercise.field for exercise in EXERCISES.values()}) == len(EXERCISES)


def test_a_guide_names_the_field_that_each_placement_is_for():
    for exercise in (each for lesson in for_page() for each in lesson["exercises"]):
        attempt = play.start(exercise["settings"], "")
        for step in exercise["guide"]:
            assert step["field"] == attempt.fields[-1]
            attempt, _ = play.apply(attempt, Move(format_placement(Placement(**step["placement"]))))
        assert attempt.result == ("won" if exercise["guide"] else None)


def test_garbage_that_is_not_cancelled_falls():
    attempt, _ = play.apply(play.start(EXERCISES["cancel.1"].settings, ""), Move("6 up"))
    assert "".join(attempt.fields[-1]).count(GARBAGE) == 8
