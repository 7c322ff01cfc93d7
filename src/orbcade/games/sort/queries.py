"""What the page may ask: hints, and the solver's help with any level."""

from collections.abc import Sequence

from orbcade.core.game import Advice, Tool
from orbcade.core.jobs import Job
from orbcade.core.options import Choice, Settings, Text
from orbcade.games.sort import jobs
from orbcade.games.sort.notation import MAX_LEVEL_LENGTH, parse_level
from orbcade.games.sort.play import State
from orbcade.games.sort.reading import MAX_TEXT_LENGTH
from orbcade.games.sort.view_types import PastedLevel, SolutionAdvice, SolutionView


def _solution(states: Sequence[State], _args: Settings) -> Job[SolutionAdvice]:
    return jobs.advise([state.tubes for state in states], pour=states[-1].pour)


def _read(args: Settings) -> Job[PastedLevel]:
    """A long paste can take a good part of a second to refuse."""
    return jobs.read_pasted(str(args["text"]), top_first=bool(args["top_first"]))


def _solve(args: Settings) -> Job[SolutionView]:
    return jobs.solve(parse_level(str(args["level"])))


def _is_lost(args: Settings) -> Job[bool]:
    return jobs.is_lost(parse_level(str(args["level"])))


_LEVEL = Text("level", MAX_LEVEL_LENGTH)

ADVICE = {"solution": Advice(_solution)}
TOOLS = {
    "read": Tool(_read, (Text("text", MAX_TEXT_LENGTH), Choice("top_first", (False, True), False))),
    "solve": Tool(_solve, (_LEVEL,)),
    "is_lost": Tool(_is_lost, (_LEVEL,)),
}
