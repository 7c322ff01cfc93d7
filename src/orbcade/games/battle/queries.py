"""What the page may ask: hints, reviews, par, the practice board and the rules' numbers."""

from collections.abc import Sequence
from typing import cast

from orbcade.core.errors import SettingsError
from orbcade.core.game import Advice, Tool
from orbcade.core.jobs import Job
from orbcade.core.moves import MAX_MOVE_LENGTH
from orbcade.core.options import Choice, Settings, Text, Whole
from orbcade.core.record import MAX_MOVES
from orbcade.core.rng import Rng, clean_seed
from orbcade.games.battle import constants, jobs
from orbcade.games.battle.board import Board, cascade, dragged, opening_board
from orbcade.games.battle.constants import (
    ATTACK_ORBS,
    CELLS,
    GAUNTLET_KINDS,
    GOALS,
    MAX_SWAPS,
    AttackOrb,
    Defense,
)
from orbcade.games.battle.events import cascade_events, drag_event
from orbcade.games.battle.gauntlet import gauntlet_enemy
from orbcade.games.battle.notation import parse_board, parse_drag
from orbcade.games.battle.state import State, enemy_view
from orbcade.games.battle.verdict import judge
from orbcade.games.battle.view_types import ResolvedDrag, Review, RuleNumbers, ScoredDrag, Verdict

_SWAPS = Whole("swaps", 1, MAX_SWAPS, default=constants.PAR_SWAPS)
_BOARD = Text("board", 4000)
_DEFENSE = (
    Choice("weak", ("", *ATTACK_ORBS), default=""),
    Choice("resists", ("", *ATTACK_ORBS), default=""),
    Whole("shield", 0, CELLS, default=0),
)


def _hint(states: Sequence[State], args: Settings) -> Job[ScoredDrag]:
    """The job is given the board and not the state, so it cannot see a refill."""
    board, enemy = states[-1].board, states[-1].enemy
    swaps = min(int(args["swaps"]), enemy.swap_limit)
    return jobs.best_drag(board, swaps, "damage", enemy.defense)


def _review(states: Sequence[State], args: Settings) -> Job[Review]:
    turns, number = states[-1].turns, int(args["move"])
    if number > len(turns):
        raise SettingsError("battle_no_such_move", "There is no move {number}.", number=number)
    return jobs.review(turns[number - 1], len(turns))


def _verdict(states: Sequence[State], _args: Settings) -> Verdict | Job[Verdict]:
    """A run can end before its referee has set par, as on a first start."""
    end = states[-1]
    return judge(end, end.par) if end.par else jobs.verdict(states[0], end)


def _defense(args: Settings) -> Defense:
    weak, resists = (cast(AttackOrb, args[name]) for name in ("weak", "resists"))
    return Defense(weak, resists, int(args["shield"]))


def _read(args: Settings) -> Board:
    return parse_board(str(args["board"]))


def _deal(args: Settings) -> Board:
    return opening_board(clean_seed(str(args["seed"])))


def _resolve(args: Settings) -> ResolvedDrag:
    drag = parse_drag(str(args["path"]))
    board = dragged(_read(args), drag.path)
    return {"events": [drag_event(drag, board), *cascade_events(cascade(board), _defense(args))]}


def _solve(args: Settings) -> Job[ScoredDrag]:
    return jobs.best_drag(_read(args), int(args["swaps"]), str(args["goal"]), _defense(args))


def _numbers(_args: Settings) -> RuleNumbers:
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
    "verdict": Advice(_verdict),
}

TOOLS = {
    "read": Tool(_read, (_BOARD,)),
    "deal": Tool(_deal, (Text("seed", 200),)),
    "resolve": Tool(_resolve, (_BOARD, Text("path", MAX_MOVE_LENGTH), *_DEFENSE)),
    "solve": Tool(_solve, (_BOARD, _SWAPS, Choice("goal", GOALS, default="damage"), *_DEFENSE)),
    "numbers": Tool(_numbers),
}
