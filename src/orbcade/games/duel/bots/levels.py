"""The 24 opponents: eight styles, each at three steps of one ladder of skill."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from orbcade.games.chains.bot_config import USUAL, SearchBudget
from orbcade.games.chains.eval_weights import FLAT, POPPING, SIDES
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
    _Skill(Pace(800, 300), SearchBudget(1, 1, 1), careless_percent=70),
    _Skill(Pace(750, 280), SearchBudget(1, 1, 1), careless_percent=45),
    _Skill(Pace(700, 260), SearchBudget(1, 4, 2), careless_percent=32),
    _Skill(Pace(650, 240), SearchBudget(1, 4, 3), careless_percent=22),
    _Skill(Pace(600, 220), SearchBudget(2, 4, 4), careless_percent=15),
    _Skill(Pace(540, 200), SearchBudget(2, 4, 4), careless_percent=10),
    _Skill(Pace(480, 180), SearchBudget(2, 6, 5), careless_percent=7),
    _Skill(Pace(420, 160), SearchBudget(3, 6, 6), careless_percent=3),
    _Skill(Pace(370, 140), SearchBudget(3, 8, 6), careless_percent=2),
    _Skill(Pace(320, 125), SearchBudget(3, 8, 7), careless_percent=2),
    _Skill(Pace(260, 105), SearchBudget(4, 12, 8)),
    _Skill(Pace(220, 90), SearchBudget(4, 12, 8)),
    _Skill(Pace(180, 75), SearchBudget(4, 14, 8)),
    _Skill(Pace(100, 50), USUAL[TSU.name].budget),
)
_RUNGS_A_DIFFICULTY = 3


class _Style(NamedTuple):
    target_garbage: tuple[int, int, int]
    """The garbage that it fires for, on each difficulty. A chain of `n` sends about 7n - 6."""
    tsu_target_garbage: tuple[int, int, int]
    """The same under Tsu rules, where chains of 2 to 8 send 5, 14, 32, 69, 124, 197 and 288."""
    overrides: Mapping[str, Any] = {}
    """Other fields of its `BotConfig`."""
    careless_percent: int = 0
    """Added to its rung's. Styles differ in strength, and this keeps the eight in order."""


_RARELY_FIRES_EARLY = {"progress_exponent": 1.5}
_STYLES = (
    # Pip pops whatever it can.
    _Style((1, 2, 8), (1, 2, 5), {"weights": POPPING}, careless_percent=15),
    # Mallow keeps a flat stack.
    _Style((4, 8, 15), (5, 14, 32), {"weights": FLAT, **_RARELY_FIRES_EARLY}, careless_percent=10),
    # Brack piles up the sides.
    _Style(
        (8, 15, 22), (14, 32, 50), {"weights": SIDES, **_RARELY_FIRES_EARLY}, careless_percent=10
    ),
    # Zuzu harasses with small chains.
    _Style((8, 12, 18), (14, 32, 40), careless_percent=8),
    # Cinder fires short chains.
    _Style((8, 15, 22), (32, 50, 69), overrides=_RARELY_FIRES_EARLY, careless_percent=4),
    # Tock builds long chains, and ignores the other field.
    _Style((22, 29, 36), (69, 124, 288), overrides=_RARELY_FIRES_EARLY),
    # Nerissa counters.
    _Style((22, 30, 36), (69, 90, 120), overrides={"reads_rival": True, "counter_share": 1.0}),
    # Umbra builds long chains and counters.
    _Style((30, 36, 43), (69, 90, 120), overrides={"reads_rival": True}),
)

_ONE_FUTURE_HEURISTIC_WEIGHT = 4e-5
"""A search this small finds few chains, so it has to build by the heuristic."""


def character_of(difficulty: str, level: int, rules: RuleSet = STANDARD) -> Character:
    step, style = list(DIFFICULTIES).index(difficulty), _STYLES[level - 1]
    ladder, targets = {
        STANDARD.name: (_STANDARD_LADDER, style.target_garbage),
        TSU.name: (_TSU_LADDER, style.tsu_target_garbage),
    }[rules.name]
    pace, budget, careless_percent = ladder[_RUNGS_A_DIFFICULTY * step + level - 1]
    config = USUAL[rules.name]._replace(
        budget=budget, target_garbage=targets[step], **style.overrides
    )
    if budget.futures == 1:
        config = config._replace(heuristic_weight=_ONE_FUTURE_HEURISTIC_WEIGHT)
    return Character(pace, config, careless_percent + style.careless_percent)
