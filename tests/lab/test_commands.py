import json
import subprocess
import sys

import pytest

from orbcade.cli import main
from orbcade.games.lab.links import read_study
from orbcade.games.lab.turns import parse_placement, played

PUZZLE = ["B....Y/BB..YY", "--pairs", "yb", "--goal", "clear"]
PUZZLE_LINK = "https://ishikawapuyo.net/simu/pn.html?o04r0A_u1__200"
SOLVED = {"solvable": True, "placements": [{"column": 4, "partner": "left"}]}
UNSOLVABLE = {"solvable": False, "placements": []}


@pytest.fixture
def whole_answer(capsys):
    def run(*args):
        assert main(["duel", *args, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.fixture
def answer(whole_answer):
    return lambda *args: bare(whole_answer(*args))


def bare(answer):
    return {key: value for key, value in answer.items() if key not in ("rules", "notes")}


def test_solve_takes_a_field_or_a_link(answer):
    assert answer("solve", *PUZZLE) == answer("solve", PUZZLE_LINK) == SOLVED


def test_flags_override_a_link_and_unsolvable_is_an_answer(answer):
    assert answer("solve", PUZZLE_LINK, "--goal", "chain:2") == UNSOLVABLE
    assert answer("solve", PUZZLE_LINK, "--pairs", "GG") == UNSOLVABLE


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("B....Y/BB..YY YB GG PP clear", SOLVED),
        ("B....Y/BB..YY/ YB clear", SOLVED),
        ("b . . . . y\nb b . . y y yb chain:1, clear\n", SOLVED),
        ("https://puyonexus.com/chainsim/?chain=500006550066 YB clear", SOLVED),
        ("B____Y/BB__YY YB, GG total-balls:8", SOLVED),
        ("B    Y/BB  YY YB clear", SOLVED),
        ("青空空空空黄/青青空空黄黄 黄青 clear", SOLVED),
        ("B,,,,,Y/B,B,,,Y,Y YB,GG,PP colors:2", SOLVED),
        ("puyop.com/s/o04r0A YB clear", SOLVED),
        (f"{PUZZLE_LINK} GG", UNSOLVABLE),
        (f"{PUZZLE_LINK} chain:2", UNSOLVABLE),
        (f"{PUZZLE_LINK} is a nice one", SOLVED),
    ],
)
def test_pairs_and_a_goal_may_follow_a_field_or_a_link(answer, line, expected):
    assert answer("solve", line) == expected


def test_solve_stops_once_the_goal_is_met(answer):
    assert answer("solve", PUZZLE_LINK, "--pairs", "YB,GG,PP") == SOLVED


def test_solve_tells_people_each_placement(capsys):
    main(["duel", "solve", *PUZZLE])
    assert "1. YB in column 4, partner left: a chain of 1" in capsys.readouterr().out


def test_the_bot_is_asked_about_the_moment_that_a_link_shows(answer):
    typed = answer("move", "..PPP./BBBYYY", "--pairs", "PG")
    assert answer("move", "/lab/sim?field=....P./BBBYYY&pairs=PP,PG&moves=3r") == typed
    assert answer("move", PUZZLE_LINK) == answer("move", *PUZZLE[:3])


def test_move_begins_after_a_puyop_links_placements(answer):
    typed = answer("move", "BBY.../GGG...", "--pairs", "GG")
    assert answer("move", "https://www.puyop.com/s/_787g8o", "--pairs", "GG") == typed


@pytest.mark.parametrize(
    ("args", "rules", "notes"),
    [
        (["resolve", "BB...."], "standard", 0),
        (["resolve", "BB....", "--rules", "tsu"], "tsu", 0),
        (["resolve", "#.....\n" * 13], "tsu", 1),
        (["resolve", PUZZLE_LINK], "standard", 1),
        (["resolve", PUZZLE_LINK, "--rules", "standard"], "standard", 0),
        (["move", "-", "--pairs", "PB", "--style", "fight", "--rival", "#...../" * 13], "tsu", 0),
        (["solve", *PUZZLE], "standard", 0),
        (["solve", PUZZLE_LINK], "tsu", 0),
        (["solve", PUZZLE_LINK, "--rules", "standard"], "standard", 0),
        (["solve", "/lab/sim?rules=tsu&pairs=PB&goal=clear"], "tsu", 0),
    ],
)
def test_each_answer_names_its_rules_and_notes_a_guess(whole_answer, args, rules, notes):
    found = whole_answer(*args)
    assert (found["rules"], len(found["notes"])) == (rules, notes)


