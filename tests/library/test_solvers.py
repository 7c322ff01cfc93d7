"""The library's solvers answer as the commands do, and refuse bad arguments by name."""

import json
from dataclasses import asdict

import pytest

import orbcade
from orbcade.cli import main

BOARD = "LTVDDL/ETTVLD/LVTVLV/TDEDEE/TDTLVV/LVTDED"
WOODEN = "GGHLLBBDLLDDBHGBHHRHDBLHRLBRHH"
FIELD = ".YG.../YGB.../YGB.../YGB..."


@pytest.mark.parametrize(
    ("command", "ask"),
    [
        ("sort solve ABAB/BABA --spare 2", lambda: orbcade.solve_level("ABAB/BABA", spare=2)),
        ("sort solve ??AB/??BA/- --pour", lambda: orbcade.solve_level("??AB/??BA/-", pour=True)),
        ("sort solve AB/BA/- --top-first", lambda: orbcade.solve_level("AB/BA/-", top_first=True)),
        (
            f"battle solve {BOARD} --swaps 4 --goal damage --enemy wisp --effort fast",
            lambda: orbcade.solve_board(BOARD, 4, goal="damage", enemy="wisp", effort="fast"),
        ),
        (
            f"battle solve {WOODEN} --swaps 3 --goal damage",
            lambda: orbcade.solve_board(WOODEN, 3, goal="damage"),
        ),
        ("duel resolve .YYYG./BBBBY.", lambda: orbcade.resolve_field(".YYYG./BBBBY.")),
        (
            "duel resolve OO..../RRRR.. --rules tsu --o-is-garbage",
            lambda: orbcade.resolve_field("OO..../RRRR..", rules="tsu", o_is_garbage=True),
        ),
    ],
)
def test_an_answer_has_the_keys_and_values_of_its_command(command, ask, capsys):
    main([*command.split(), "--json"])
    printed = json.loads(capsys.readouterr().out)
    if "moves" in printed:
        printed["moves"] = [f"{source}-{target}" for source, target in printed["moves"]]
    assert json.loads(json.dumps(asdict(ask()))) == printed


def test_a_view_s_position_can_be_passed_as_it_is():
    puzzle = orbcade.start("lab", seed="1", difficulty="normal")
    view = puzzle.view()
    for move in orbcade.solve_puzzle(view["field"], view["pairs"], view["goal"]["text"]).moves:
        puzzle.move(move)
    assert puzzle.outcome.result == "won"
    assert orbcade.resolve_field(["B", "BY", "BY", "BY", "Y", ""]).steps == ((4,), (4,))
    assert orbcade.resolve_field([""] * 6).field == "-"
    assert orbcade.resolve_board(BOARD, [16, 17, 11]) == orbcade.resolve_board(BOARD, "16,17,11")


def test_a_level_or_a_board_may_be_a_list():
    moves = orbcade.solve_level("AB/BA/-").moves
    assert orbcade.solve_level([[1, 2], [2, 1], []]).moves == moves
    assert orbcade.solve_level([["red", "blue"], ["blue", "red"], []]).moves == moves
    assert orbcade.solve_board(BOARD.split("/"), 3) == orbcade.solve_board(BOARD, 3)


def test_orange_is_in_doubt_in_text_but_not_in_a_view():
    assert orbcade.resolve_field("OOOO..").notes
    result = orbcade.resolve_field(["O", "O", "O", "O", "", ""])
    assert (result.steps, result.notes) == (((4,),), ())


def test_a_review_is_the_command_s_and_names_the_moves_that_were_made(tmp_path, capsys):
    duel, made = orbcade.Duel("self", seed="1"), ["1 right", "6 down", "3 left", "2 up"]
    for move in made:
        duel.move(move)
    duel.save(file := tmp_path / "duel.json")
    main(["duel", "review", str(file), "--json", "--seat", "0"])
    printed, review = json.loads(capsys.readouterr().out), orbcade.review_duel(file)
    assert review.accuracy == printed["accuracy"]
    assert [each.played for each in review.placements] == made[::2][: len(printed["placements"])]
    assert [each.best for each in review.placements] == [
        "{column} {partner}".format_map(each["best"]) for each in printed["placements"]
    ]
    assert orbcade.review_duel(duel.record, seat=1).placements[0].played == "6 down"


@pytest.mark.parametrize(
    ("function", "arguments", "keywords", "cause"),
    [
        (orbcade.solve_level, [None], {}, "level must be text, not None"),
        (orbcade.solve_level, ["A" * 64_001], {}, "at most 64000"),
        (orbcade.solve_level, [["AA", 7]], {}, "A tube must be text, not 7"),
        (orbcade.solve_level, ["ABAB/BABB/-"], {}, "B has 5"),
        (orbcade.solve_level, ["AB/BA"], {"spare": -1}, "spare must be"),
        (orbcade.solve_level, ["AB/BA"], {"capacity": 99}, "capacity must be"),
        (orbcade.solve_board, [BOARD, 0], {}, "swaps must be"),
        (orbcade.solve_board, [BOARD, 5], {"goal": "heal"}, "goal must be"),
        (orbcade.solve_board, [BOARD, 5], {"effort": "max"}, "effort must be"),
        (orbcade.solve_board, [BOARD, 5], {"enemy": "imp"}, "enemy must be"),
        (orbcade.resolve_board, [BOARD, [0, 2]], {}, "do not touch"),
        (orbcade.resolve_board, [BOARD, 7], {}, "path must be text"),
        (orbcade.resolve_field, [["BBBB.."]], {}, "6 columns"),
        (orbcade.resolve_field, [["Y....."] * 6], {}, "For rows, join them"),
        (orbcade.resolve_field, [FIELD], {"rules": "fever"}, "rules must be"),
        (orbcade.review_duel, [orbcade.Duel("self")], {}, "Pass a Record"),
        (orbcade.review_duel, ["duel.json"], {"seat": 2}, "seat must be"),
        (orbcade.solve_puzzle, [FIELD], {}, "at least one pair"),
        (orbcade.solve_puzzle, [FIELD, "PB"], {}, "Name a goal"),
        (orbcade.solve_puzzle, [FIELD, ["PB", 7], "clear"], {}, "Pair 2"),
    ],
)
def test_a_bad_argument_is_named(function, arguments, keywords, cause):
    with pytest.raises(orbcade.OrbcadeError, match=cause):
        function(*arguments, **keywords)
