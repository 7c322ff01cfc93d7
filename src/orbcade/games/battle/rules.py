"""What a move does.

A move is one of:

    14,15,21            a drag; `14,15@0,21@130` also gives each swap its time
    hold 14,15          a drag has begun; it is stored so that a reload cannot take it back
    par 11 230 3        by the house: the moves, HP and stages of the bot that sets par
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from orbcade.core.errors import IllegalMoveError, NotationError
from orbcade.core.moves import HOUSE, Move
from orbcade.core.rng import Rng
from orbcade.games.battle.board import cascade, combos_of, dragged
from orbcade.games.battle.constants import ENEMIES, HIT_EVERY, PLAYER_HP, STAGE_HEAL
from orbcade.games.battle.events import cascade_events, drag_event
from orbcade.games.battle.gauntlet import gauntlet_enemy, shifted
from orbcade.games.battle.notation import Drag, format_path, parse_drag, plain_drag
from orbcade.games.battle.score import score
from orbcade.games.battle.sizes import RUN_SIZE, Size
from orbcade.games.battle.state import RunResult, State, Turn, enemy_view
from orbcade.games.battle.view_types import BattleEvent, DefeatEvent, ParView

_HOLD = "hold "
_PAR = re.compile(r"par ([0-9]{1,6}) ([0-9]{1,6}) ([0-9]{1,6})")
_LONGEST_RANDOM_DRAG = 12


def apply(state: State, move: Move) -> tuple[State, list[BattleEvent]]:
    if move.seat == HOUSE:
        return _set_par(state, move.text)
    if move.text.startswith(_HOLD):
        return _hold(state, _allowed(state, parse_drag(move.text.removeprefix(_HOLD))))
    return _drop(state, _allowed(state, parse_drag(move.text)))


def plain_move(text: str) -> str:
    prefix = _HOLD if text.startswith(_HOLD) else ""
    return prefix + plain_drag(text.removeprefix(prefix))


def par_move(par: ParView, at: int) -> Move:
    return Move(f"par {par['moves']} {par['hp']} {par['stages']}", at, HOUSE)


def random_move(state: State, rng: Rng) -> Move | None:
    if len(set(state.board)) == 1:
        return None
    while True:
        path = random_path(RUN_SIZE, state.held.path if state.held else (), rng)
        del path[state.enemy.swap_limit + 1 :]
        if state.held or dragged(state.board, path) != state.board:
            return Move(format_path(path))


def random_path(size: Size, begun: Sequence[int], rng: Rng) -> list[int]:
    path = list(begun) or [rng.below(size.cells)]
    for _ in range(1 + rng.below(_LONGEST_RANDOM_DRAG)):
        path.append(rng.choice(size.neighbors[path[-1]]))
    return path


def _set_par(state: State, text: str) -> tuple[State, list[BattleEvent]]:
    match = _PAR.fullmatch(text)
    if not match:
        raise NotationError("battle_house_move", "The house only sets par.")
    if state.par:
        raise IllegalMoveError("battle_par_twice", "Par is already set.")
    return state._replace(par=RunResult(*map(int, match.groups()))), [{"type": "par"}]


def _allowed(state: State, drag: Drag) -> Drag:
    return drag.cut(state.drag_ms, state.enemy.swap_limit)


def _hold(state: State, drag: Drag) -> tuple[State, list[BattleEvent]]:
    if state.held:
        raise IllegalMoveError("battle_already_held", "An orb is already held.")
    if dragged(state.board, drag.path) == state.board:
        raise no_move()
    return state._replace(held=drag), [{"type": "hold"}]


def _drop(state: State, drag: Drag) -> tuple[State, list[BattleEvent]]:
    if state.held and drag.path[: len(state.held.path)] != state.held.path:
        raise IllegalMoveError(
            "battle_other_drag",
            "A drag is under way, so the path must begin {path}.",
            path=format_path(state.held.path),
        )
    board = dragged(state.board, drag.path)
    if board == state.board:
        if not state.held:
            raise no_move()
        return state._replace(held=None), [{"type": "put_back"}]

    refills = Rng(state.refills)
    waves = cascade(board, refills)
    total = score(combos_of(waves), state.enemy.defense)
    struck = state._replace(
        board=waves[-1].board if waves else board,
        refills=refills.rest,
        held=None,
        turns=(*state.turns, Turn(state.stage, state.enemy, state.board, drag.path, total)),
        hp=min(PLAYER_HP, state.hp + total.heal),
        enemy_hp=max(0, state.enemy_hp - total.damage),
    )
    after, aftermath = _enemy_acts(struck) if struck.enemy_hp else _enemy_falls(struck)
    return after, [
        drag_event(drag, board),
        *cascade_events(waves, state.enemy.defense),
        {"type": "strike", "hp": struck.hp, "enemy_hp": struck.enemy_hp},
        *aftermath,
    ]


def _enemy_acts(state: State) -> tuple[State, list[BattleEvent]]:
    enemy = state.enemy
    events: list[BattleEvent] = []
    state = state._replace(countdown=state.countdown - 1)
    if state.countdown == 0:
        state = state._replace(countdown=HIT_EVERY, hp=max(0, state.hp - enemy.hit))
        events.append({"type": "hit", "damage": enemy.hit, "hp": state.hp})
    if enemy.shifts and state.hp:
        state = state._replace(enemy=replace(enemy, defense=shifted(enemy.defense)))
        events.append({"type": "shift", "enemy": enemy_view(state.enemy)})
    return state, events


def _enemy_falls(state: State) -> tuple[State, list[BattleEvent]]:
    state = state._replace(stage=state.stage + 1, hp=min(PLAYER_HP, state.hp + STAGE_HEAL))
    fallen: DefeatEvent = {"type": "defeat", "heal": STAGE_HEAL, "hp": state.hp}
    if state.won:
        return state, [fallen]
    colors = Rng(state.enemy_colors)
    enemy = gauntlet_enemy(state.stage, colors) if state.gauntlet else ENEMIES[state.stage]
    state = state._replace(
        enemy=enemy, enemy_hp=enemy.hp, countdown=HIT_EVERY, enemy_colors=colors.rest
    )
    return state, [fallen, {"type": "stage", "stage": state.stage, "enemy": enemy_view(enemy)}]


def no_move() -> IllegalMoveError:
    return IllegalMoveError("battle_no_move", "That drag leaves the board unchanged.")
