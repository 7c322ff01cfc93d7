"""What a field is worth to a bot. `benchmarks/duel_bots_tune.py` finds the first three sets."""

from typing import NamedTuple, TypeAlias

ByColumn: TypeAlias = tuple[int, int, int, int, int, int]


class EvalWeights(NamedTuple):
    """The worth of each feature of a field. A field's total must fit in 16 bits."""

    height: ByColumn
    """Each ball, by its column."""
    tall: ByColumn
    """Each ball in the top three rows."""
    ledge: int
    """Each row of difference between neighboring columns."""
    well: int
    """Each row that a column is under both of its neighbors."""
    bump: int
    """Each row that it is over both."""
    upright_link: int
    """Two balls of a color, one on the other."""
    flat_link: int
    """The same, side by side."""
    sandwich: int
    """Two balls of a color with another between them, in a column."""
    knight: int
    """Two balls of a color, one column and two rows apart."""
    garbage: int
    waste: int
    """Each ball that popped on the way to this field."""

    # The rest rate the best chain that one or two added balls, its keys, would fire.
    step: int
    popped: int
    trigger_column: ByColumn
    trigger_height: int
    second_key: int
    link_left: int
    """Each link that the chain leaves behind."""
    triple_left: int


BUILDING = EvalWeights(
    height=(37, 1, -4, 0, 1, -2),
    tall=(-41, -30, -15, -17, -43, -19),
    ledge=-18,
    well=-44,
    bump=-66,
    upright_link=56,
    flat_link=59,
    sandwich=16,
    knight=12,
    garbage=-60,
    waste=-12,
    step=256,
    popped=40,
    trigger_column=(46, 78, 12, -63, -84, -19),
    trigger_height=70,
    second_key=-39,
    link_left=68,
    triple_left=26,
)

FIGHTING = EvalWeights(
    height=(14, 6, -22, 2, 4, -2),
    tall=(20, -35, -158, -43, -93, -38),
    ledge=-5,
    well=-44,
    bump=-55,
    upright_link=69,
    flat_link=52,
    sandwich=5,
    knight=26,
    garbage=-90,
    waste=-16,
    step=256,
    popped=23,
    trigger_column=(-21, 15, 60, 25, 2, -35),
    trigger_height=86,
    second_key=-24,
    link_left=69,
    triple_left=24,
)

TSU_BUILDING = EvalWeights(
    height=(49, 4, 4, -29, -16, 6),
    tall=(-16, -51, -71, -18, -98, -37),
    ledge=-18,
    well=-53,
    bump=-72,
    upright_link=51,
    flat_link=54,
    sandwich=17,
    knight=6,
    garbage=-60,
    waste=-16,
    step=256,
    popped=41,
    trigger_column=(33, 85, 73, -77, -83, 4),
    trigger_height=104,
    second_key=-8,
    link_left=70,
    triple_left=19,
)

_ZEROS = (0, 0, 0, 0, 0, 0)
_NO_COLUMN_BIAS = FIGHTING._replace(height=_ZEROS, trigger_column=_ZEROS)

POPPING = _NO_COLUMN_BIAS._replace(step=40, popped=0, waste=40)
FLAT = _NO_COLUMN_BIAS._replace(step=200, ledge=-50)
SIDES = _NO_COLUMN_BIAS._replace(height=(120, 40, -90, -30, 80, 120), ledge=0, well=-10)
LOW_SIDES = _NO_COLUMN_BIAS._replace(height=(50, 15, -40, -15, 30, 50))
"""For pairs that fall fast, which a slow hand cannot lift onto high sides."""
