"""What `Play` offers a bot: legal moves, hints, copies, pickles and pictures."""

import copy
import pickle
import subprocess
import sys
from itertools import product
from xml.etree import ElementTree

import numpy as np
import pytest

import orbcade
from orbcade.core.rng import Rng

PUZZLE = "/lab/sim?field=...Y../...B../YYYB..&pairs=BB&goal=chain:2"
TURN_BASED = [
    ("sort", {"colors": 6}),
    ("sort", {"pour": True, "hidden": True}),
    ("battle", {"mode": "gauntlet"}),
    ("lab", {"difficulty": "normal"}),
]
DUPLICATORS = [
    orbcade.Play.copy,
    copy.copy,
    copy.deepcopy,
    lambda play: pickle.loads(pickle.dumps(play)),
]
CANDIDATES = {
    "sort": [f"{source}-{target}" for source, target in product(range(1, 10), repeat=2)],
    "battle": [f"{cell},{cell + step}" for cell in range(36) for step in (1, 6)],
    "lab": [f"{n} {way}" for n in range(1, 7) for way in ("up", "right", "down", "left")],
}


def is_accepted(play, move):
    try:
        play.copy().move(move)
    except orbcade.OrbcadeError:
        return False
    return True


@pytest.mark.parametrize(("game", "options"), TURN_BASED)
def test_the_legal_moves_are_those_that_are_accepted(game, options):
    play, rng = orbcade.start(game, seed="1", **options), Rng.named("1", "moves")
    for _ in range(8):
        legal = play.legal_moves()
        assert legal == [move for move in CANDIDATES[game] if is_accepted(play, move)]
        if legal:
            play.move(rng.choice(legal))
    assert play.record.moves


@pytest.mark.parametrize("options", [{"colors": 6, "difficulty": "hard"}, {"pour": True}])
def test_hints_sort_a_level_in_par_and_leave_no_mark(options):
    play = orbcade.start("sort", seed="1", **options)
    while move := play.hint():
        play.move(move)
    assert len(play.record.moves) == play.view()["par"]
    assert (play.outcome.result, play.outcome.measures["hints"]) == ("won", 0)
    assert play.legal_moves() == []


def test_a_lost_level_has_no_hint():
    play, rng = orbcade.start("sort", seed="1", colors=8, difficulty="expert"), Rng.named("1", "")
    while orbcade.solve_level(play.view()["tubes"]).solvable:
        play.move(rng.choice(play.legal_moves()))
    assert (play.hint(), play.outcome) == (None, None)


def test_hints_win_a_puzzle_from_a_wrong_turn():
    play = orbcade.start("lab", puzzle=PUZZLE)
    play.move("1 up")
    assert play.hint() == "back"
    while move := play.hint():
        play.move(move)
    assert play.outcome.result == "won"


def test_a_battle_s_hint_is_the_solver_s_drag_or_ends_the_one_under_way():
    play = orbcade.start("battle", seed="1")
    board = play.view()["board"]
    assert play.hint() == orbcade.solve_board(board, 12, goal="damage", enemy="toad").move
    play.move("hold 0,1")
    assert [play.hint()] == play.legal_moves() == ["0,1"]


def test_a_duel_by_keys_points_to_the_duel_by_placements():
    for ask in (orbcade.Play.hint, orbcade.Play.legal_moves):
        with pytest.raises(orbcade.SettingsError, match=r"orbcade\.Duel"):
            ask(orbcade.start("duel"))


@pytest.mark.parametrize("duplicate", DUPLICATORS)
@pytest.mark.parametrize(("game", "options"), TURN_BASED)
def test_a_copy_is_independent(duplicate, game, options):
    play = orbcade.start(game, seed="1", **options)
    play.move(play.legal_moves()[0])
    before, twin, move = (play.record, play.view()), duplicate(play), play.legal_moves()[-1]
    twin.move(move)
    assert (play.record, play.view()) == before
    play.move(move)
    assert (play.record, play.view()) == (twin.record, twin.view())


@pytest.mark.parametrize("duplicate", DUPLICATORS)
def test_a_copied_duel_s_opponent_plays_on_alike(duplicate):
    play = orbcade.start("duel", seed="1")
    play.move("left", at=9000)
    twin = duplicate(play)
    for each in (twin, play):
        each.move("stop", at=40_000)
    assert twin.record == play.record


def letters_drawn(game):
    texts = ElementTree.fromstring(game._repr_svg_()).findall("{*}text")
    return "".join(text.text for text in texts if len(text.text) == 1 and not text.text.isdigit())


def test_a_notebook_shows_what_the_player_sees_and_no_more():
    hidden = orbcade.start("sort", seed="1", hidden=True)
    assert letters_drawn(hidden) == "".join(hidden.view()["tubes"])
    assert "?" in letters_drawn(hidden)
    battle = orbcade.start("battle", seed="1")
    assert letters_drawn(battle) == battle.view()["board"]
    assert letters_drawn(orbcade.start("lab", puzzle=PUZZLE)) == "YYYBBYBB"
    duel = orbcade.Duel(None, rules="tsu", seed="1")
    duel.move("1 up")
    side = duel.side()
    assert letters_drawn(duel) == "".join((*side.field, side.pair, *side.next))
    assert len(letters_drawn(orbcade.start("duel"))) == 8
    assert orbcade.start("trainer")._repr_svg_() is None


def test_playing_loads_only_the_standard_library():
    program = """
import sys
before = set(sys.modules)
from orbcade import *
for game in ("sort", "battle", "lab"):
    play = start(game, seed="1")
    play.copy().move(play.legal_moves()[0])
    play._repr_svg_()
Duel("self").move("3 up")
resolve_field("BBBB..")
resolve_board("ETVDLE" * 6)
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "orbcade\n"


def test_every_public_name_is_listed_and_in_the_manual(pytestconfig):
    manual = (pytestconfig.rootpath / "docs/library.md").read_text("utf-8")
    assert set(orbcade.__all__) <= set(dir(orbcade))
    assert [name for name in orbcade.__all__ if f"`{name}" not in manual] == []
    assert not hasattr(orbcade, "Dual")


@pytest.mark.parametrize(("at", "seat"), [(1499.6, 0), (np.int64(1500), np.int8(0)), (1500, False)])
def test_any_kind_of_number_makes_a_record_that_loads(at, seat, tmp_path):
    play = orbcade.start("sort", seed=1)
    play.move("1-5", at=at, seat=seat)
    play.save(tmp_path / "level.json")
    assert orbcade.load(tmp_path / "level.json").record.moves == (orbcade.Move("1-5", 1500, 0),)


@pytest.mark.parametrize("given", [{"at": "1"}, {"at": float("nan")}, {"seat": "0"}, {"seat": 0.4}])
def test_a_time_or_seat_of_the_wrong_kind_is_refused(given):
    with pytest.raises(orbcade.IllegalMoveError):
        orbcade.start("sort", seed=1).move("1-5", **given)


def test_a_number_is_no_path_to_save_to():
    with pytest.raises(orbcade.RecordError, match="path, not 99"):
        orbcade.start("sort", seed=1).save(99)
