import json
import subprocess
import sys

import pytest

from orbcade.cli import main

THREE_CHAIN = ".BG.../.PBG../.PBG../.PBG.."
FULL_ENTRY = "/".join(["..#..."] * 12)


def duel(capsys, *arguments):
    status = main(["duel", *arguments])
    return status, *capsys.readouterr()


@pytest.mark.parametrize("style", ["build", "fight"])
def test_move_names_a_placement(capsys, style):
    status, out, _ = duel(capsys, "move", "-", "--pairs", "pb,gy", "--style", style, "--json")
    answer = json.loads(out)
    assert status == 0
    assert answer.keys() == {"column", "partner", "field", "rules", "notes"}
    assert answer["column"] in range(1, 7)
    assert answer["partner"] in ("up", "right", "down", "left")


def test_move_tells_a_person_what_it_fires(capsys):
    arguments = ("--pairs", "PO,YO", "--style", "fight", "--waiting", "18")
    _, out, _ = duel(capsys, "move", THREE_CHAIN, *arguments)
    assert "It fires a chain of 3, for 15 garbage." in out


def test_pairs_that_follow_a_link_replace_its_own(capsys):
    link = f"/lab/sim?field={THREE_CHAIN}&pairs=OO,OO"
    assert "Put OO in" in duel(capsys, "move", link)[1]
    typed = duel(capsys, "move", THREE_CHAIN, "--pairs", "PB,GY")
    assert duel(capsys, "move", f"{link} PB,GY") == typed


def test_a_batch_answers_each_line_however_it_is_spaced():
    lines = [
        f"{THREE_CHAIN} PO,YO",
        f"  {THREE_CHAIN.lower()}\tpo, yo\r",
        f"{THREE_CHAIN.replace('/', ' / ')} PO YO",
        THREE_CHAIN,
        "- PX",
        "- PBG",
        "",
    ]
    done = subprocess.run(
        [sys.executable, "-m", "orbcade", "duel", "move", "--batch"],
        input="\n".join(lines) + "\n",
        capture_output=True,
        text=True,
        check=True,
    )
    clean, *answers = map(json.loads, done.stdout.splitlines())
    assert "column" in clean
    assert answers[:2] == [clean, clean]
    assert "at least one pair" in answers[2]["error"]
    assert "'PX'" in answers[3]["error"]
    assert "'PBG'" in answers[4]["error"]
    assert "error" in answers[5]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("move", "-"), "at least one pair"),
        (("move", FULL_ENTRY, "--pairs", "PB"), "Column 3 is full"),
        (("move", "-", "--pairs", "PB", "--rival", "-"), "--style fight"),
        (("arena", "easy-9", "greedy"), "'easy-9'"),
        (("arena", "greedy", "GREEDY"), "two different bots"),
        (("arena", "greedy", "popper", "--ladder"), "name none"),
    ],
)
def test_bad_input_names_its_cause(capsys, arguments, cause):
    status, out, err = duel(capsys, *arguments)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("rules", ["standard", "tsu"])
def test_arena_rates_each_bot(capsys, rules):
    arguments = ("arena", "medium-8", "easy-1", "--games", "4", "--jobs", "1", "--rules", rules)
    _, out, _ = duel(capsys, *arguments, "--json")
    strong, weak = map(json.loads, out.splitlines())
    assert (strong["bot"], strong["rounds"], strong["wins"]) == ("medium-8", 4, {"easy-1": 4})
    assert strong["rating"] > weak["rating"]
    assert strong["error"] > 0
    assert strong["rules"] == rules
    _, table, _ = duel(capsys, *arguments)
    assert table.splitlines()[1].split()[:2] == ["medium-8", str(strong["rating"])]
