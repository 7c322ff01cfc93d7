"""What the strongest bots would play, with no time limit on steering."""

from collections.abc import Sequence

from orbcade.core.errors import IllegalMoveError, NotationError
from orbcade.core.jobs import Job
from orbcade.games.chains import jobs
from orbcade.games.chains.bot_config import STRONGEST, Position
from orbcade.games.chains.dealing import palette_for
from orbcade.games.chains.field import COLORS, Field, Pair, Placement, is_lost, open_placements
from orbcade.games.chains.rule_sets import STANDARD, RuleSet

STYLES = ("build", "fight")


def best_move(
    field: Field,
    pairs: Sequence[Pair],
    style: str = "build",
    *,
    waiting: int = 0,
    rival: Field | None = None,
    rules: RuleSet = STANDARD,
) -> Job[Placement]:
    """A job that places the first pair."""
    if not pairs:
        raise NotationError("no_pair", "Name at least one pair to place, such as PB,GY.")
    if is_lost(field):
        raise IllegalMoveError("field_lost", "Column 3 is full, so no pair can enter this field.")
    seen = "".join((*field, *pairs, *(rival or ())))
    palette = palette_for(rules.deck, seen) if rules.deck else COLORS
    placements = open_placements(field, rules)
    position = Position(field, tuple(pairs), placements, waiting, palette=palette, rules=rules)
    if style == "build":
        return jobs.build_move(position)
    opposite = None
    if rival is not None and not is_lost(rival):
        # Both players are dealt the same pairs.
        opposite = position._replace(
            field=rival, placements=open_placements(rival, rules), waiting=0
        )
    return jobs.fight_move(position, opposite, STRONGEST[rules.name])
