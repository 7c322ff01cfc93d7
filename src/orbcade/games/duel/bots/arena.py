"""Seeded rounds between bots, by the real rules and clocks but with no screen and no waiting."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from orbcade.core.jobs import Searcher, search_at_once
from orbcade.core.timeline import new_record
from orbcade.games.duel import GAME
from orbcade.games.duel.bots.controller import BotController, Character
from orbcade.games.duel.bots.heuristics import greedy_move, single_pop_move
from orbcade.games.duel.bots.interface import Bot, BotSeat
from orbcade.games.duel.bots.levels import character_of
from orbcade.games.duel.bots.pace import Pace
from orbcade.games.duel.referee import DuelReferee
from orbcade.games.duel.settings import DIFFICULTIES, LEVELS
from orbcade.games.duel.side import SideStats

DRAW_AFTER_MS = 600_000

ENTRANTS = {
    f"{difficulty}-{level}": character_of(difficulty, level)
    for difficulty in DIFFICULTIES
    for level in range(1, LEVELS + 1)
} | {
    "greedy": Character(Pace(500, 220), fallback=greedy_move),
    "popper": Character(Pace(1200, 500), fallback=single_pop_move),
}


class ArenaRound(NamedTuple):
    """One round to play."""

    names: tuple[str, str]
    characters: tuple[Character, Character]
    speed: str
    seed: str


class RoundResult(NamedTuple):
    names: tuple[str, str]
    winner: int | None
    """A place in `names`, or None for a draw."""
    duration_ms: int
    stats: tuple[SideStats, ...]


class EntrantStats(NamedTuple):
    """How one entrant did."""

    rounds: int
    win_rate: float
    wins: dict[str, int]
    """Against each rival that it met."""
    mean_best_chain: float
    garbage_a_minute: float
    pairs_a_minute: float


def play(arena_round: ArenaRound) -> RoundResult:
    def seat_bot(bot_seat: BotSeat, searcher: Searcher) -> Bot:
        return BotController(arena_round.characters[bot_seat.seat], bot_seat, searcher)

    settings = new_record(
        GAME, {"mode": "watch", "difficulty": arena_round.speed}, arena_round.seed
    ).settings
    referee = DuelReferee(settings, arena_round.seed, search_at_once, seat_bot)
    for match, move, _ in referee.play_out(GAME.start(settings, arena_round.seed)):
        if match.verdict or move.at > DRAW_AFTER_MS:
            break
    return RoundResult(
        names=arena_round.names,
        winner=match.verdict.winner if match.verdict else None,
        duration_ms=move.at - match.sides[0].round_at,
        stats=tuple(side.stats for side in match.sides),
    )


def rounds_between(
    first: str,
    second: str,
    rounds: int,
    seed: str,
    speed: str | None = None,
    pace: Pace | None = None,
) -> Iterator[ArenaRound]:
    """The two swap seats each round. The speed is the harder one's, unless it is given."""
    own_speeds = [each for each in DIFFICULTIES if each in (first + second)]
    speed = speed or (own_speeds or ["medium"])[-1]
    for number in range(rounds):
        names = (second, first) if number % 2 else (first, second)
        left, right = (ENTRANTS[name]._replace(pace=pace or ENTRANTS[name].pace) for name in names)
        yield ArenaRound(names, (left, right), speed, f"{seed}/{number}")


def ladder_pairings() -> list[tuple[str, str]]:
    """Each level against the next, and against itself on the next difficulty."""
    grid = [
        [f"{difficulty}-{level}" for level in range(1, LEVELS + 1)] for difficulty in DIFFICULTIES
    ]
    return [pairing for line in (*grid, *zip(*grid, strict=True)) for pairing in pairwise(line)]


def play_all(schedule: Sequence[ArenaRound], processes: int) -> Iterator[RoundResult]:
    """In order, so that the number of processes changes nothing."""
    if not schedule:
        return
    # The first round compiles the kernels once, for every process to load.
    yield play(schedule[0])
    processes = min(processes, len(schedule) - 1)
    if processes <= 1:
        yield from map(play, schedule[1:])
        return
    context = multiprocessing.get_context("spawn")
    with context.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, schedule[1:])


def stats_of(name: str, rounds: Iterable[RoundResult]) -> EntrantStats:
    own = [(played, played.names.index(name)) for played in rounds if name in played.names]
    stats = [played.stats[seat] for played, seat in own]
    minutes = sum(played.duration_ms for played, _ in own) / 60_000
    wins: Counter[str] = Counter()
    for played, seat in own:
        wins[played.names[1 - seat]] += played.winner == seat
    return EntrantStats(
        rounds=len(own),
        win_rate=round(wins.total() / len(own), 3),
        wins=dict(wins),
        mean_best_chain=round(sum(side.best_chain for side in stats) / len(own), 1),
        garbage_a_minute=round(sum(side.sent for side in stats) / minutes, 1),
        pairs_a_minute=round(sum(side.pairs for side in stats) / minutes, 1),
    )
