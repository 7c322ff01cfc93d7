import pytest

from orbcade.core.errors import OrbcadeError
from orbcade.core.jobs import Job
from orbcade.core.options import resolve
from orbcade.games.chains.notation import parse_field
from orbcade.games.lab.queries import TOOLS

WALL = "#" * 12


def ask(name, **args):
    answer = TOOLS[name].answer(resolve(TOOLS[name].params, args))
    return answer.run() if isinstance(answer, Job) else answer


def columns(field):
    return ",".join(parse_field(field))


def test_a_step_shows_how_its_garbage_adds_up():
    steps = ask("look", columns=columns("Y....G/BBBBBB/YYYGGG"))["steps"]
    parts = [
        ([group["garbage"] for group in step["groups"]], step["group_bonus"], step["step_bonus"])
        for step in steps
    ]
    assert parts == [([3], 0, 0), ([1, 1], 3, 6)]
    assert [step["garbage"] for step in steps] == [3, 11]


def test_the_trigger_of_the_longest_chain_is_found():
    found = ask("trigger", columns=columns(".GYBO./.PGYBO/.PGYBO/.PGYBO"))
    assert (found["color"], found["cells"], len(found["steps"])) == ("P", ((0, 0),), 5)


def test_a_field_that_pops_needs_no_trigger_and_an_empty_one_has_none():
    assert ask("trigger", columns=columns("PPPP.."))["cells"] == ()
    assert ask("trigger", columns=",,,,,") is None


def test_a_total_counts_the_balls_that_the_page_says_have_popped_and_nothing_else():
    position = {"columns": "BB,,,,,", "pairs": "YP,PY,BB", "goal": "total-colors:2"}
    assert ask("solve", **position, popped="GGGG?.")["solvable"]
    assert not ask("solve", **position, popped="BBBB#?.")["solvable"]


def test_a_trigger_behind_a_wall_does_not_count():
    assert ask("trigger", columns=f"PPP,{WALL},,,,") is None


@pytest.mark.parametrize(
    ("name", "args", "code"),
    [
        ("place", {"columns": f",{WALL},,,,", "pairs": "PB", "placement": "1 up"}, "lab_walled"),
        ("place", {"columns": f",,{WALL},,,", "pairs": "PB", "placement": "1 up"}, "field_lost"),
        ("place", {"columns": ",,,,,", "placement": "1 up"}, "no_pair"),
        ("look", {"columns": "P,B"}, "link_value"),
        ("look", {"columns": f"{WALL}P,,,,,"}, "field_height"),
        ("solve", {"columns": ",,,,,", "pairs": "PB", "goal": "win"}, "lab_goal"),
    ],
)
def test_a_bad_question_is_refused_by_name(name, args, code):
    with pytest.raises(OrbcadeError) as refusal:
        ask(name, **args)
    assert refusal.value.code == code
