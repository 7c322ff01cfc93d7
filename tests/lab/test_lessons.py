import json
from importlib.resources import files

import pytest

from orbcade.core.moves import Move
from orbcade.games.chains.field import GARBAGE, resolve
from orbcade.games.lab import play, solver
from orbcade.games.lab.lessons import LESSONS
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
    _, event = solved(name)
    assert (event["garbage"], event["cancelled"], event["dropped"]) == (garbage, cancelled, 0)


def test_garbage_that_is_not_cancelled_falls():
    attempt, _ = play.apply(play.start(EXERCISES["cancel.1"].settings, ""), Move("6 up"))
    assert "".join(attempt.fields[-1]).count(GARBAGE) == 8
