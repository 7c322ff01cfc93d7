import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import orbcade
from orbcade import IllegalMoveError, Move, NotationError
from orbcade.core.moves import HOUSE, Counts
from orbcade.core.rng import Rng
from orbcade.games.battle import GAME
from orbcade.games.battle.board import Combo, cascade, dragged, find_combos, opening_board
from orbcade.games.battle.constants import ENEMIES, Defense
from orbcade.games.battle.gauntlet import gauntlet_enemy
from orbcade.games.battle.positions import parse_board
from orbcade.games.battle.score import Score, no_refill_score, score
from orbcade.games.battle.state import RunResult

TOAD = ENEMIES[0]
# Dragging 3,2 makes a line of Ember along the top, and 9,8 one of Leaf below it.
READY = parse_board("EEVEDT/LLDLTV/TVTDVD/VDVTDT/DTDVTV/TVTDVD")
IDLE = "35,34"


def opening(mode="run", pace="timed", **changes):
    state = GAME.start({"mode": mode, "pace": pace, "drag_ms": 5000}, "test")
    return state._replace(board=READY, **changes)


def play(state, *texts):
    for text in texts:
        state, _ = GAME.apply(state, Move(text))
    return state


def types(events):
    return [event["type"] for event in events]


def combos(*sizes):
    return [Combo(orb, tuple(range(size))) for orb, size in sizes]


def test_the_worked_example():
    assert score(combos(("E", 4), ("T", 3), ("V", 3), ("L", 5)), TOAD.defense) == Score(4, 73, 14)


def test_damage_is_rounded_once_at_the_end():
    # Each resisted combo alone would be 7.5.
    assert score(combos(("T", 3), ("T", 3)), TOAD.defense).damage == 15


def test_the_three_enemies_keep_their_numbers():
    assert [(e.hp, e.hit, e.defense) for e in ENEMIES] == [
        (440, 34, Defense("E", "T")),
        (850, 50, Defense("T", "V")),
        (1450, 74, Defense("D", "E")),
    ]


@pytest.mark.parametrize(
    ("rows", "sizes"),
    [
        ("E...../E...../EEE...", [5]),
        ("EEE.../.E..../.E....", [5]),
        (".E..../EEE.../.E....", [5]),
        ("....../EEE.../EEE...", [6]),
        ("....../EEE.../..EEE.", [6]),
        ("....../EEE.../...EEE", [3, 3]),
        ("....../E...../EEE...", [3]),
        ("....../....../EEETTT", [3, 3]),
        ("EEE.../E.E.../EEE...", [8]),
        ("....../....EE/E.....", []),
    ],
)
def test_what_counts_as_one_combo(rows, sizes):
    board = "." * 18 + rows.replace("/", "")
    assert [len(combo.cells) for combo in find_combos(board)] == sizes


def test_orbs_fall_into_new_lines():
    waves = cascade("." * 12 + "T....." + "E....." + "E....." + "ETT...")
    assert [[combo.orb for combo in wave.combos] for wave in waves] == [["E"], ["T"]]
    assert waves[0].falls == ((12, 30),)
    assert waves[-1].board == "." * 36


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("ETVDL", min_size=36, max_size=36), st.text(max_size=4))
def test_refills_leave_a_full_board_with_no_line(board, seed):
    for wave in cascade(board, Rng.named(seed, "refills")):
        assert "." not in wave.board
        assert all(wave.board[to] == board[source] for source, to in wave.falls if source >= 0)
        board = wave.board
    assert not find_combos(board)


def test_a_seed_means_the_same_board_forever():
    assert opening_board("daily-2030-01-01") == "TVDELLDEEDEEDDLVETELLTLDETDLLVLLELVV"


def test_the_held_orb_swaps_with_each_cell_it_enters():
    assert dragged(READY, (0, 6, 7, 8))[:12] == "LEVEDTLDELTV"


@pytest.mark.parametrize("path", ["0", "0,1", "3,2,3"])
def test_a_drag_that_changes_nothing_is_no_move(path):
    with pytest.raises(IllegalMoveError, match="unchanged"):
        play(opening(), path)


def test_the_orb_drops_where_it_is_when_time_runs_out():
    path = "35,34@700,33@5699,32@5700"
    assert play(opening(), path).turns[0].path == (35, 34, 33)
    assert play(opening(pace="relaxed"), path).turns[0].path == (35, 34, 33, 32)


def test_a_path_has_at_most_1000_swaps():
    assert len(play(opening(), "35,34," * 500 + "33").turns[0].path) == 1001
    with pytest.raises(IllegalMoveError, match="1000"):
        play(opening(), "35,34," * 500 + "33,32")


def test_the_enemy_hits_every_third_move():
    state, seen = opening(), []
    for _ in range(6):
        state = play(state._replace(board=READY), IDLE)
        seen.append((state.countdown, state.hp))
    assert seen == [(2, 300), (1, 300), (3, 266), (2, 266), (1, 266), (3, 232)]


