"""What combos are worth: damage to the enemy, and healing for the player."""

from collections.abc import Sequence
from dataclasses import dataclass

from orbcade.games.battle.board import Board, Combo, cascade, combos_of, dragged
from orbcade.games.battle.constants import (
    BASE_DMG,
    BASE_HEAL,
    COMBO_PERCENT,
    LEAF,
    LINE,
    ORBS,
    RESIST_PERCENT,
    SIZE_DMG,
    SIZE_HEAL,
    WEAK_PERCENT,
    Defense,
)


@dataclass(frozen=True, slots=True)
class Score:
    combos: int
    damage: int
    heal: int


def has_damage(board: Board) -> bool:
    """Whether the rules give damage and healing for every orb on it."""
    return set(board) <= set(ORBS)


def base_damage(combo: Combo) -> int:
    return 0 if combo.orb == LEAF else BASE_DMG + SIZE_DMG * (len(combo.cells) - LINE)


def healing(combo: Combo) -> int:
    return BASE_HEAL + SIZE_HEAL * (len(combo.cells) - LINE) if combo.orb == LEAF else 0


def orb_percent(orb: str, defense: Defense) -> int:
    if orb == defense.weak:
        return WEAK_PERCENT
    return RESIST_PERCENT if orb == defense.resists else 100


def multiplier_percent(combos: int) -> int:
    return 100 + COMBO_PERCENT * (combos - 1)


def score(combos: Sequence[Combo], defense: Defense) -> Score:
    hundredths = sum(base_damage(combo) * orb_percent(combo.orb, defense) for combo in combos)
    damage = hundredths * multiplier_percent(len(combos)) // (100 * 100)
    blocked = len(combos) < defense.shield
    return Score(len(combos), 0 if blocked else damage, sum(map(healing, combos)))


def count_combos(board: Board, path: Sequence[int]) -> int:
    return len(combos_of(cascade(dragged(board, path))))


def no_refill_score(board: Board, path: Sequence[int], defense: Defense) -> Score:
    """The score that does not depend on chance: cascades count, and refills do not."""
    return score(combos_of(cascade(dragged(board, path))), defense)
