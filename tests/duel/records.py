"""Duel records in which a person makes given placements."""

from dataclasses import replace

from orbcade.core.jobs import no_search
from orbcade.core.moves import HOUSE, Move
from orbcade.core.timeline import GIVE_UP, new_record
from orbcade.games.chains.field import heights_of
from orbcade.games.duel import GAME
from orbcade.games.duel.bots.pace import Pace
from orbcade.games.lab.turns import parse_placement

HAND = Pace(think_ms=100, press_ms=50)

# A blue ball in column 6 fires a chain of five.
FIVE_CHAIN = ".OGYP./OGYPB./OGYPB./OGYPB."


def record_of(placements, *, seed="review", ends=True, **options):
    """Seat 0 places its pairs so, as in "3 up", while the referee plays the rest."""
    record = new_record(GAME, {"mode": "practice", **options}, seed)
    referee = GAME.referee(record.settings, record.seed, no_search)
    match, moves = GAME.start(record.settings, record.seed), []

    def play(move):
        nonlocal match
        match, _ = GAME.apply(match, move)
        moves.append(move)

    def catch_up(now):
        while move := referee.poll(match, now).move:
            play(move)

    for text in placements:
        side = match.sides[0]
        route = HAND.routes(side.pair, heights_of(side.field))[parse_placement(text)]
        for action, at in HAND.inputs(route, side.appeared_at + HAND.think_ms, match.rules):
            catch_up(at)
            play(Move(action, at))
        if match.sides[0].number == side.number and match.sides[0].pair:
            play(Move("advance", at + 600))
        catch_up(match.sides[0].clock)
    if ends and not match.result:
        moves.append(Move(GIVE_UP, match.sides[0].clock, HOUSE))
    return replace(record, moves=tuple(moves))


def two_idle_rounds():
    """Nobody touches a key, and the handicap decides."""
    record = new_record(GAME, {"mode": "versus", "lead": 4, "first_to": 2}, "idle")
    referee = GAME.referee(record.settings, record.seed, no_search)
    match, moves = GAME.start(record.settings, record.seed), []
    while not match.result:
        if match.verdict:
            moves.append(Move("next", match.verdict.at, HOUSE))
            match, _ = GAME.apply(match, moves[-1])
        played = list(referee.play_out(match))
        moves += [move for _, move, _ in played]
        match = played[-1][0]
    return replace(record, moves=tuple(moves))
