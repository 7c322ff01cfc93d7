"""What the strongest bots would play, with no time limit on steering."""

from collections.abc import Sequence

from orbcade.core.errors import IllegalMoveError, NotationError
from orbcade.core.jobs import Job
from orbcade.games.chains import jobs
from orbcade.games.chains.bot_config import STRONGEST, Position
from orbcade.games.chains.field import COLORS, Field, Pair, Placement, is_lost, open_placements

STYLES = ("build", "fight")


def best_move(
    field: Field,
    pairs: Sequence[Pair],
    style: str = "build",
    *,
    waiting: int = 0,
    rival: Field | None = None,
    colors: int = len(COLORS),
) -> Job[Placement]:
    """A job that places the first pair."""
    if not pairs:
        raise NotationError("no_pair", "Name at least one pair to place, such as PB,GY.")
    if is_lost(field):
        raise IllegalMoveError("field_lost", "Column 3 is full, so no pair can enter this field.")
    position = Position(field, tuple(pairs), open_placements(field), waiting, colors=colors)
    if style == "build":
        return jobs.build_move(position)
    opposite = None
    if rival is not None and not is_lost(rival):
        # Both players are dealt the same pairs.
        opposite = Position(rival, position.pairs, open_placements(rival), colors=colors)
    return jobs.fight_move(position, opposite, STRONGEST)
