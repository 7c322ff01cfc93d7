"""Seeded rounds between bots, by the real rules and clocks but with no screen and no waiting."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from itertools import pairwise
from typing import Any, NamedTuple

from orbcade.core.jobs import Job, Pending, Searcher
from orbcade.core.timeline import new_record
from orbcade.games.duel import GAME
from orbcade.games.duel.bots.hand import Hand
from orbcade.games.duel.bots.interface import Bot, Seating
from orbcade.games.duel.bots.levels import character_of
from orbcade.games.duel.bots.player import Character, Player
from orbcade.games.duel.bots.quick import greedy_move, single_pop_move
from orbcade.games.duel.referee import DuelReferee
from orbcade.games.duel.settings import DIFFICULTIES, LEVELS
from orbcade.games.duel.side import Tally

DRAW_AFTER_MS = 600_000

ENTRANTS = {
    f"{difficulty}-{level}": character_of(difficulty, level)
    for difficulty in DIFFICULTIES
    for level in range(1, LEVELS + 1)
} | {
    "greedy": Character(Hand(500, 220), instinct=greedy_move),
    "popper": Character(Hand(1200, 500), instinct=single_pop_move),
}


class Bout(NamedTuple):
    """One round to play."""

    names: tuple[str, str]
    characters: tuple[Character, Character]
    speed: str
    seed: str


class Played(NamedTuple):
    names: tuple[str, str]
    winner: int | None
    """A place in `names`, or None for a draw."""
    duration_ms: int
    tallies: tuple[Tally, ...]


class Summary(NamedTuple):
    """How one entrant did."""

    rounds: int
    win_rate: float
    wins: dict[str, int]
    """Against each rival that it met."""
    mean_best_chain: float
    garbage_a_minute: float
    pairs_a_minute: float


def search_at_once(job: Job) -> Pending:
    """A searcher that is never late, so that a round is the same on every machine."""
    answer: Future[Any] = Future()
    answer.set_result(job.run())
    return answer


def play(bout: Bout) -> Played:
    def seat_bot(seating: Seating, searcher: Searcher) -> Bot:
        return Player(bout.characters[seating.seat], seating, searcher)

    settings = new_record(GAME, {"mode": "watch", "difficulty": bout.speed}, bout.seed).settings
    referee = DuelReferee(settings, bout.seed, search_at_once, seat_bot)
    for match, move, _ in referee.play_out(GAME.start(settings, bout.seed)):
        if match.verdict or move.at > DRAW_AFTER_MS:
            break
    return Played(
        names=bout.names,
        winner=match.verdict.winner if match.verdict else None,
        duration_ms=move.at - match.sides[0].round_at,
        tallies=tuple(side.tally for side in match.sides),
    )


def bouts_between(
    first: str,
    second: str,
    rounds: int,
    seed: str,
    speed: str | None = None,
    hand: Hand | None = None,
) -> Iterator[Bout]:
    """The two swap seats each round. The speed is the harder one's, unless it is given."""
    own_speeds = [each for each in DIFFICULTIES if each in (first + second)]
    speed = speed or (own_speeds or ["medium"])[-1]
    for number in range(rounds):
        names = (second, first) if number % 2 else (first, second)
        left, right = (ENTRANTS[name]._replace(hand=hand or ENTRANTS[name].hand) for name in names)
        yield Bout(names, (left, right), speed, f"{seed}/{number}")


def ladder_pairings() -> list[tuple[str, str]]:
    """Each level against the next, and against itself on the next difficulty."""
    grid = [
        [f"{difficulty}-{level}" for level in range(1, LEVELS + 1)] for difficulty in DIFFICULTIES
    ]
    return [pairing for line in (*grid, *zip(*grid, strict=True)) for pairing in pairwise(line)]


def play_all(bouts: Sequence[Bout], processes: int) -> Iterator[Played]:
    """In order, so that the number of processes changes nothing."""
    if not bouts:
        return
    # The first round compiles the kernels once, for every process to load.
    yield play(bouts[0])
    processes = min(processes, len(bouts) - 1)
    if processes <= 1:
        yield from map(play, bouts[1:])
        return
    context = multiprocessing.get_context("spawn")
    with context.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play, bouts[1:])


def summary_of(name: str, rounds: Iterable[Played]) -> Summary:
    own = [(played, played.names.index(name)) for played in rounds if name in played.names]
    tallies = [played.tallies[seat] for played, seat in own]
    minutes = sum(played.duration_ms for played, _ in own) / 60_000
    wins: Counter[str] = Counter()
    for played, seat in own:
        wins[played.names[1 - seat]] += played.winner == seat
    return Summary(
        rounds=len(own),
        win_rate=round(wins.total() / len(own), 3),
        wins=dict(wins),
        mean_best_chain=round(sum(tally.best_chain for tally in tallies) / len(own), 1),
        garbage_a_minute=round(sum(tally.sent for tally in tallies) / minutes, 1),
        pairs_a_minute=round(sum(tally.pairs for tally in tallies) / minutes, 1),
    )
