"""What the page may ask: hints, reviews, par, the practice board and the rules' numbers."""

from collections.abc import Sequence

from orbcade.core.errors import SettingsError
from orbcade.core.game import Advice, Tool
from orbcade.core.jobs import Job
from orbcade.core.moves import MAX_MOVE_LENGTH, View
from orbcade.core.options import Choice, Settings, Text, Whole
from orbcade.core.record import MAX_MOVES
from orbcade.core.rng import Rng, clean_seed
from orbcade.games.battle import constants
from orbcade.games.battle.board import cascade, dragged, opening_board
from orbcade.games.battle.constants import (
    ATTACK_ORBS,
    CELLS,
    GAUNTLET_KINDS,
    GOALS,
    MAX_SWAPS,
    Defense,
)
from orbcade.games.battle.events import cascade_events, drag_event
from orbcade.games.battle.gauntlet import gauntlet_enemy
from orbcade.games.battle.notation import parse_board, parse_drag
from orbcade.games.battle.state import State, enemy_view

_ANSWERS = "orbcade.games.battle.search.answers"

_SWAPS = Whole("swaps", 1, MAX_SWAPS, default=constants.PAR_SWAPS)
_BOARD = Text("board", 4000)
_DEFENSE = (
    Choice("weak", ("", *ATTACK_ORBS), default=""),
    Choice("resists", ("", *ATTACK_ORBS), default=""),
    Whole("shield", 0, CELLS, default=0),
)

WARM_UP = Job(f"{_ANSWERS}:best_drag", ("ETVDLE" * 6, 2, "damage", Defense()))


def par_job(opening: State) -> Job:
    return Job(f"{_ANSWERS}:par", (opening,))


def _hint(states: Sequence[State], args: Settings) -> Job:
    """The job is given the board and not the state, so it cannot see a refill."""
    board, enemy = states[-1].board, states[-1].enemy
    swaps = min(int(args["swaps"]), enemy.swap_limit)
    return Job(f"{_ANSWERS}:best_drag", (board, swaps, "damage", enemy.defense))


def _review(states: Sequence[State], args: Settings) -> Job:
    turns, number = states[-1].turns, int(args["move"])
    if number > len(turns):
        raise SettingsError("battle_no_such_move", "There is no move {number}.", number=number)
    return Job(f"{_ANSWERS}:review", (turns[number - 1], len(turns)))


def _defense(args: Settings) -> Defense:
    return Defense(str(args["weak"]), str(args["resists"]), int(args["shield"]))


def _read(args: Settings) -> str:
    return parse_board(str(args["board"]))


def _deal(args: Settings) -> str:
    return opening_board(clean_seed(str(args["seed"])))


def _resolve(args: Settings) -> View:
    drag = parse_drag(str(args["path"]))
    board = dragged(_read(args), drag.path)
    return {"events": [drag_event(drag, board), *cascade_events(cascade(board), _defense(args))]}


def _solve(args: Settings) -> Job:
    return Job(f"{_ANSWERS}:best_drag", (_read(args), args["swaps"], args["goal"], _defense(args)))


def _numbers(_args: Settings) -> View:
    named = vars(constants).items()
    colors = Rng.named("examples", "enemies")
    return {
        "constants": {name: value for name, value in named if isinstance(value, int)},
        "enemies": [enemy_view(enemy) for enemy in constants.ENEMIES],
        "gauntlet": [
            enemy_view(gauntlet_enemy(stage, colors)) for stage in range(len(GAUNTLET_KINDS))
        ],
    }


ADVICE: dict[str, Advice[State]] = {
    "hint": Advice(_hint, (_SWAPS,)),
    "review": Advice(_review, (Whole("move", 1, MAX_MOVES, default=1),)),
    # For a run that ended before its referee had an answer.
    "par": Advice(lambda states, _args: par_job(states[0])),
}

TOOLS = {
    "read": Tool(_read, (_BOARD,)),
    "deal": Tool(_deal, (Text("seed", 200),)),
    "resolve": Tool(_resolve, (_BOARD, Text("path", MAX_MOVE_LENGTH), *_DEFENSE)),
    "solve": Tool(_solve, (_BOARD, _SWAPS, Choice("goal", GOALS, default="damage"), *_DEFENSE)),
    "numbers": Tool(_numbers),
}