def test_healing_is_capped_and_comes_before_the_hit():
    healed = play(opening(hp=30, countdown=1), "9,8")
    assert healed.hp == 30 + healed.turns[0].score.heal - 34 > 0
    assert play(opening(hp=299, countdown=1), "9,8").hp == 300 - 34


def test_a_beaten_enemy_does_not_hit_and_excess_damage_is_lost():
    state, events = GAME.apply(opening(hp=100, enemy_hp=1, countdown=1), Move("3,2"))
    assert types(events)[-3:] == ["strike", "defeat", "stage"]
    assert (state.enemy.kind, state.enemy_hp, state.countdown) == ("wisp", 850, 3)
    assert state.hp == 140 + state.turns[0].score.heal


def test_the_run_is_lost_at_no_hp_and_won_after_the_colossus():
    lost = GAME.outcome(play(opening(hp=34, countdown=1), IDLE))
    assert (lost.result, lost.measures["hp"]) == ("lost", 0)
    end = play(opening(stage=2, enemy=ENEMIES[2], enemy_hp=1), "3,2")
    won = GAME.outcome(end)
    measures = {**GAME.measures(end, Counts(1, 0)), **won.measures}
    assert (won.result, measures) == ("won", {"moves": 1, "hp": 300, "combos": 1})


def test_events_show_how_the_damage_adds_up():
    state, events = GAME.apply(opening(), Move("3,2"))
    popped = [event for event in events if event["type"] == "combo"]
    assert popped[0] | {"cells": [0, 1, 2], "base": 12, "percent": 150} == popped[0]
    total = sum(e["base"] * e["percent"] for e in popped) * popped[-1]["multiplier"] // 10_000
    assert total == 440 - state.enemy_hp > 0


def test_a_held_drag_must_be_continued():
    held = play(opening(), "hold 35,34")
    assert GAME.view(held, 0)["held"] == [35, 34]
    for other in ("3,2", "35", "hold 3,2"):
        with pytest.raises(IllegalMoveError):
            play(held, other)
    assert play(held, "35,34,33") == play(opening(), "35,34,33")


def test_a_held_orb_that_is_put_back_costs_no_move():
    assert play(opening(), "hold 35,34", "35,34,35") == opening()


def test_only_the_house_sets_par_and_only_once():
    move = Move("par 11 230 3", seat=HOUSE)
    state, _ = GAME.apply(opening(), move)
    assert state.par == RunResult(11, 230, 3)
    with pytest.raises(IllegalMoveError):
        GAME.apply(state, move)
    with pytest.raises(NotationError):
        play(opening(), move.text)
    with pytest.raises(NotationError):
        GAME.apply(opening(), Move("3,2", seat=HOUSE))


def facing(kind_stage):
    enemy = gauntlet_enemy(kind_stage, Rng.named("test", "enemies"))
    return opening("gauntlet", stage=kind_stage, enemy=enemy, enemy_hp=enemy.hp)


def test_a_shield_blocks_damage_but_not_healing():
    shield = Defense(shield=3)
    assert score(combos(("E", 3), ("L", 3)), shield) == Score(2, 0, 8)
    assert score(combos(("E", 3), ("L", 3), ("T", 3)), shield) == Score(3, 36, 8)
    assert [facing(stage).enemy.defense.shield for stage in (0, 1, 5, 9)] == [0, 4, 4, 5]


def test_gauntlet_enemies_grow_and_the_spider_is_frail():
    enemies = [facing(stage).enemy for stage in range(5)]
    assert [enemy.hp for enemy in enemies] == [400, 500, 600, 420, 800]
    assert [enemy.hit for enemy in enemies] == [100, 102, 104, 106, 108]


def test_a_shifting_weakness_visits_every_attack_color():
    state, seen = facing(2), []
    for _ in range(4):
        state = play(state._replace(board=READY), IDLE)
        seen.append(state.enemy.defense.weak)
        assert state.enemy.defense.weak != state.enemy.defense.resists
    assert sorted(seen) == sorted("ETVD")


def test_the_orb_drops_at_a_swap_limit():
    path = "35,34,33,32,31,30,24,25,26,27,28,29,23"
    assert len(play(facing(3), path).turns[0].path) == 11


def test_the_gauntlet_goes_on_past_three_stages_and_ends_only_in_a_fall():
    state = play(facing(2)._replace(enemy_hp=1), "3,2")
    assert (state.stage, GAME.outcome(state)) == (3, None)
    fallen = play(state._replace(board=READY, hp=1, countdown=1), IDLE)
    assert GAME.outcome(fallen).result == "finished"


def test_timed_and_relaxed_runs_of_a_seed_are_the_same_run():
    plays = [orbcade.start("battle", seed="same", pace=pace) for pace in ("timed", "relaxed")]
    for each in plays:
        each.move("0,1,2,3,9,15,14,13,19,25")
    assert str(plays[0]) == str(plays[1])


def test_a_score_without_refills_counts_only_the_orbs_in_sight():
    assert no_refill_score(READY, (3, 2), TOAD.defense) == Score(1, 18, 0)
