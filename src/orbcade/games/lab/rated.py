"""Rated puzzles: how hard one is, and when it counts as solved."""

import math

from orbcade.core.ladder import HIGHEST_RATING, Ladder, Opponent
from orbcade.core.moves import Outcome
from orbcade.core.options import Settings
from orbcade.games.chains.notation import parse_field, parse_pairs
from orbcade.games.lab.goals import parse_goal
from orbcade.games.lab.solver import count_solutions, sequence_count
from orbcade.games.lab.turns import played

MEDIAN_RATINGS = {"easy": 600, "normal": 1050, "hard": 1470, "expert": 2130}
"""Of each difficulty's puzzles, from `benchmarks/lab_puzzles.py`."""
RATING_A_STEP = 100


def puzzle_rating(settings: Settings) -> int:
    """The Elo rating at which it beats random placements, rated 0, as often as it really does.

    To that it adds for each pop after the first, which the solver has to foresee.
    """
    field, pairs = parse_field(str(settings["field"])), parse_pairs(str(settings["pairs"]))
    sequences = sequence_count(pairs)
    solutions, first, _ = count_solutions(
        field, pairs, parse_goal(str(settings["goal"])), sequences
    )
    steps = sum(len(chain.steps) for chain in played(field, pairs, first))
    against_chance = 400 * math.log10((sequences - solutions) / solutions)
    return min(round(against_chance) + RATING_A_STEP * (steps - 1), HIGHEST_RATING)


def _difficulties(_picks: Settings) -> list[Opponent]:
    return [Opponent(rating, {"difficulty": name}) for name, rating in MEDIAN_RATINGS.items()]


def _is_solved_unaided_at_first_try(outcome: Outcome) -> bool:
    tries, hints = outcome.measures["tries"], outcome.measures["hints"]
    return outcome.result == "won" and tries == 1 and hints == 0


LADDER = Ladder(opponents=_difficulties, rate=puzzle_rating, is_win=_is_solved_unaided_at_first_try)
