"""What the page may ask. The simulator keeps its own position, so its questions are tools."""

from collections.abc import Callable, Sequence

from orbcade.core.errors import NotationError
from orbcade.core.game import Advice, Tool
from orbcade.core.jobs import Job, Lane
from orbcade.core.moves import Json
from orbcade.core.options import Choice, Settings, Text, Whole
from orbcade.core.rng import MAX_SEED_LENGTH
from orbcade.games.chains.best_move import STYLES, best_move
from orbcade.games.chains.field import Field, Pair, resolve
from orbcade.games.chains.notation import parse_pairs
from orbcade.games.duel.settings import DIFFICULTIES, LEVELS
from orbcade.games.lab import answers, lessons, solver
from orbcade.games.lab.goals import Goal, parse_goal
from orbcade.games.lab.links import MAX_TEXT_LENGTH, read_study, write_links
from orbcade.games.lab.links.own import parse_columns
from orbcade.games.lab.play import Attempt
from orbcade.games.lab.study import check_pair_count
from orbcade.games.lab.turns import check_open, describe_chain, parse_placement

_WATCH = "orbcade.games.duel.watch"
_PAIRS_A_PLAYER_SEES = 2

_LINK = Text("link", 4 * MAX_TEXT_LENGTH)
_COLUMNS = Text("columns", 100)
_PAIRS = Text("pairs", 1000)
_GOAL = Text("goal", 40)
_BOUT = (
    Whole("opponent", 1, LEVELS, 1),
    Choice("difficulty", tuple(DIFFICULTIES), "easy"),
    Whole("challenger", 1, LEVELS, 1),
    Choice("challenger_difficulty", tuple(DIFFICULTIES), "easy"),
    Text("seed", MAX_SEED_LENGTH),
)


def _job(function: Callable[..., object], *args: object, lane: Lane = "search") -> Job:
    return Job(f"{function.__module__}:{function.__name__}", args, lane)


def _field(args: Settings) -> Field:
    return parse_columns(str(args["columns"]))


def _pairs(args: Settings) -> tuple[Pair, ...]:
    pairs = parse_pairs(str(args["pairs"]))
    if not pairs:
        raise NotationError("no_pair", "Name at least one pair to place, such as PB,GY.")
    check_pair_count(len(pairs))
    return pairs


def _goal(args: Settings) -> Goal:
    return parse_goal(str(args["goal"]))


def _read(args: Settings) -> "Job | Json":
    study = read_study(str(args["link"]))
    job = _job(answers.describe_study, study, lane="plain")
    return job if len(study.placements) > solver.PLAIN_PAIRS else answers.describe_study(study)


def _write(args: Settings) -> Json:
    return write_links(read_study(str(args["link"])))


def _look(args: Settings) -> Json:
    field = _field(args)
    return describe_chain(field, resolve(field))


def _place(args: Settings) -> Json:
    field, placement = _field(args), parse_placement(str(args["placement"]))
    check_open(field, placement)
    goal = _goal(args) if args["goal"] else None
    return answers.describe_turns(field, _pairs(args), [placement], goal)[0]


def _bot(args: Settings) -> Job:
    pairs = _pairs(args)[:_PAIRS_A_PLAYER_SEES]
    return _job(answers.bot_move, best_move(_field(args), pairs, str(args["style"])))


def _bout(args: Settings) -> tuple[object, ...]:
    return tuple((option.name, args[option.name]) for option in _BOUT)


def _lane_for(attempt: Attempt) -> Lane:
    """A small puzzle needs no kernel, so its hint must not queue behind one that is compiling."""
    return "plain" if len(attempt.pairs) <= solver.PLAIN_PAIRS else "search"


def _hint(line: Sequence[Attempt], _args: Settings) -> Job:
    return _job(answers.hint, line[-1], lane=_lane_for(line[-1]))


def _solution(line: Sequence[Attempt], _args: Settings) -> Job:
    first = line[0]
    return _job(answers.solution, first.fields[0], first.pairs, first.goal, lane=_lane_for(first))


ADVICE = {"hint": Advice(_hint), "solution": Advice(_solution)}
TOOLS = {
    "read": Tool(_read, (_LINK,)),
    "write": Tool(_write, (_LINK,)),
    "look": Tool(_look, (_COLUMNS,)),
    "place": Tool(_place, (_COLUMNS, _PAIRS, _GOAL, Text("placement", 10))),
    "trigger": Tool(lambda args: _job(answers.trigger, _field(args), lane="plain"), (_COLUMNS,)),
    "bot": Tool(_bot, (_COLUMNS, _PAIRS, Choice("style", STYLES, "build"))),
    "solve": Tool(
        lambda args: _job(answers.solution, _field(args), _pairs(args), _goal(args)),
        (_COLUMNS, _PAIRS, _GOAL),
    ),
    "lessons": Tool(lambda _args: lessons.for_page()),
    "bout": Tool(lambda args: Job(f"{_WATCH}:overview", (_bout(args),)), _BOUT),
    "bout_frames": Tool(
        lambda args: Job(f"{_WATCH}:frames", (_bout(args), args["first"], args["count"])),
        (*_BOUT, Whole("first", 0, 1_000_000, 0), Whole("count", 1, 100, 100)),
    ),
}
WARM_UP = (_job(solver.warm_up),)
