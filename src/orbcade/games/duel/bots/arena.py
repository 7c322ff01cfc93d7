"""Seeded rounds between bots, by the real rules and clocks but with no screen and no waiting."""

import multiprocessing
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from orbcade.core.jobs import Searcher, search_at_once
from orbcade.core.moves import HOUSE, Move
from orbcade.core.timeline import new_record
from orbcade.games.chains.rule_sets import STANDARD, RuleSet
from orbcade.games.duel import GAME
from orbcade.games.duel.bots.controller import BotController, Character
from orbcade.games.duel.bots.heuristics import greedy_move, single_pop_move
from orbcade.games.duel.bots.interface import Bot, BotSeat, ForfeitError
from orbcade.games.duel.bots.levels import character_of
from orbcade.games.duel.bots.pace import Pace
from orbcade.games.duel.match import Match
from orbcade.games.duel.referee import BotMaker, DuelReferee
from orbcade.games.duel.settings import AUTO, DIFFICULTIES, LEVELS
from orbcade.games.duel.side import SideStats

DRAW_AFTER_MS = 600_000

_Played = TypeVar("_Played")


def entrants(rules: RuleSet = STANDARD) -> dict[str, Character]:
    levels = {
        f"{difficulty}-{level}": character_of(difficulty, level, rules)
        for difficulty in DIFFICULTIES
        for level in range(1, LEVELS + 1)
    }
    return levels | {
        "greedy": Character(levels["easy-8"].pace, fallback=greedy_move),
        "popper": Character(levels["easy-2"].pace, fallback=single_pop_move),
    }


ENTRANTS = entrants()


class ArenaRound(NamedTuple):
    """One round to play."""

    names: tuple[str, str]
    characters: tuple[Character, Character]
    speed: str
    seed: str
    rules: RuleSet = STANDARD


class RoundResult(NamedTuple):
    names: tuple[str, str]
    winner: int | None
    """A place in `names`, or None for a draw."""
    duration_ms: int
    stats: tuple[SideStats, ...]
    forfeit: str | None = None
    """What the loser did wrong, if it lost so."""


class EntrantStats(NamedTuple):
    """How one entrant did."""

    rounds: int
    win_rate: float
    wins: dict[str, int]
    """Against each rival that it met."""
    mean_best_chain: float
    garbage_a_minute: float
    pairs_a_minute: float


def play(
    arena_round: ArenaRound, searchers: Sequence[Searcher] = (search_at_once, search_at_once)
) -> RoundResult:
    def seat_bot(bot_seat: BotSeat, _searcher: Searcher) -> Bot:
        seat = bot_seat.seat
        return BotController(arena_round.characters[seat], bot_seat, searchers[seat])

    return play_seated(arena_round, seat_bot)[0]


def play_seated(
    arena_round: ArenaRound, seat_bot: BotMaker, on_move: Callable[[Match], None] | None = None
) -> tuple[RoundResult, list[Move]]:
    """Play with these bots in the seats. The moves are those of the round's record."""
    options = {"mode": "watch", "rules": arena_round.rules.name, "speed": arena_round.speed}
    if not arena_round.rules.timing:
        options["difficulty"] = arena_round.speed
    settings = new_record(GAME, options, arena_round.seed).settings
    referee = DuelReferee(settings, arena_round.seed, search_at_once, seat_bot)
    match, moves, forfeit = GAME.start(settings, arena_round.seed), [], None
    try:
        for match, move, _ in referee.play_out(match):  # noqa: B020
            moves.append(move)
            if match.verdict or move.at > DRAW_AFTER_MS:
                break
            if on_move:
                on_move(match)
    except ForfeitError as error:
        moves.append(Move(f"forfeit {error.seat}", match.sides[error.seat].clock, HOUSE))
        match, forfeit = GAME.apply(match, moves[-1])[0], error.reason
    result = RoundResult(
        names=arena_round.names,
        winner=match.verdict.winner if match.verdict else None,
        duration_ms=moves[-1].at - match.sides[0].round_at,
        stats=tuple(side.stats for side in match.sides),
        forfeit=forfeit,
    )
    return result, moves


def rounds_between(
    first: str,
    second: str,
    rounds: int,
    seed: str,
    speed: str | None = None,
    pace: Pace | None = None,
    rules: RuleSet = STANDARD,
    guests: Mapping[str, Character] | None = None,
) -> Iterator[ArenaRound]:
    """The two swap seats each round. The usual speed is the rule set's or the harder one's."""
    own_speeds = [each for each in DIFFICULTIES if each in (first + second)]
    speed = speed or (AUTO if rules.timing else (own_speeds or ["medium"])[-1])
    bots = {**entrants(rules), **(guests or {})}
    for number in range(rounds):
        names = (second, first) if number % 2 else (first, second)
        left, right = (bots[name]._replace(pace=pace or bots[name].pace) for name in names)
        yield ArenaRound(names, (left, right), speed, round_seed(seed, number), rules)


def round_seed(seed: str, number: int) -> str:
    return f"{seed}/{number}"


def ladder_pairings() -> list[tuple[str, str]]:
    """Each level against the next, and against itself on the next difficulty."""
    grid = [
        [f"{difficulty}-{level}" for level in range(1, LEVELS + 1)] for difficulty in DIFFICULTIES
    ]
    return [pairing for line in (*grid, *zip(*grid, strict=True)) for pairing in pairwise(line)]


def play_all(schedule: Sequence[ArenaRound], processes: int) -> Iterator[RoundResult]:
    return map_rounds(play, schedule, processes)


def map_rounds(
    play_one: Callable[[ArenaRound], _Played], schedule: Sequence[ArenaRound], processes: int
) -> Iterator[_Played]:
    """In order, so that the number of processes changes nothing."""
    if not schedule:
        return
    # The first round compiles the kernels once, for every process to load.
    yield play_one(schedule[0])
    processes = min(processes, len(schedule) - 1)
    if processes <= 1:
        yield from map(play_one, schedule[1:])
        return
    context = multiprocessing.get_context("spawn")
    with context.Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play_one, schedule[1:])


def stats_of(name: str, rounds: Iterable[RoundResult]) -> EntrantStats:
    own = [(played, played.names.index(name)) for played in rounds if name in played.names]
    stats = [played.stats[seat] for played, seat in own]
    # A round that is forfeited at its first pair takes no time.
    minutes = max(sum(played.duration_ms for played, _ in own), 1) / 60_000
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
