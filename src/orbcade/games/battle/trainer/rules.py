"""What a move does.

A move is one of:

    14,15@0,21@130      a drag on the next board, as in Orb Battle
    finish              the set ends with the boards played so far
    best 3,4,10         by the house: the solver's drag for the first board that is not graded
    best                by the house: the solver failed, so that board counts toward no accuracy
"""

from collections.abc import Sequence
from dataclasses import replace

from orbcade.core.errors import IllegalMoveError, NotationError
from orbcade.core.moves import HOUSE, Move
from orbcade.core.rng import Rng
from orbcade.games.battle.board import Board, Path, dragged
from orbcade.games.battle.events import counted_events
from orbcade.games.battle.notation import Drag, format_path, parse_drag
from orbcade.games.battle.rules import no_move, random_path
from orbcade.games.battle.score import count_combos
from orbcade.games.battle.sizes import size_of
from orbcade.games.battle.trainer.state import Attempt, State
from orbcade.games.battle.trainer.view_types import TrainerEvent

_FINISH = "finish"
_BEST = "best"


def apply(state: State, move: Move) -> tuple[State, Sequence[TrainerEvent]]:
    if move.seat == HOUSE:
        return _grade(state, move.text), [{"type": "grade"}]
    if state.upcoming is None:
        raise IllegalMoveError("trainer_no_board_left", "This set has no board left.")
    if move.text == _FINISH:
        if not state.attempts:
            raise IllegalMoveError("trainer_nothing_played", "Play a board first.")
        return replace(state, exercises=state.exercises[: len(state.attempts)]), [
            {"type": "finish"}
        ]
    board, solution = state.upcoming
    drag = allowed_drag(board, move.text, state.drag_ms)
    attempt = Attempt.of(state.drill, board, drag)
    if solution:
        attempt = _with_best(attempt, solution)
    return replace(state, attempts=(*state.attempts, attempt)), counted_events(board, drag)


def allowed_drag(board: Board, text: str, drag_ms: int) -> Drag:
    drag = parse_drag(text, size_of(board)).cut(drag_ms)
    if dragged(board, drag.path) == board:
        raise no_move()
    return drag


def best_move(path: Sequence[int], at: int) -> Move:
    return Move(f"{_BEST} {format_path(path)}".strip(), at, HOUSE)


def random_move(state: State, rng: Rng) -> Move | None:
    if state.upcoming is None:
        return None
    board = state.upcoming.board
    while True:
        path = random_path(size_of(board), [], rng)
        if dragged(board, path) != board:
            return Move(format_path(path))


def _grade(state: State, text: str) -> State:
    word, _, path = text.partition(" ")
    if word != _BEST:
        raise NotationError("trainer_house_move", "The house only names the best drag.")
    if (at := state.first_ungraded) is None:
        raise IllegalMoveError("trainer_all_graded", "Every board is already graded.")
    attempt = state.attempts[at]
    if path:
        graded = _with_best(attempt, parse_drag(path, size_of(attempt.board)).path)
    else:
        graded = replace(attempt, best=())
    return replace(state, attempts=(*state.attempts[:at], graded, *state.attempts[at + 1 :]))


def _with_best(attempt: Attempt, best: Path) -> Attempt:
    """A player who beats the solver has found the most."""
    combos = count_combos(attempt.board, best)
    if attempt.passed is None and attempt.combos > combos:
        best, combos = attempt.drag.path, attempt.combos
    return replace(attempt, best=best, best_combos=combos)
