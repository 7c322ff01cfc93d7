"""The Orb Trainer: fresh boards for the most combos, and drills of one shape at a time."""

from orbcade.core.career import Milestone
from orbcade.core.game import Game, Tool
from orbcade.core.jobs import Job
from orbcade.core.manifest import Manifest, Measure
from orbcade.core.moves import MAX_MOVE_LENGTH
from orbcade.core.options import Choice, Settings, Text, Whole
from orbcade.games.battle.events import counted_events
from orbcade.games.battle.notation import plain_drag
from orbcade.games.battle.positions import check_solvable, parse_board
from orbcade.games.battle.sizes import SIZES
from orbcade.games.battle.trainer import jobs, rules, state
from orbcade.games.battle.trainer.drills import DRILLS
from orbcade.games.battle.trainer.referee import MOST_SWAPS, GradingReferee
from orbcade.games.battle.trainer.selftest import selftest
from orbcade.games.battle.trainer.sets import MOST_COMBOS, prepare
from orbcade.games.battle.trainer.view_types import Retry
from orbcade.games.battle.view_types import CountedDrag

_DRILL = Choice("drill", (MOST_COMBOS, *DRILLS), default=MOST_COMBOS)
_BOARD = Text("board", 100)


def _retry(args: Settings) -> Retry:
    """A drag that counts for nothing: another try at a board, or the best one to watch."""
    board = parse_board(str(args["board"]))
    drag = rules.allowed_drag(board, str(args["path"]), drag_ms=0)
    attempt = state.Attempt.of(str(args["drill"]), board, drag)
    return {"drag": state.report(attempt), "events": counted_events(board, drag)}


def _solve(args: Settings) -> Job[CountedDrag]:
    board = parse_board(str(args["board"]))
    check_solvable(board)
    return jobs.most_combos(board, int(args["swaps"]))


GAME = Game(
    package=__name__,
    shared_packages=("orbcade.games.battle",),
    manifest=Manifest(
        name="trainer",
        rules_version=1,
        hue=45,
        tags=("puzzle", "solo"),
        minutes=(2, 6),
        options=(
            _DRILL,
            Choice("size", tuple(SIZES), default="6x5"),
            Choice("seconds", (0, *range(3, 31)), default=10),
        ),
        prepared=(Text("boards", 2000),),
        grouped_by=("drill", "size", "seconds"),
        measures=(
            Measure("mean_combos_tenths", "most"),
            Measure("accuracy_percent", "most"),
            Measure("passed_percent", "most"),
            Measure("speed_tenths", "most"),
            Measure("combos", "most"),
        ),
        companion_of="battle",
    ),
    start=state.start,
    apply=rules.apply,
    plain_move=plain_drag,
    view=state.view,
    outcome=state.outcome,
    measures=state.measures,
    result_on_giving_up=lambda _state: "finished",
    draw=state.draw,
    random_move=rules.random_move,
    selftest=selftest,
    prepare=prepare,
    prepare_lane=lambda options: None if options["drill"] == MOST_COMBOS else "plain",
    referee=GradingReferee,
    tools={
        "retry": Tool(_retry, (_BOARD, Text("path", MAX_MOVE_LENGTH), _DRILL)),
        "solve": Tool(_solve, (_BOARD, Whole("swaps", 1, MOST_SWAPS, default=MOST_SWAPS))),
    },
    achievements=(Milestone("accuracy", 90, lambda career: career.most("accuracy_percent")),),
    warm_up=jobs.WARM_UP,
)
