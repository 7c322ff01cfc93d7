"""Every number of Orb Battle. The "Rules and numbers" page is filled from these names."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

COLS = 6
ROWS = 6
CELLS = COLS * ROWS

AttackOrb: TypeAlias = Literal["", "E", "T", "V", "D"]
"""Empty for none."""

EMBER: Final = "E"
TIDE: Final = "T"
VOLT: Final = "V"
DUSK: Final = "D"
LEAF: Final = "L"
ATTACK_ORBS: tuple[AttackOrb, ...] = (EMBER, TIDE, VOLT, DUSK)
ORBS: tuple[str, ...] = (*ATTACK_ORBS, LEAF)
COLORS = len(ORBS)

STAR: Final = "S"
SIX_COLORS = (*ORBS, STAR)
HAZARDS = ("J", "P", "M", "X")
"""Jammer, poison, mortal poison and bomb. They pop like any color."""
ALL_KINDS = (*SIX_COLORS, *HAZARDS)
"""Of the practice board and the commands. Only `ORBS` deal damage or heal."""

LINE = 3
DRAG_MS = 5000
MAX_SWAPS = 1000

BASE_DMG = 12
SIZE_DMG = 4
COMBO_PERCENT = 25
"""What each combo after the first adds, which makes the multiplier (combos + 3) / 4."""
WEAK_PERCENT = 150
RESIST_PERCENT = 50

BASE_HEAL = 8
SIZE_HEAL = 3
PLAYER_HP = 300
STAGE_HEAL = 40
HIT_EVERY = 3

MODES = ("run", "gauntlet")
PAR_SWAPS = 12


@dataclass(frozen=True, slots=True)
class Defense:
    """All that damage depends on besides the combos. The default has no modifiers."""

    weak: AttackOrb = ""
    resists: AttackOrb = ""
    shield: int = 0
    """A move with fewer combos than this does no damage."""


@dataclass(frozen=True, slots=True)
class Enemy:
    kind: str
    hp: int
    hit: int
    defense: Defense
    shifts: bool = False
    """Whether its weakness and its resistance step to the next attack color after every move."""
    swap_limit: int = MAX_SWAPS

    @property
    def limits_swaps(self) -> bool:
        return self.swap_limit < MAX_SWAPS


ENEMIES = (
    Enemy("toad", hp=440, hit=34, defense=Defense(weak=EMBER, resists=TIDE)),
    Enemy("wisp", hp=850, hit=50, defense=Defense(weak=TIDE, resists=VOLT)),
    Enemy("colossus", hp=1450, hit=74, defense=Defense(weak=DUSK, resists=EMBER)),
)

GAUNTLET_KINDS = ("imp", "crab", "moth", "spider")
GAUNTLET_HP = 400
GAUNTLET_HP_STEP = 100
GAUNTLET_HIT = 100
GAUNTLET_HIT_STEP = 2
SHIELD_COMBOS = 4
SHIELD_GROWS_EVERY = 8
SWAP_LIMIT = 10
SPIDER_HP_PERCENT = 60
"""With full HP and a swap limit, this stage would end the runs of all strong players alike."""

GOALS = ("combos", "damage")


@dataclass(frozen=True, slots=True)
class Effort:
    """The most positions that a search keeps after each swap, and over all its swaps."""

    each_swap: int
    in_all: int

    def width(self, swaps: int) -> int:
        return min(self.each_swap, self.in_all // swaps)

    def times(self, factor: int) -> "Effort":
        return Effort(self.each_swap * factor, self.in_all * factor)


EFFORTS = {
    "fast": Effort(2_000, 14_000),
    "normal": Effort(8_000, 280_000),
    "deep": Effort(200_000, 4_000_000),
}
