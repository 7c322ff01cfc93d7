"""A match: rounds one after another, with the tally, the handicap and the campaign between them."""

from typing import Literal, NamedTuple, TypeAlias

from orbcade.core.moves import Outcome
from orbcade.core.options import Settings
from orbcade.core.rng import Rng, Stream
from orbcade.games.chains.field import GARBAGE, HEIGHT, WIDTH
from orbcade.games.duel.settings import (
    DIFFICULTIES,
    LEVELS,
    LIVES,
    PLAYER,
    RIVAL,
    Rules,
    rules_of,
)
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

    @property
    def lives(self) -> int:
        return LIVES - self.wins[RIVAL]

    def with_side(self, side: Side) -> "Match":
        return self._replace(sides=(*self.sides[: side.seat], side, *self.sides[side.seat + 1 :]))


def start(settings: Settings, seed: str) -> Match:
    rules = rules_of(settings)
    stream = Stream.named(seed, "duel rounds")
    handicap = rules.lead if rules.handicap else 0
    return next_round(Match(rules, stream, rules.opponent, handicap=handicap), 0)


def next_round(match: Match, at: int) -> Match:
    """Clear the fields and start the countdown."""
    rng = Rng(match.stream)
    pairs = Stream(rng.next64())
    begins = at + match.rules.countdown_ms
    return match._replace(
        stream=rng.rest,
        level=match.wins[PLAYER] + 1 if match.rules.mode == "campaign" else match.level,
        sides=tuple(_fresh_side(match, seat, pairs, begins) for seat in _seats(match)),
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


def judged(match: Match, verdict: Verdict) -> Match:
    """End the round, and the match if that decides it."""
    match = match._replace(verdict=verdict)
    if len(match.sides) == 1 or (verdict.winner is None and match.rules.mode == "online"):
        return match._replace(result="finished")
    if verdict.winner is None:
        return match
    player_won = verdict.winner == PLAYER
    match = match._replace(
        wins=(match.wins[PLAYER] + player_won, match.wins[RIVAL] + (not player_won)),
        handicap=match.handicap + (1 if player_won else -1) if match.rules.handicap else 0,
    )
    if not (verdict.forfeit or _is_decided(match)):
        return match
    if match.rules.mode == "watch":
        return match._replace(result="finished")
    if match.rules.mode == "campaign" and player_won:
        match = _with_finish_bonus(match)
    return match._replace(result="won" if player_won else "lost")


def stopped(match: Match) -> Match:
    """End the match where it stands. To stop against the computer is to resign."""
    lead = match.wins[PLAYER] - match.wins[RIVAL]
    if match.rules.mode in ("campaign", "quick"):
        return match._replace(result="lost")
    return match._replace(result="won" if lead > 0 else "lost" if lead < 0 else "finished")


def outcome(match: Match) -> Outcome | None:
    if match.result is None:
        return None
    measures = {**match.sides[PLAYER].stats._asdict(), "wins": match.wins[PLAYER]}
    if match.rules.mode == "online":
        measures["lead"] = max(-HEIGHT, min(match.handicap, HEIGHT))
    return Outcome(match.result, measures)


def _seats(match: Match) -> range:
    return range(len(match.rules.fields))


def _fresh_side(match: Match, seat: int, pairs: Stream, at: int) -> Side:
    rules = match.rules
    rows = min(match.handicap if seat == PLAYER else -match.handicap, HEIGHT)
    before = match.sides[seat] if match.sides else None
    is_newcomer = rules.mode == "campaign" and seat == RIVAL
    side = Side(
        seat=seat,
        field=(GARBAGE * rows,) * WIDTH if rows > 0 else rules.fields[seat],
        round_at=at,
        clock=at,
        queue=rules.queue,
        stream=pairs,
        number=before.number if before else 0,
        stats=before.stats if before and not is_newcomer else SideStats(),
        waiting=(Attack(at, rules.waiting),) if rules.waiting and seat == PLAYER else (),
    )
    return with_next_pair(side, rules, 0)


def _is_decided(match: Match) -> bool:
    if match.rules.mode == "campaign":
        return match.wins[PLAYER] == LEVELS or match.lives == 0
    return 0 < match.rules.first_to <= max(match.wins)


def _with_finish_bonus(match: Match) -> Match:
    side = match.sides[PLAYER]
    score = side.stats.score + DIFFICULTIES[match.rules.difficulty].finish_bonus
    return match.with_side(side._replace(stats=side.stats._replace(score=score)))
