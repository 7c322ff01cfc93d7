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
from orbcade.games.battle.board import Board, opening_board
from orbcade.games.battle.constants import (
    ATTACK_ORBS,
    CELLS,
    GAUNTLET_KINDS,
    GOALS,
    MAX_SWAPS,
    ORBS,
    SIX_COLORS,
    AttackOrb,
    Defense,
)
from orbcade.games.battle.events import resolved
from orbcade.games.battle.gauntlet import gauntlet_enemy
from orbcade.games.battle.notation import parse_drag
from orbcade.games.battle.positions import check_solvable, parse_board, read_position
from orbcade.games.battle.score import has_damage
from orbcade.games.battle.sizes import RUN_SIZE, SIZES, size_of
from orbcade.games.battle.state import State, enemy_view
from orbcade.games.battle.verdict import judge
from orbcade.games.battle.view_types import (
    CountedDrag,
    ReadBoard,
    ResolvedDrag,
    Review,
    RuleNumbers,
    RunReview,
    ScoredDrag,
    Verdict,
)

_MOST_MOVES_JUDGED = 100
"""Each takes a search, and a Gauntlet has no end."""

_SWAPS = Whole("swaps", 1, MAX_SWAPS, default=constants.PAR_SWAPS)
_BOARD = Text("board", 4000)
_SIZE = Choice("size", tuple(SIZES), default=str(RUN_SIZE))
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


def _run_review(states: Sequence[State], _args: Settings) -> Job[RunReview]:
    return jobs.run_review(states[-1].turns[:_MOST_MOVES_JUDGED])


def _verdict(states: Sequence[State], _args: Settings) -> Verdict | Job[Verdict]:
    """A run can end before its referee has set par, as on a first start."""
    end = states[-1]
    return judge(end, end.par) if end.par else jobs.verdict(states[0], end)


def _defense(args: Settings) -> Defense:
    weak, resists = (cast(AttackOrb, args[name]) for name in ("weak", "resists"))
    return Defense(weak, resists, int(args["shield"]))


def _read(args: Settings) -> ReadBoard:
    position = read_position(str(args["board"]))
    notes = [note.described() for note in position.notes]
    return {"board": position.board, "path": position.path, "notes": notes}


def _deal(args: Settings) -> Board:
    colors = SIX_COLORS if args["six_colors"] else ORBS
    return opening_board(clean_seed(str(args["seed"])), SIZES[str(args["size"])], colors)


def _resolve(args: Settings) -> ResolvedDrag:
    board = parse_board(str(args["board"]))
    drag = parse_drag(str(args["path"]), size_of(board), diagonals=True)
    return resolved(board, drag, _defense(args))


def _solve(args: Settings) -> Job[ScoredDrag] | Job[CountedDrag]:
    board, swaps = parse_board(str(args["board"])), int(args["swaps"])
    check_solvable(board)
    if not has_damage(board):
        return jobs.most_combos(board, swaps)
    return jobs.best_drag(board, swaps, str(args["goal"]), _defense(args))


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
    "run_review": Advice(_run_review),
    "verdict": Advice(_verdict),
}

TOOLS = {
    "read": Tool(_read, (_BOARD,)),
    "deal": Tool(_deal, (Text("seed", 200), _SIZE, Choice("six_colors", (False, True), False))),
    "resolve": Tool(_resolve, (_BOARD, Text("path", MAX_MOVE_LENGTH), *_DEFENSE)),
    "solve": Tool(_solve, (_BOARD, _SWAPS, Choice("goal", GOALS, default="damage"), *_DEFENSE)),
    "numbers": Tool(_numbers),
}
