import json
import subprocess
import sys
from pathlib import Path

import pytest

from orbcade.cli import main
from orbcade.games.battle.board import opening_board

WORKED_EXAMPLE = "DVDTDV/TDVDVT/EEEETV/TTTDVD/VVVLET/LLLLLE"
BOARD = "DEVTVTEVLVEDDDETLTLTVDVDTDELTDTLVDLL"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            status = main(["battle", *arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def answers(run):
    def answers(*arguments):
        status, out, _ = run(*arguments, "--json")
        assert status == 0
        return [json.loads(line) for line in out.splitlines()]

    return answers


@pytest.mark.parametrize(
    ("instant", "day"),
    [
        ("2030-01-31T14:59:59Z", "2030-01-31"),
        ("2030-01-31T15:00:00Z", "2030-02-01"),
        ("2030-07-31T08:00:00-07:00", "2030-08-01"),
    ],
)
def test_the_daily_turns_at_midnight_in_korea(answers, instant, day):
    daily = {"seed": f"daily-{day}", "board": opening_board(f"daily-{day}"), "date": day}
    assert answers("new", "--at", instant) == answers("new", "--date", day) == [daily]


def test_what_new_prints_reads_back_as_its_board(run, answers):
    expected = answers("resolve", opening_board("안녕"), "--path", "15,21,20,26")
    assert expected[0]["combos"] == 4
    for flags in ((), ("--json",)):
        _, printed, _ = run("new", "--seed", "안녕", *flags)
        assert answers("resolve", printed, "--path", "15,21,20,26") == expected


def test_a_path_may_follow_a_board_or_a_link_but_other_numbers_are_no_path(answers):
    board, path = opening_board("안녕"), "15,21,20,26"
    link = "pad.dawnglare.com/?patt=" + board.translate(str.maketrans("ETVDL", "RBLDH"))
    for text in (
        f"{board} {path}",
        f"{link} {path}",
        f"Day 3: {link} {path}\n",
        f"Day 3 {board} {path}",
    ):
        assert answers("resolve", text)[0]["combos"] == 4
    for text in (json.dumps({"board": board, "day": 3}), f"Day 3: {link}", f"Day 3 {board}"):
        assert answers("resolve", text, "--path", path)[0]["combos"] == 4


def test_resolve_scores_the_worked_example(run, answers):
    arguments = ("resolve", WORKED_EXAMPLE, "--enemy", "Toad")
    assert answers(*arguments) == [
        {"combos": 4, "damage": 73, "heal": 14, "path": None, "width": 6, "height": 6, "notes": []}
    ]
    assert "Wave 1: Leaf 5, Volt 3, Tide 3, Ember 4\n" in run(*arguments)[1]


@pytest.mark.parametrize("goal", ["combos", "damage"])
def test_resolve_agrees_with_what_solve_claims(answers, goal):
    (found,) = answers("solve", BOARD, "--swaps", "9", "--goal", goal, "--enemy", "wisp")
    path = found.pop("path")
    assert len(path) <= 10
    assert found["combos"] >= 5
    assert answers("resolve", BOARD, "--path", str(path), "--enemy", "wisp") == [
        found | {"path": None}
    ]


def test_a_links_path_is_reported_and_played_only_when_asked(run, answers):
    cases = [json.loads(line) for line in (Path(__file__).parent / "board-links.jsonl").open()]
    for case in cases:
        (still,), (played,) = (
            answers("resolve", case["link"], *f) for f in ((), ("--path", "link"))
        )
        assert all(still[key] == case[key] for key in ("width", "height", "path"))
        assert "--path link" in still["notes"][0]
        assert still["combos"] == answers("resolve", case["board"])[0]["combos"]
        assert (played["combos"], played["damage"]) == (case["combos_after_path"], None)
        typed = ",".join(map(str, case["path"]))
        assert answers("resolve", f"{case['link']} {typed}") == [played]
        assert "".join(run("resolve", case["link"])[1].split()).count(case["board"]) == 1


def test_published_boards_make_their_combos(answers, shared_cases):
    for case in map(json.loads, (shared_cases / "published/other-boards.jsonl").open()):
        (answer,) = answers("resolve", case["board"])
        assert all(answer[key] == case[key] for key in ("width", "height", "combos")), case


def test_all_ten_letters_resolve_with_a_diagonal_step(run):
    _, out, _ = run("resolve", "RRBGLD/HJRPTE/EEETTT/BGLDHJ/GLDHJB", "--path", "8,1,2")
    assert out.startswith("R B R G L D\nH J R P T E\n")
    assert out.endswith("Wave 1: Bomb 3, Mortal poison 3\nCombos: 2.\n")


def test_wood_does_not_heal_on_a_board_with_no_heal_orb(run, answers):
    rows = "RRRBBB/GLDGLD/GLDGLD/GLDGLD/RRRBBB"
    assert answers("resolve", rows)[0].items() >= {"damage": None, "heal": None}.items()
    assert run("resolve", rows)[1].endswith("Combos: 10.\n")
    assert answers("resolve", rows.replace("G", "H"))[0]["heal"] == 16


def test_a_board_with_no_damage_is_solved_for_combos(answers):
    (found,) = answers("solve", "RGBHJ" * 4, "--swaps", "20", "--goal", "damage")
    assert (found["width"], found["height"], found["damage"], found["heal"]) == (5, 4, None, None)
    assert (found["combos"], len(found["notes"])) == (5, 1)


def test_a_batch_answers_each_line_and_goes_on_past_a_bad_one():
    lines = [WORKED_EXAMPLE, "ETV", f"{BOARD} 0,2", f"{BOARD}\t13,19,25", BOARD.lower()]
    command = [sys.executable, "-m", "orbcade", "battle", "resolve", "--batch"]
    out = subprocess.check_output(command, input="\r\n".join(lines), text=True)
    replies = [json.loads(line) for line in out.splitlines()]
    assert [reply.get("combos") for reply in replies] == [4, None, None, 0, 0]
    assert "3 orbs" in replies[1]["error"]
    assert "from cell 0 to 2" in replies[2]["error"]


def test_balance_is_the_same_on_one_core_or_several(answers):
    arguments = ("balance", "--runs", "6", "--swaps", "1,5")
    weak, strong = answers(*arguments, "--jobs", "1")
    assert (weak["swaps"], weak["win_rate"], strong["swaps"], strong["win_rate"]) == (1, 0, 5, 1)
    assert 15 < strong["mean_moves"] < 23
    assert answers(*arguments, "--jobs", "2") == [weak, strong]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("new --date 2030-02-30", "2030-02-30"),
        ("new --at 2030-01-31T15:00:00", "time zone"),
        ("resolve ETV", "3 orbs"),
        (f"resolve {BOARD} --path 5,6", "do not touch"),
        (f"resolve {BOARD} --enemy dragon", "dragon"),
        (f"resolve {BOARD} --path link", "needs a link with a path"),
        ("resolve --batch --path 0,x", "Step 2"),
        ("resolve --batch --path 40,41,3", "from cell 41 to 3"),
        (f"resolve {'RGB' * 14} --path 40,41,3", "from cell 41 to 3"),
        (f"resolve {'RGB' * 10} --path 0,1,50", "from 0 to 29"),
        ("solve RBGLDHJPRBGLDHJPRBGL --swaps 5", "8 kinds of orb; the solver takes at most 7"),
        (f"solve {BOARD} --swaps 0", "--swaps"),
        (f"solve {BOARD} --swaps 1001", "--swaps"),
        ("balance --swaps 1,,2", "--swaps"),
    ],
)
def test_bad_input_exits_2_with_one_line_that_names_it(run, arguments, said):
    status, out, err = run(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err
