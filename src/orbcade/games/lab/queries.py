"""The Lab's advice and tools. The simulator keeps its own position, so it uses only tools."""

from collections.abc import Mapping, Sequence

from orbcade.core.errors import NotationError
from orbcade.core.game import Advice, Tool
from orbcade.core.jobs import Job, Lane
from orbcade.core.options import Choice, Settings, Text
from orbcade.games.chains.best_move import STYLES, best_move
from orbcade.games.chains.field import EMPTY, Field, Pair, resolve
from orbcade.games.chains.notation import parse_pairs
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD, TSU, RuleSet
from orbcade.games.lab import answers, jobs, lessons, solver
from orbcade.games.lab.goals import Goal, parse_goal
from orbcade.games.lab.links import MAX_TEXT_LENGTH, read_study, write_links
from orbcade.games.lab.links.own import parse_columns
from orbcade.games.lab.play import Attempt
from orbcade.games.lab.study import check_pair_count
from orbcade.games.lab.turns import check_open, describe_chain, parse_placement
from orbcade.games.lab.view_types import (
    ChainView,
    JudgedTurn,
    LessonView,
    PlacementView,
    PuzzleHint,
    PuzzleSolutionView,
    StudyView,
    TriggerView,
)

_LINK = Text("link", 4 * MAX_TEXT_LENGTH)
_COLUMNS = Text("columns", 100)
_PAIRS = Text("pairs", 1000)
_GOAL = Text("goal", 40)
_POPPED = Text("popped", 1000)
"""The balls that earlier pairs have popped, for a goal that counts them."""
_RULES = Choice("rules", tuple(RULE_SETS), STANDARD.name)


def _rules(args: Settings) -> RuleSet:
    return RULE_SETS[str(args["rules"])]


def _field(args: Settings) -> Field:
    return parse_columns(str(args["columns"]), _rules(args))


def _pairs(args: Settings) -> tuple[Pair, ...]:
    pairs = parse_pairs(str(args["pairs"]))
    if not pairs:
        raise NotationError("no_pair", "Name at least one pair to place, such as PB,GY.")
    check_pair_count(len(pairs))
    return pairs


def _goal(args: Settings) -> Goal:
    return parse_goal(str(args["goal"])).after(str(args["popped"]))


def _read(args: Settings) -> StudyView | Job[StudyView]:
    study = read_study(str(args["link"]), site_rules=TSU, typed_rules=_rules(args))
    if len(study.placements) > solver.PLAIN_PAIRS:
        return jobs.describe_study(study)
    return answers.describe_study(study)


def _write(args: Settings) -> Mapping[str, str]:
    return write_links(read_study(str(args["link"])))


def _look(args: Settings) -> ChainView:
    field, rules = _field(args), _rules(args)
    return describe_chain(field, resolve(field, rules), rules)


def _place(args: Settings) -> JudgedTurn:
    field, placement = _field(args), parse_placement(str(args["placement"]))
    check_open(field, placement, _rules(args))
    goal = _goal(args) if args["goal"] else None
    return answers.describe_turns(field, _pairs(args), [placement], goal, _rules(args))[0]


def _trigger(args: Settings) -> Job[TriggerView | None]:
    return jobs.trigger(_field(args), _rules(args))


def _bot(args: Settings) -> Job[PlacementView]:
    """The bot sees the pairs that a player would."""
    rules = _rules(args)
    pairs = _pairs(args)[: 1 + (rules.deck.preview if rules.deck else 1)]
    return jobs.bot_move(best_move(_field(args), pairs, str(args["style"]), rules=rules))


def _solve(args: Settings) -> Job[PuzzleSolutionView]:
    return jobs.solution(_field(args), _pairs(args), _goal(args), _rules(args))


def _lessons(_args: Settings) -> list[LessonView]:
    return lessons.for_page()


def _lane_for(attempt: Attempt) -> Lane:
    """A small puzzle needs no kernel, so its hint must not queue behind a long search."""
    return "plain" if len(attempt.pairs) <= solver.PLAIN_PAIRS else "search"


def _hint(line: Sequence[Attempt], _args: Settings) -> Job[PuzzleHint | None]:
    return jobs.hint(line[-1]).in_lane(_lane_for(line[-1]))


def _solution(line: Sequence[Attempt], _args: Settings) -> Job[PuzzleSolutionView]:
    first = line[0]
    job = jobs.solution(first.fields[0], first.pairs, first.goal, first.rules)
    return job.in_lane(_lane_for(first))


ADVICE = {"hint": Advice(_hint), "solution": Advice(_solution)}
TOOLS = {
    "read": Tool(_read, (_LINK, _RULES)),
    "write": Tool(_write, (_LINK,)),
    "look": Tool(_look, (_COLUMNS, _RULES)),
    "place": Tool(_place, (_COLUMNS, _RULES, _PAIRS, _GOAL, _POPPED, Text("placement", 10))),
    "trigger": Tool(_trigger, (_COLUMNS, _RULES)),
    "bot": Tool(_bot, (_COLUMNS, _RULES, _PAIRS, Choice("style", STYLES, "build"))),
    "solve": Tool(_solve, (_COLUMNS, _RULES, _PAIRS, _GOAL, _POPPED)),
    "lessons": Tool(_lessons),
}
WARM_UP = (jobs.warm_up(), best_move(EMPTY, ("PB",)))
