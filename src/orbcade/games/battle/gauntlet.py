"""The Gauntlet's endless enemies. The stage sets their strength, and the seed their colors."""

from dataclasses import replace

from orbcade.core.rng import Rng
from orbcade.games.battle.constants import (
    ATTACK_ORBS,
    GAUNTLET_HIT,
    GAUNTLET_HIT_STEP,
    GAUNTLET_HP,
    GAUNTLET_HP_STEP,
    GAUNTLET_KINDS,
    MAX_SWAPS,
    SHIELD_COMBOS,
    SHIELD_GROWS_EVERY,
    SPIDER_HP_PERCENT,
    SWAP_LIMIT,
    Defense,
    Enemy,
)

_NEXT_COLOR = dict(zip(ATTACK_ORBS, ATTACK_ORBS[1:] + ATTACK_ORBS[:1], strict=True))


def gauntlet_enemy(stage: int, colors: Rng) -> Enemy:
    """The enemy met after clearing `stage` stages."""
    kind = GAUNTLET_KINDS[stage % len(GAUNTLET_KINDS)]
    weak, resists, *_ = colors.shuffled(ATTACK_ORBS)
    shield = SHIELD_COMBOS + stage // SHIELD_GROWS_EVERY if kind == "crab" else 0
    hp = GAUNTLET_HP + GAUNTLET_HP_STEP * stage
    return Enemy(
        kind,
        hp=hp * SPIDER_HP_PERCENT // 100 if kind == "spider" else hp,
        hit=GAUNTLET_HIT + GAUNTLET_HIT_STEP * stage,
        defense=Defense(weak, resists, shield),
        shifts=kind == "moth",
        swap_limit=SWAP_LIMIT if kind == "spider" else MAX_SWAPS,
    )


def shifted(defense: Defense) -> Defense:
    return replace(defense, weak=_NEXT_COLOR[defense.weak], resists=_NEXT_COLOR[defense.resists])
