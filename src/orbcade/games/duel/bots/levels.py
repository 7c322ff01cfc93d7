"""The 24 opponents: eight styles, each at three steps of one ladder of skill."""

from collections.abc import Callable
from typing import NamedTuple

from orbcade.games.duel.bots.habits import BUILDING, FLAT, POPPING, SIDES
from orbcade.games.duel.bots.hand import Hand
from orbcade.games.duel.bots.minds import Mind, Sight
from orbcade.games.duel.bots.player import Character


class _Skill(NamedTuple):
    hand: Hand
    sight: Sight
    slips: int = 0


_LADDER = (
    _Skill(Hand(1300, 560), Sight(1, 1, 1), slips=55),
    _Skill(Hand(1200, 500), Sight(1, 1, 1), slips=35),
    _Skill(Hand(1050, 440), Sight(1, 4, 2), slips=25),
    _Skill(Hand(900, 390), Sight(1, 4, 2), slips=15),
    _Skill(Hand(800, 340), Sight(1, 6, 2), slips=10),
    _Skill(Hand(700, 300), Sight(2, 4, 4), slips=6),
    _Skill(Hand(600, 260), Sight(2, 6, 4), slips=3),
    _Skill(Hand(500, 220), Sight(3, 6, 5)),
    _Skill(Hand(420, 185), Sight(3, 8, 5)),
    _Skill(Hand(350, 155), Sight(4, 8, 6)),
    _Skill(Hand(280, 125), Sight(4, 12, 7)),
    _Skill(Hand(220, 100), Sight(5, 16, 8)),
    _Skill(Hand(160, 75), Sight(6, 20, 8)),
    _Skill(Hand(100, 50), Sight(8, 32, 9)),
)
_FIRST_RUNG = {"easy": 0, "medium": 3, "hard": 6}

_STYLES: tuple[Callable[[Sight, int], Mind], ...] = (
    # Pip pops whatever it can.
    lambda sight, rung: Mind(sight, aim=1 + rung, habit=POPPING),
    # Mallow keeps a flat stack.
    lambda sight, rung: Mind(sight, aim=4 + rung, habit=FLAT),
    # Brack piles up the sides.
    lambda sight, rung: Mind(sight, aim=8 + rung, habit=SIDES),
    # Zuzu harasses with small chains.
    lambda sight, rung: Mind(sight, aim=4 + rung),
    # Cinder fires quick chains of two to four.
    lambda sight, rung: Mind(sight, aim=4 + 2 * rung),
    # Tock builds long chains, and never looks up.
    lambda sight, rung: Mind(sight, aim=4 * rung, habit=BUILDING, patience=0.98),
    # Nerissa holds her chain back to counter.
    lambda sight, rung: Mind(sight, aim=3 * rung, watchful=True, respect=1.2),
    # Umbra does it all.
    lambda sight, rung: Mind(sight, aim=3 * rung, watchful=True),
)


def character_of(difficulty: str, level: int) -> Character:
    rung = _FIRST_RUNG[difficulty] + level - 1
    hand, sight, slips = _LADDER[rung]
    return Character(hand, _STYLES[level - 1](sight, rung), slips)
