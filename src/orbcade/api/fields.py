"""Resolving a Chain Duel field and solving a puzzle, for the library and for `orbcade duel`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from orbcade.api.arguments import check_choice, check_switches, checked_text
from orbcade.core.errors import NotationError
from orbcade.games.chains.field import WIDTH, Chain, resolve, score_for
from orbcade.games.chains.notation import BLANK, format_field, parse_pairs
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD, TSU, RuleSet
from orbcade.games.chains.typed_fields import O_IS_ORANGE
from orbcade.games.lab import solver
from orbcade.games.lab.goals import parse_goal
from orbcade.games.lab.links import read_study
from orbcade.games.lab.study import Study
from orbcade.games.lab.turns import format_placement

RulesName: TypeAlias = Literal["standard", "tsu"]


@dataclass(frozen=True, slots=True)
class FieldResult:
    start: str
    """The field as it was read: rows from the top."""
    steps: tuple[tuple[int, ...], ...]
    """For each step of the chain, the sizes of its groups."""
    garbage: int
    score: int
    """On Easy. Under Tsu rules, the chain's points."""
    field: str
    """Afterwards."""
    rules: str
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PuzzleSolution:
    solvable: bool | None
    """None if the search ran out of budget."""
    moves: tuple[str, ...]
    """Placements such as `3 up`, of as few pairs as will do."""
    rules: str
    notes: tuple[str, ...]


def resolve_field(
    field: str | Sequence[str], *, rules: RulesName | None = None, o_is_garbage: bool = False
) -> FieldResult:
    """Pop a field's chain. A field is rows of text from the top, a link, or a view's columns."""
    study = _study_in(field, rules, STANDARD, o_is_garbage)
    return result_of(study, resolve(study.field, study.rules))


def solve_puzzle(
    field: str | Sequence[str],
    pairs: str | Sequence[str] | None = None,
    goal: str | None = None,
    *,
    rules: RulesName | None = None,
    o_is_garbage: bool = False,
) -> PuzzleSolution:
    """Place pairs such as `PB,GY` to meet a goal such as `chain:3`. A link may bring both."""
    if isinstance(pairs, list | tuple):
        pairs = ",".join(map(str, pairs))
    pairs = None if pairs is None else checked_text("pairs", pairs)
    goal = None if goal is None else checked_text("goal", goal)
    study = as_puzzle(_study_in(field, rules, TSU, o_is_garbage), pairs, goal)
    if not study.pairs:
        raise NotationError("no_pair", "Name at least one pair to place, such as PB,GY.")
    if study.goal is None:
        raise NotationError("no_goal", "Name a goal, such as clear or chain:4.")
    solvable, placements = solver.solve(study.field, study.pairs, study.goal, rules=study.rules)
    moves = tuple(map(format_placement, placements))
    return PuzzleSolution(solvable, moves, study.rules.name, _notes_on(study))


def result_of(study: Study, chain: Chain) -> FieldResult:
    return FieldResult(
        start=format_field(study.field),
        steps=tuple(tuple(sorted(len(group.cells) for group in s.groups)) for s in chain.steps),
        garbage=chain.garbage,
        score=chain.points if study.rules.scoring else score_for(len(chain.steps), chain.garbage),
        field=format_field(chain.field),
        rules=study.rules.name,
        notes=_notes_on(study),
    )


def as_puzzle(study: Study, pairs: str | None, goal: str | None) -> Study:
    """Pairs and a goal that are given replace a link's own."""
    if pairs is not None:
        study = replace(study, pairs=parse_pairs(pairs), placements=(), at=0)
    return study if goal is None else replace(study, goal=parse_goal(goal))


def _study_in(
    field: str | Sequence[str], rules: str | None, site_rules: RuleSet, o_is_garbage: bool
) -> Study:
    if rules is not None:
        check_choice("rules", rules, RULE_SETS)
    check_switches(o_is_garbage=o_is_garbage)
    is_columns = isinstance(field, list | tuple)
    text = checked_text("field", _rows_of(field) if is_columns else field)
    rule_set = RULE_SETS.get(rules or "")
    study = read_study(text, rule_set, site_rules=site_rules, o_is_garbage=o_is_garbage)
    if is_columns:
        # Columns come from our own views, where O is orange beyond doubt.
        return replace(study, notes=tuple(note for note in study.notes if note != O_IS_ORANGE))
    return study


def _rows_of(given: Sequence[str]) -> str:
    columns = tuple(checked_text("A column", column) for column in given)
    # Six rows would otherwise pass for six columns, and give a wrong answer.
    if len(columns) != WIDTH or BLANK in "".join(columns):
        raise NotationError(
            "field_columns",
            "A list is a field's {width} columns, each from the floor up and with no '.' in it."
            " For rows, join them with '/'.",
            width=WIDTH,
        )
    return format_field(columns)


def _notes_on(study: Study) -> tuple[str, ...]:
    return tuple(note.sentence for note in study.notes)
