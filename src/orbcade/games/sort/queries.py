"""What the page may ask: hints, the journey's map, and the solver's help with any level."""

from collections.abc import Sequence

from orbcade.core.game import Advice, Tool
from orbcade.core.jobs import Job
from orbcade.core.moves import Json
from orbcade.core.options import Choice, Settings, Text
from orbcade.games.sort.notation import MAX_LEVEL_LENGTH, format_level, parse_level
from orbcade.games.sort.play import State
from orbcade.games.sort.preparing import JOURNEY, JOURNEY_LEVELS_A_SETTING, SOLVER
from orbcade.games.sort.reading import MAX_TEXT_LENGTH, read_level
from orbcade.games.sort.rules import capacity_of


def _solution(states: Sequence[State], _args: Settings) -> Job:
    return Job(f"{SOLVER}:advise", ([state.tubes for state in states],))


def _read(args: Settings) -> Job:
    """A long paste can take a good part of a second to refuse."""
    return Job(f"{__name__}:{draft_of.__name__}", (args["text"], args["top_first"]), "plain")


def draft_of(text: str, top_first: bool) -> Json:
    tubes, names = read_level(text, top_first=top_first)
    return {"level": format_level(tubes), "capacity": capacity_of(tubes), "names": names}


def _solve(args: Settings) -> Job:
    return Job(f"{SOLVER}:answer", (parse_level(str(args["level"])),))


def _is_lost(args: Settings) -> Job:
    return Job(f"{SOLVER}:is_lost", (parse_level(str(args["level"])),))


def _journey(_args: Settings) -> Json:
    """Each setting, with the number of its first level."""
    return [
        {
            "colors": recipe.colors,
            "difficulty": recipe.difficulty,
            "first": 1 + place * JOURNEY_LEVELS_A_SETTING,
        }
        for place, recipe in enumerate(JOURNEY)
    ]


_LEVEL = Text("level", MAX_LEVEL_LENGTH)

ADVICE = {"solution": Advice(_solution)}
TOOLS = {
    "journey": Tool(_journey, ()),
    "read": Tool(_read, (Text("text", MAX_TEXT_LENGTH), Choice("top_first", (False, True), False))),
    "solve": Tool(_solve, (_LEVEL,)),
    "is_lost": Tool(_is_lost, (_LEVEL,)),
}
WARM_UP = (Job(f"{SOLVER}:warm_up"),)