def test_under_tsu_rules_resolve_gives_the_chains_points(answer):
    found = answer("resolve", ".GYBO./.PGYBO/.PGYBO/PPGYBO", "--rules", "tsu")
    assert (found["score"], found["garbage"]) == (4840, 69)


def test_the_fields_as_typed(shared_cases, whole_answer):
    lines = (shared_cases / "own" / "as-typed.jsonl").read_text("utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case["command"].startswith("duel ")]
    assert len(cases) == 7
    for case in cases:
        args, expected = [*case["command"].split()[1:], case["input"]], case["expected"]
        found = whole_answer(*args)
        if expected.pop("note", None):
            assert found["notes"]
        if flagged := expected.pop("with --o-is-garbage", None):
            assert flagged.items() <= whole_answer(*args, "--o-is-garbage").items()
        if choices := expected.pop("any_of", None):
            assert found["placements"][0] in choices
        assert expected.items() <= found.items(), case["id"]


def test_link_exports_a_puzzle(answer):
    assert answer("link", *PUZZLE)["ishikawapuyo.net"] == PUZZLE_LINK


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["-", "--goal", "clear"], "--pairs"),
        (["-", "--pairs", "PB"], "--goal"),
        (["-", "--pairs", "PB", "--goal", "color:3"], "'color:3' is not supported"),
        (["-", "--pairs", "PB,X", "--goal", "clear"], "Pair 2"),
        (["BB..YY YB,GX clear"], "Pair 2"),
        (["BB..YY YB score:9"], "'score:9' is not supported"),
    ],
)
def test_bad_input_exits_2_with_one_sentence(capsys, args, words):
    assert main(["duel", "solve", *args]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert words in line


def test_a_batch_line_may_bring_its_own_pairs_and_goal():
    lines = [PUZZLE_LINK, "PB", "b....y/bb ..yy YB clear", "B....Y/BB..YY YB, GG", "- PP chain:1"]
    command = [sys.executable, "-m", "orbcade", "duel", "solve", "--batch", "--pairs", "YB"]
    run = subprocess.run(command, input="\r\n".join(lines), capture_output=True, text=True)
    linked, bad, whole, aimless, empty = map(json.loads, run.stdout.splitlines())
    assert tuple(map(bare, (linked, whole, empty))) == (SOLVED, SOLVED, UNSOLVABLE)
    assert "2 cells" in bad["error"]
    assert "Name a goal" in aimless["error"]


def test_the_published_links(shared_cases, answer, capsys):
    lines = (shared_cases / "published" / "duel-links.jsonl").read_text().splitlines()
    assert len(lines) == 12
    for case in map(json.loads, lines):
        link = case.pop("link")
        if "refused" in case:
            assert main(["duel", "resolve", link, "--rules", "standard"]) == 2
            assert case["refused"] in capsys.readouterr().err
            assert len(answer("resolve", link)["start"].split("/")) == 13
            continue
        found = answer("resolve", link)
        found["chain"] = len(found["steps"])
        if "goal" in case:
            study = read_study(link)
            placements = [
                parse_placement("{column} {partner}".format_map(each))
                for each in answer("solve", link)["placements"]
            ]
            *_, last = played(study.field, study.pairs, placements)
            assert study.goal.is_met_by(last)
            found["solved_chain"] = len(last.steps)
            found["goal"] = answer("link", link)["ishikawapuyo.net"].rpartition("_")[2]
        assert {key: found[key] for key in case} == case, link
