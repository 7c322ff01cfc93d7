"""What the page may ask: hints, and the solver's help with any level."""

from collections.abc import Sequence

from orbcade.core.game import Advice, Tool
from orbcade.core.jobs import Job
from orbcade.core.options import Choice, Settings, Text, Whole
from orbcade.games.sort import jobs
from orbcade.games.sort.notation import MAX_LEVEL_LENGTH, parse_level, parse_tubes
from orbcade.games.sort.play import State
from orbcade.games.sort.reading import MAX_TEXT_LENGTH
from orbcade.games.sort.reading.colors import check_balls
from orbcade.games.sort.rules import MAX_CAPACITY
from orbcade.games.sort.screenshot.picture import LONGEST_SIDE, MAX_PACKED_LENGTH
from orbcade.games.sort.view_types import PastedLevel, PicturedLevel, SolutionAdvice, SolverAnswer


def _solution(states: Sequence[State], _args: Settings) -> Job[SolutionAdvice]:
    return jobs.advise([state.tubes for state in states], pour=states[-1].pour)


def _read(args: Settings) -> Job[PastedLevel]:
    """A long paste can take a good part of a second to refuse."""
    return jobs.read_pasted(
        str(args["text"]), top_first=bool(args["top_first"]), columns=bool(args["columns"])
    )


def _read_picture(args: Settings) -> Job[PicturedLevel]:
    return jobs.read_pictured(int(args["width"]), int(args["height"]), str(args["pixels"]))


def _solve(args: Settings) -> Job[SolverAnswer]:
    level, capacity = str(args["level"]), int(args["capacity"])
    tubes = parse_tubes(level) if capacity else parse_level(level)
    if capacity:
        check_balls([list(tube) for tube in tubes], capacity)
    return jobs.solve(tubes, pour=bool(args["pour"]), capacity=capacity)


def _is_lost(args: Settings) -> Job[bool]:
    return jobs.is_lost(parse_level(str(args["level"])))


def _switch(name: str) -> Choice:
    return Choice(name, (False, True), False)


_LEVEL = Text("level", MAX_LEVEL_LENGTH)
_PICTURE = (
    Whole("width", 1, LONGEST_SIDE, 1),
    Whole("height", 1, LONGEST_SIDE, 1),
    Text("pixels", MAX_PACKED_LENGTH),
)

ADVICE = {"solution": Advice(_solution)}
TOOLS = {
    "read": Tool(_read, (Text("text", MAX_TEXT_LENGTH), _switch("top_first"), _switch("columns"))),
    "read_picture": Tool(_read_picture, _PICTURE),
    "solve": Tool(_solve, (_LEVEL, Whole("capacity", 0, MAX_CAPACITY, 0), _switch("pour"))),
    "is_lost": Tool(_is_lost, (_LEVEL,)),
}
