"""A level's par and how often random play wins it. Plain Python suffices at the standard sizes."""

from collections.abc import Sequence
from functools import lru_cache

from orbcade.core.rng import Rng
from orbcade.games.sort.borders import BorderSearch, floors_of
from orbcade.games.sort.rules import (
    Step,
    Tubes,
    capacity_of,
    carry,
    is_finished,
    is_solved,
    legal_steps,
    run_that_fits,
)

RANDOM_BOT_MOVES = 200


@lru_cache(maxsize=1 << 16)
def gain_of(tube: str) -> int:
    """The moves saved if this tube ends up holding its bottom color.

    Its bottom run never moves, but each ball of that color higher up must leave and come back.
    """
    above = tube.lstrip(tube[:1])
    return max(len(tube) - len(above) - above.count(tube[:1]), 0) if tube else 0


def lower_bound(tubes: Sequence[str]) -> int:
    """No solution is shorter: every ball moves once, less the best gain of each color."""
    best: dict[str, int] = {}
    for tube in tubes:
        if tube and (gain := gain_of(tube)) > best.get(tube[0], 0):
            best[tube[0]] = gain
    return sum(map(len, tubes)) - sum(best.values())


def par_of(tubes: Tubes, most: int) -> int | None:
    """The length of a shortest solution, or None if there is none of `most` moves or fewer.

    A* with one stack for each estimate of the whole length, skipping positions that are lost.
    """
    capacity = capacity_of(tubes)
    borders = BorderSearch(tubes)
    if not borders.can_win(floors_of(tubes)):
        return None
    fewest_moves = {tuple(sorted(tubes)): 0}
    waiting: dict[int, list[tuple[Tubes, int]]] = {lower_bound(tubes): [(tubes, 0)]}
    for estimate in range(most + 1):
        while waiting.get(estimate):
            position, moves = waiting[estimate].pop()
            if moves == estimate:
                return moves
            if not borders.can_win(floors_of(position)):
                continue
            for step in legal_steps(position, capacity):
                after = carry(position, step)
                key = tuple(sorted(after))
                if moves + 1 < fewest_moves.get(key, most + 1):
                    fewest_moves[key] = moves + 1
                    whole = max(moves + 1 + lower_bound(after), estimate)
                    waiting.setdefault(whole, []).append((after, moves + 1))
    return None


def random_bot_wins(tubes: Tubes, rng: Rng, *, pour: bool = False) -> bool:
    """Play random legal moves, but none straight back and none out of a finished tube."""
    capacity = capacity_of(tubes)
    back: Step | None = None
    for _ in range(RANDOM_BOT_MOVES):
        steps = [
            step
            for step in legal_steps(tubes, capacity)
            if step != back and not is_finished(tubes[step[0]], capacity)
        ]
        if not steps:
            return False
        source, target = rng.choice(steps)
        count = run_that_fits(tubes, capacity, (source, target)) if pour else 1
        tubes, back = carry(tubes, (source, target), count), (target, source)
        if is_solved(tubes, capacity):
            return True
    return False
