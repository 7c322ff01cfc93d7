"""The 24 opponents: eight styles, each at three steps of one ladder of skill."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from orbcade.games.chains.bot_config import TSU_PATIENCE, USUAL, SearchBudget
from orbcade.games.chains.eval_weights import FLAT, LOW_SIDES, POPPING, SIDES
from orbcade.games.chains.rule_sets import STANDARD, TSU, RuleSet
from orbcade.games.duel.bots.controller import Character
from orbcade.games.duel.bots.pace import Pace
from orbcade.games.duel.settings import DIFFICULTIES


class _Skill(NamedTuple):
    pace: Pace
    budget: SearchBudget
    careless_percent: int = 0


_STANDARD_LADDER = (
    _Skill(Pace(1300, 560), SearchBudget(1, 1, 1), careless_percent=70),
    _Skill(Pace(1200, 500), SearchBudget(1, 1, 1), careless_percent=45),
    _Skill(Pace(1050, 440), SearchBudget(1, 4, 2), careless_percent=25),
    _Skill(Pace(900, 390), SearchBudget(1, 4, 2), careless_percent=15),
    _Skill(Pace(800, 340), SearchBudget(1, 6, 2), careless_percent=10),
    _Skill(Pace(700, 300), SearchBudget(2, 4, 4), careless_percent=6),
    _Skill(Pace(600, 260), SearchBudget(2, 6, 4), careless_percent=3),
    _Skill(Pace(500, 220), SearchBudget(3, 6, 5)),
    _Skill(Pace(420, 185), SearchBudget(3, 8, 5)),
    _Skill(Pace(350, 155), SearchBudget(4, 8, 6)),
    _Skill(Pace(280, 125), SearchBudget(4, 12, 7)),
    _Skill(Pace(220, 100), SearchBudget(5, 16, 8)),
    _Skill(Pace(160, 75), SearchBudget(6, 20, 8)),
    _Skill(Pace(100, 50), SearchBudget(8, 32, 9)),
)
# Pairs fall a row in 267 ms on every difficulty, so the lowest rungs press sooner.
_TSU_LADDER = (
    _Skill(Pace(1100, 320), SearchBudget(1, 1, 1), careless_percent=65),
    _Skill(Pace(1000, 295), SearchBudget(1, 1, 1), careless_percent=48),
    _Skill(Pace(900, 270), SearchBudget(1, 4, 2), careless_percent=38),
    _Skill(Pace(770, 245), SearchBudget(1, 4, 3), careless_percent=22),
    _Skill(Pace(670, 220), SearchBudget(2, 4, 4), careless_percent=17),
    _Skill(Pace(570, 200), SearchBudget(2, 5, 5), careless_percent=11),
    _Skill(Pace(490, 180), SearchBudget(2, 6, 5), careless_percent=7),
    _Skill(Pace(410, 155), SearchBudget(3, 6, 6), careless_percent=3),
    _Skill(Pace(350, 135), SearchBudget(3, 8, 6), careless_percent=2),
    _Skill(Pace(300, 120), SearchBudget(3, 8, 7), careless_percent=1),
    _Skill(Pace(250, 105), SearchBudget(4, 10, 8)),
    _Skill(Pace(210, 90), SearchBudget(4, 12, 8)),
    _Skill(Pace(165, 75), SearchBudget(4, 14, 9)),
    _Skill(Pace(100, 50), USUAL[TSU.name].budget),
)
_RUNGS_A_DIFFICULTY = 3


class _Style(NamedTuple):
    target_garbage: tuple[int, int, int]
    """The garbage that it fires for, on each difficulty."""
    overrides: Mapping[str, Any] = {}
    """Other fields of its `BotConfig`."""
    careless_percent: int = 0
    """Added to its rung's. Styles differ in strength, and this keeps the eight in order."""


_RARELY_FIRES_EARLY = {"progress_exponent": 1.5}
# A chain of `n` sends about 7n - 6.
_STANDARD_STYLES = (
    # Pip pops whatever it can.
    _Style((1, 2, 8), {"weights": POPPING}, careless_percent=15),
    # Mallow keeps a flat stack.
    _Style((4, 8, 15), {"weights": FLAT, **_RARELY_FIRES_EARLY}, careless_percent=10),
    # Brack piles up the sides.
    _Style((8, 15, 22), {"weights": SIDES, **_RARELY_FIRES_EARLY}, careless_percent=10),
    # Zuzu harasses with small chains.
    _Style((8, 12, 18), careless_percent=8),
    # Cinder fires short chains.
    _Style((8, 15, 22), _RARELY_FIRES_EARLY, careless_percent=4),
    # Tock builds long chains, and ignores the other field.
    _Style((22, 29, 36), _RARELY_FIRES_EARLY),
    # Nerissa counters.
    _Style((22, 30, 36), {"reads_rival": True, "counter_share": 1.0}),
    # Umbra builds long chains and counters.
    _Style((30, 36, 43), {"reads_rival": True}),
)
# The same eight. Chains of 2 to 8 send 5, 14, 32, 69, 124, 197 and 288.
_TSU_STYLES = (
    _Style((1, 2, 5), {"weights": POPPING}, careless_percent=27),
    _Style((5, 14, 32), {"weights": FLAT, **_RARELY_FIRES_EARLY}, careless_percent=19),
    _Style((14, 32, 50), {"weights": LOW_SIDES, **_RARELY_FIRES_EARLY}, careless_percent=12),
    _Style((14, 32, 40), careless_percent=11),
    _Style((32, 50, 69), _RARELY_FIRES_EARLY, careless_percent=6),
    _Style((69, 124, 288), _RARELY_FIRES_EARLY, careless_percent=3),
    _Style((69, 90, 120), {"reads_rival": True, "counter_share": 1.0}, careless_percent=3),
    _Style((69, 90, 120), {"reads_rival": True, **TSU_PATIENCE}),
)

_ONE_FUTURE_HEURISTIC_WEIGHT = 4e-5
"""A search this small finds few chains, so it has to build by the heuristic."""


def character_of(difficulty: str, level: int, rules: RuleSet = STANDARD) -> Character:
    ladder, styles = {
        STANDARD.name: (_STANDARD_LADDER, _STANDARD_STYLES),
        TSU.name: (_TSU_LADDER, _TSU_STYLES),
    }[rules.name]
    step, style = list(DIFFICULTIES).index(difficulty), styles[level - 1]
    pace, budget, careless_percent = ladder[_RUNGS_A_DIFFICULTY * step + level - 1]
    config = USUAL[rules.name]._replace(
        budget=budget, target_garbage=style.target_garbage[step], **style.overrides
    )
    if budget.futures == 1:
        config = config._replace(heuristic_weight=_ONE_FUTURE_HEURISTIC_WEIGHT)
    return Character(pace, config, careless_percent + style.careless_percent)
