import json
import re
import subprocess
import sys

import pytest

import orbcade
from orbcade.cli import main
from orbcade.games.sort.notation import format_level, parse_level
from orbcade.games.sort.rules import solves
from tests.sort.skins import WATER_SEED, draw_shot


def run(capsys, *arguments):
    try:
        status = main(["sort", *arguments])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


def test_new_makes_consecutive_variants_whose_solutions_count_tubes_from_one(capsys):
    arguments = "new --colors 6 --difficulty hard --variant 4294967294 --count 2 --json"
    _, out, _ = run(capsys, *arguments.split())
    levels = [json.loads(line) for line in out.splitlines()]
    assert [level["id"] for level in levels] == ["6-hard-4294967294", "6-hard-4294967295"]
    for level in levels:
        assert level["par"] in (19, 20)
        assert solves(parse_level(level["level"]), [(a - 1, b - 1) for a, b in level["solution"]])


def test_new_makes_twists_and_the_journey_as_the_page_does(capsys):
    arguments = "new --colors 4 --capacity 5 --spare 1 --pour --hidden --variant 3 --json"
    level = json.loads(run(capsys, *arguments.split())[1])
    dealt = orbcade.start(
        "sort", seed="3", difficulty="normal", capacity=5, spares=1, pour=True, hidden=True
    )
    assert (level["id"], level["par"]) == ("tall5-onespare-pour-hidden-4-normal-3", None)
    settings = dealt.record.settings
    assert (level["level"], level["three_stars"]) == (settings["level"], settings["par"])
    for source, target in level["solution"]:
        dealt.move(f"{source}-{target}")
    assert dealt.outcome.result == "won"
    out = run(capsys, "new", "--trail", "55", "--count", "2")[1]
    assert re.findall(r"trail-\d+|moves|pours", out) == ["trail-55", "moves", "trail-56", "pours"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--trail 3 --pour", "takes no --pour"),
        ("--trail 999999 --count 2", "ends at level 999999"),
        ("--colors 14 --capacity 5", "at most 12 colors"),
        ("--classic --hidden", "no twists"),
    ],
)
def test_new_names_what_does_not_go_together(capsys, arguments, cause):
    status, out, err = run(capsys, "new", *arguments.split())
    assert (status, out, cause in err) == (2, "", True)


def test_new_draws_the_board_for_people(capsys):
    status, out, _ = run(capsys, "new", "--colors", "4", "--variant", "0", "--classic")
    assert status == 0
    assert out.startswith("Level classic-4-normal-0, par ")
    assert " 1   2   3   4   5   6\n" in out


@pytest.mark.parametrize(
    "arguments",
    ["new --colors 5", "new --variant 4294967296", "new --count 0", "solve AAB/B", "solve"],
)
def test_bad_input_exits_2_with_one_line(capsys, arguments):
    status, out, err = run(capsys, *arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_a_level_may_begin_with_an_empty_tube(capsys):
    status, out, _ = run(capsys, "solve", "-/AAB/B/AB", "--json")
    assert (status, json.loads(out)["solvable"]) == (0, True)
    assert "unrecognized arguments: --top-last" in run(capsys, "solve", "-/AA", "--top-last")[2]


def test_unsolvable_is_an_answer(capsys):
    status, out, _ = run(capsys, "solve", "DDBA/BCBC/ADCC/BADA/-", "--json")
    answer = json.loads(out)
    assert (status, answer["solvable"], answer["optimal"], answer["moves"]) == (0, False, False, [])
    assert "One more tube would do." in run(capsys, "solve", "DDBA/BCBC/ADCC/BADA/-")[1]


def test_a_screenshot_of_liquid_is_read_and_solved_by_pouring(capsys, tmp_path):
    shot, path = draw_shot(WATER_SEED), str(tmp_path / "level.webp")
    shot.image.save(path, method=0)
    read = json.loads(run(capsys, "read", "--image", path, "--json")[1])
    level = format_level(shot.tubes)
    assert (read["level"], read["kind"], read["sure"]) == (level, "water", True)
    answer = json.loads(run(capsys, "solve", "--image", path, "--json")[1])
    assert (answer["level"], answer["pour"]) == (level, True)
    assert solves(shot.tubes, [(a - 1, b - 1) for a, b in answer["moves"]], pour=True)
    status, out, err = run(capsys, "read", "--image", __file__)
    assert (status, out, "not a PNG" in err) == (2, "", True)


def test_with_hidden_balls_the_moves_lead_to_a_level_to_fill_in(capsys):
    out = run(capsys, "solve", "? ? r g\n? b g r\n? ? b b\n-\n-")[1]
    then = out.split()[-1]
    assert "Uncover a ball in" in out
    assert (then.count("?"), then.count("?/"), then.count("r")) == (5, 1, 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_solve_reads_a_windows_file_and_speaks_in_its_names(capsys, tmp_path, encoding):
    path = tmp_path / "level.txt"
    path.write_bytes("# stuck\r\nsky blue;красный\r\nкрасный;\r\nsky blue;\r\n".encode(encoding))
    _, out, _ = run(capsys, "solve", "--file", str(path), "--top-first")
    assert "A shortest solution has 2 moves:\n  1.  1 -> 3   sky blue\n" in out


def test_a_batch_goes_on_after_a_bad_line():
    command = [sys.executable, "-m", "orbcade", "sort", "solve", "--batch"]
    lines = "AAA/A\nAAB/B\nсиний,белый;белый,синий;-\n[[1,1],[]]\n".encode("cp1251")
    done = subprocess.run(command, input=lines, capture_output=True, check=True)
    first, second, third, fourth = map(json.loads, done.stdout.splitlines())
    assert (first["moves"], list(second), fourth["moves"]) == ([[2, 1]], ["error"], [])
    assert "not UTF-8" in third["error"]
