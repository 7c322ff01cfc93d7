"""The 24 bots' measured ratings, and the ladder that they make."""

from orbcade.core.ladder import Ladder, Opponent
from orbcade.core.options import Choice, Settings
from orbcade.games.chains.rule_sets import STANDARD, TSU

BOT_RATINGS = {
    STANDARD.name: {
        "easy": (143, 396, 692, 837, 1059, 1274, 1491, 1771),
        "medium": (870, 985, 1162, 1378, 1628, 1744, 2070, 2313),
        "hard": (1331, 1483, 1683, 1886, 2038, 2154, 2650, 2964),
    },
    TSU.name: {
        "easy": (514, 710, 873, 960, 1275, 1425, 1651, 1761),
        "medium": (863, 1120, 1235, 1439, 1598, 1749, 1949, 2101),
        "hard": (1277, 1434, 1551, 1711, 1891, 2037, 2233, 2642),
    },
}
"""By rule set, difficulty and level, as `orbcade duel arena --ladder` measures them."""


def rated_bots(picks: Settings) -> list[Opponent]:
    """Each as the options of a quick match against it."""
    return [
        Opponent(rating, {**picks, "mode": "quick", "difficulty": difficulty, "opponent": level})
        for difficulty, ratings in BOT_RATINGS[str(picks["rules"])].items()
        for level, rating in enumerate(ratings, 1)
    ]


LADDER = Ladder(opponents=rated_bots, picks=(Choice("rules", tuple(BOT_RATINGS), STANDARD.name),))
