import json
import re
from importlib.resources import files

import pytest

from orbcade.core.moves import Move
from orbcade.games.chains.field import GARBAGE, Placement, resolve
from orbcade.games.lab import play, solver
from orbcade.games.lab.lessons import LESSONS, for_page
from orbcade.games.lab.turns import format_placement

EXERCISES = {
    f"{name}.{number}": exercise
    for name, lesson in LESSONS.items()
    for number, exercise in enumerate(lesson, 1)
}


def solved(name):
    """The attempt after its guide, or else after the solver's answer, and the last event."""
    exercise = EXERCISES[name]
    attempt = play.start(exercise.settings, "")
    found = solver.solve(attempt.fields[0], attempt.pairs, attempt.goal).placements
    for text in exercise.guide or map(format_placement, found):
        attempt, [event] = play.apply(attempt, Move(text))
    return attempt, event


def wins(attempt, events=()):
    """The events of every sequence of placements that meets the goal."""
    if attempt.result:
        yield events
    for placement in attempt.choices:
        following, [event] = play.apply(attempt, Move(format_placement(placement)))
        yield from wins(following, (*events, event))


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
