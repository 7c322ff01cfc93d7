"""The state of a match, and how one of its rounds begins and is lost."""

from typing import Literal, NamedTuple, TypeAlias

from orbcade.core.rng import Rng, Stream
from orbcade.games.chains.field import GARBAGE, HEIGHT, WIDTH
from orbcade.games.duel.modes import PLAYER
from orbcade.games.duel.settings import Rules
from orbcade.games.duel.side import Attack, Side, SideStats, with_next_pair

MatchResult: TypeAlias = Literal["won", "lost", "finished"]


class Verdict(NamedTuple):
    at: int
    winner: int | None
    """None when both lost at the same moment, or when the player was alone."""
    forfeit: bool = False


class Match(NamedTuple):
    rules: Rules
    stream: Stream
    """Seeds the pairs of each round to come."""
    level: int
    """The opponent of this round, 1 to 8."""
    sides: tuple[Side, ...] = ()
    round: int = 0
    wins: tuple[int, int] = (0, 0)
    handicap: int = 0
    """Rows of garbage for the next round: the player's if above 0, the rival's if below."""
    verdict: Verdict | None = None
    """Set between rounds."""
    ready: tuple[int, ...] = ()
    """The seats that have asked for the next round."""
    result: MatchResult | None = None

    def with_side(self, side: Side) -> "Match":
        sides = list(self.sides)
        sides[side.seat] = side
        # Every input comes this way, and `_replace` takes three times as long.
        return Match(self.rules, self.stream, self.level, tuple(sides), *self[4:])


def begin_round(match: Match, at: int) -> Match:
    """Clear the fields and start the countdown."""
    rng = Rng(match.stream)
    pairs = Stream(rng.next64())
    begins = at + match.rules.countdown_ms
    seats = range(len(match.rules.fields))
    return match._replace(
        stream=rng.rest,
        sides=tuple(_fresh_side(match, seat, pairs, begins) for seat in seats),
        round=match.round + 1,
        verdict=None,
        ready=(),
    )


def first_loss(match: Match) -> int | None:
    """The earliest time at which a field is known to be lost."""
    return min((side.clock for side in match.sides if side.is_out), default=None)


def due_verdict(match: Match) -> Verdict | None:
    """A loss stands once the other field's clock has passed it, so that lag decides nothing."""
    at = first_loss(match)
    if at is None or any(side.clock < at + bool(side.firing) for side in match.sides):
        return None
    standing = [side.seat for side in match.sides if not (side.is_out and side.clock == at)]
    return Verdict(at, standing[0] if standing else None)


def _fresh_side(match: Match, seat: int, pairs: Stream, at: int) -> Side:
    rules = match.rules
    rows = min(match.handicap if seat == PLAYER else -match.handicap, HEIGHT)
    before = match.sides[seat] if match.sides else None
    side = Side(
        seat=seat,
        field=(GARBAGE * rows,) * WIDTH if rows > 0 else rules.fields[seat],
        round_at=at,
        clock=at,
        queue=rules.queue,
        stream=pairs,
        garbage_stream=Stream(Rng(pairs).next64()),
        number=before.number if before else 0,
        stats=before.stats if before else SideStats(),
        waiting=(Attack(at, rules.waiting[seat]),) if rules.waiting[seat] else (),
        has_all_clear=rules.all_clears[seat],
    )
    return with_next_pair(side, rules, 0)
