"""The 24 opponents: eight styles, each at three steps of one ladder of skill."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from orbcade.games.chains.bot_config import Mind, Sight
from orbcade.games.chains.eval_weights import FIGHTING, FLAT, POPPING, SIDES, Habit
from orbcade.games.duel.bots.hand import Hand
from orbcade.games.duel.bots.player import Character
from orbcade.games.duel.settings import DIFFICULTIES


class _Skill(NamedTuple):
    hand: Hand
    sight: Sight
    slips: int = 0


_LADDER = (
    _Skill(Hand(1300, 560), Sight(1, 1, 1), slips=70),
    _Skill(Hand(1200, 500), Sight(1, 1, 1), slips=45),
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
_RUNGS_A_DIFFICULTY = 3


class _Style(NamedTuple):
    aims: tuple[int, int, int]
    """The garbage that it fires for, on each difficulty. A chain of `n` sends about 7n - 6."""
    habit: Habit = FIGHTING
    traits: Mapping[str, Any] = {}
    slips: int = 0
    """Added to its rung's. Styles differ in strength, and this keeps the eight in order."""


_SINGLE_MINDED = {"greed": 1.5}
_STYLES = (
    _Style((1, 2, 8), POPPING, slips=15),  # Pip pops whatever it can.
    _Style((4, 8, 15), FLAT, _SINGLE_MINDED, slips=10),  # Mallow keeps a flat stack.
    _Style((8, 15, 22), SIDES, _SINGLE_MINDED, slips=10),  # Brack piles up the sides.
    _Style((8, 12, 18), slips=8),  # Zuzu harasses with small chains.
    _Style((8, 15, 22), traits=_SINGLE_MINDED, slips=4),  # Cinder fires short chains.
    _Style((22, 29, 36), traits=_SINGLE_MINDED),  # Tock builds long chains, and never looks up.
    _Style((22, 30, 36), traits={"watchful": True, "respect": 1.0}),  # Nerissa counters.
    _Style((30, 36, 43), traits={"watchful": True}),  # Umbra does it all.
)

_FAITH_OF_THE_SHORT_SIGHTED = 4e-5
"""With no futures to look into, a bot can only build by trusting how a field looks."""


def character_of(difficulty: str, level: int) -> Character:
    step = list(DIFFICULTIES).index(difficulty)
    hand, sight, slips = _LADDER[_RUNGS_A_DIFFICULTY * step + level - 1]
    aims, habit, traits, own_slips = _STYLES[level - 1]
    mind = Mind(sight, aims[step], habit, **traits)
    if sight.futures == 1:
        mind = mind._replace(faith=_FAITH_OF_THE_SHORT_SIGHTED)
    return Character(hand, mind, slips + own_slips)
