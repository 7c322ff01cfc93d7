"""The moves of a duel's record.

A seat's moves:
    left 12     an action of `steering.ACTIONS`, for pair 12 (without a number, the pair in play)
    wait 12     pair 12 appears only now, because the answer to the last lock came late
    ready       go on to the next round
    stop        end the match

The house's moves:
    gravity 1   advance seat 1's field, with no input
    deliver 1   seat 1's chain has ended: cancel, send and drop garbage
    verdict     end the round
    forfeit 1   seat 1 has left, and loses the match
    next        start the next round
"""

import re
from collections.abc import Sequence
from typing import TypeAlias

from orbcade.core.errors import IllegalMoveError, NotationError, quoted
from orbcade.core.moves import HOUSE, Move
from orbcade.games.chains.field import heights_of
from orbcade.games.duel.match import Match, Verdict, due_verdict
from orbcade.games.duel.progression import judged, next_round, stopped
from orbcade.games.duel.side import Firing, Side, lock, settle
from orbcade.games.duel.steering import ACTIONS, Falling, steer
from orbcade.games.duel.view_types import DuelEvent, VerdictEvent

MAX_WAIT_MS = 2000

_Applied: TypeAlias = tuple[Match, Sequence[DuelEvent]]
_MOVE = re.compile(r"([a-z]+)(?: ([0-9]{1,9}))?")


def apply(match: Match, move: Move) -> _Applied:
    found = _MOVE.fullmatch(move.text)
    if not found:
        raise _unknown(move)
    word, number = found[1], None if found[2] is None else int(found[2])
    if move.seat == HOUSE:
        return _house_move(match, word, number, move)
    side = _side_at(match, move.seat)
    if word in ACTIONS or word == "wait":
        return _input(match, side, word, number, move.at)
    if move.text == "ready":
        return _ready(match, move)
    if move.text == "stop":
        if match.verdict is None and not match.rules.mode.may_stop_mid_round:
            raise _untimely(move)
        return stopped(match), ({"type": "stop", "seat": move.seat},)
    raise _unknown(move)


def _house_move(match: Match, word: str, seat: int | None, move: Move) -> _Applied:
    if word == "gravity" and seat is not None:
        side = _side_at(match, seat)
        pair = _pair_in_play(match, side, None, move.at)
        return moved(match, side, steer(pair, heights_of(side.field), "advance", move.at))
    if word == "deliver" and seat is not None:
        side = _side_at(match, seat)
        if match.verdict or side.firing is None or move.at < side.clock:
            raise _untimely(move)
        return _deliver(match, side, side.firing)
    if word == "forfeit" and seat is not None:
        return _judge(match, Verdict(move.at, 1 - _side_at(match, seat).seat, forfeit=True))
    if move.text == "verdict":
        verdict = None if match.verdict else due_verdict(match)
        if verdict is None or move.at < verdict.at:
            raise _untimely(move)
        return _judge(match, verdict)
    if move.text == "next":
        _check_between_rounds(match, move)
        return _begin_round(match, move.at)
    raise _unknown(move)


def _input(match: Match, side: Side, action: str, number: int | None, at: int) -> _Applied:
    pair = _pair_in_play(match, side, number, at)
    if action == "drop" and not match.rules.hard_drop:
        raise IllegalMoveError("no_hard_drop", "This match has no hard drop.")
    if action != "wait":
        pair = steer(pair, heights_of(side.field), action, at)
    elif side.inputs == 0 and pair.at == side.appeared_at:
        pair = pair._replace(at=min(at, pair.at + MAX_WAIT_MS))
    return moved(match, side, pair, inputs=1)


def _pair_in_play(match: Match, side: Side, number: int | None, at: int) -> Falling:
    if match.verdict or side.pair is None or number not in (None, side.number):
        raise IllegalMoveError("pair_not_in_play", "That pair is not in play.")
    if at < side.appeared_at:
        raise IllegalMoveError(
            "pair_too_early", "The pair does not appear until {at} ms.", at=side.appeared_at
        )
    return side.pair


def moved(match: Match, side: Side, pair: Falling, inputs: int = 0) -> _Applied:
    """The match once so many inputs, or gravity, have brought the side's pair here."""
    side = side._replace(pair=pair, clock=pair.at, inputs=side.inputs + inputs)
    if not pair.locked:
        return match.with_side(side), ()
    side, locked = lock(side, pair, match.rules)
    if side.firing is None or side.firing.chain.steps:
        return match.with_side(side), (locked,)
    match, events = _deliver(match, side, side.firing)
    return match, (locked, *events)


def _deliver(match: Match, side: Side, firing: Firing) -> _Applied:
    side, attack, settled = settle(side, firing, match.rules)
    match = match.with_side(side)
    if attack.garbage and len(match.sides) > 1:
        other = match.sides[1 - side.seat]
        match = match.with_side(other._replace(waiting=(*other.waiting, attack)))
    return match, (settled,)


def _judge(match: Match, verdict: Verdict) -> _Applied:
    at, winner, forfeit = verdict
    event: VerdictEvent = {"type": "verdict", "at": at, "winner": winner, "forfeit": forfeit}
    return judged(match, verdict), (event,)


def _ready(match: Match, move: Move) -> _Applied:
    _check_between_rounds(match, move)
    ready = {*match.ready, move.seat}
    if ready.issuperset(match.rules.mode.people):
        return _begin_round(match, move.at)
    return match._replace(ready=tuple(sorted(ready))), ({"type": "ready", "seat": move.seat},)


def _begin_round(match: Match, at: int) -> _Applied:
    return next_round(match, at), ({"type": "round", "at": at},)


def _check_between_rounds(match: Match, move: Move) -> None:
    if match.verdict is None or move.at < match.verdict.at:
        raise _untimely(move)


def _side_at(match: Match, seat: int) -> Side:
    if not 0 <= seat < len(match.sides):
        raise IllegalMoveError("no_such_seat", "Seat {seat} is not in play.", seat=seat)
    return match.sides[seat]


def _unknown(move: Move) -> NotationError:
    return NotationError("duel_move", "{text} is not a move of a duel.", text=quoted(move.text))


def _untimely(move: Move) -> IllegalMoveError:
    return IllegalMoveError(
        "duel_untimely", "{text} cannot be played at this point.", text=quoted(move.text)
    )
