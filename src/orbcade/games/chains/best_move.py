"""What the best bots would play, for someone with no clock."""

from collections.abc import Sequence

from orbcade.core.errors import IllegalMoveError, NotationError
from orbcade.core.jobs import Job
from orbcade.games.chains.bot_config import Position, open_placements
from orbcade.games.chains.field import COLORS, Field, Pair, is_lost
from orbcade.games.duel.bots.controller import FIGHT
from orbcade.games.duel.bots.levels import character_of
from orbcade.games.duel.settings import LEVELS

STYLES = ("build", "fight")

_BUILD = "orbcade.games.chains.search.build:choose"


def best_move(
    field: Field,
    pairs: Sequence[Pair],
    style: str = "build",
    *,
    waiting: int = 0,
    rival: Field | None = None,
    colors: int = len(COLORS),
) -> Job:
    """A job whose result is the `Placement` of the first pair."""
    if not pairs:
        raise NotationError("no_pair", "Name at least one pair to place, such as PB,GY.")
    if is_lost(field):
        raise IllegalMoveError("field_lost", "Column 3 is full, so no pair can enter this field.")
    position = Position(field, tuple(pairs), open_placements(field), waiting, colors=colors)
    if style == "build":
        return Job(_BUILD, (position,))
    opposite = None
    if rival is not None and not is_lost(rival):
        # Both players are dealt the same pairs.
        opposite = Position(rival, position.pairs, open_placements(rival), colors=colors)
    return Job(FIGHT, (position, opposite, character_of("hard", LEVELS).config))
