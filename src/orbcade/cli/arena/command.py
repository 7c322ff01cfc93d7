"""Turns the arena's arguments into rounds, plays them, and prints the ratings."""

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, product
from typing import Any

from orbcade.cli.arena import rounds
from orbcade.cli.arena.outside_bot import TimeLimits
from orbcade.cli.arena.process import check_command
from orbcade.cli.arguments import UsageError
from orbcade.cli.output import print_json, with_progress
from orbcade.core.errors import quoted
from orbcade.core.rng import MAX_SEED_LENGTH, clean_seed
from orbcade.games.chains.rule_sets import RULE_SETS
from orbcade.games.duel.bot_ratings import BOT_RATINGS
from orbcade.games.duel.bots import arena
from orbcade.games.duel.bots.arena import ArenaRound, RoundResult
from orbcade.games.duel.bots.controller import Character
from orbcade.games.duel.bots.ratings import Rating, ratings_of, ratings_on_ladder

_DEFAULT_ENTRANTS = ("easy-1", "easy-8", "medium-8", "hard-8", "greedy")
_SPREAD_OVER_LADDER = ("easy-2", "easy-4", "easy-6", "easy-8", "medium-8", "hard-8")
_LADDER_ERROR = 60
"""Typical of the 95% intervals that the ladder was measured with."""
_COLUMNS = "{:10} {:>6} {:>6} {:>7} {:>6} {:>11} {:>13} {:>13}"
_HEADINGS = ("Bot", "Rating", "95%", "Rounds", "Won", "Best chain", "Garbage/min", "Pairs/min")


def run(args: argparse.Namespace) -> None:
    commands = {f"bot-{number}": command for number, command in enumerate(args.bot, 1)}
    for command in commands.values():
        check_command(command)
    pairings = _pairings(args, list(commands))
    names = list(dict.fromkeys(name for pairing in pairings for name in pairing))
    results = list(_play(args, commands, _schedule(args, list(commands), pairings)))

    # The ladder was measured with each bot's own pace and speed.
    is_as_measured = commands and not (args.same_hand or args.speed)
    ladder = _ladder(args.rules, names) if is_as_measured else {}
    ratings = ratings_on_ladder(names, results, ladder) if ladder else ratings_of(names, results)
    rows = [
        {"bot": name, "rating": round(rating.elo), "error": round(rating.error)}
        | arena.stats_of(name, results)._asdict()
        | {"rules": args.rules, "on_ladder": bool(ladder), "command": commands.get(name)}
        | {"forfeits": _forfeits(name, results)}
        for name, rating in ratings.items()
    ]
    if args.json:
        for row in rows:
            print_json(row)
    else:
        print("\n".join(_table(rows)))


def _pairings(args: argparse.Namespace, outside: Sequence[str]) -> list[tuple[str, str]]:
    """Outside bots come first in each."""
    if args.ladder and args.bots:
        raise UsageError("ladder_and_bots", "--ladder picks its own bots, so name none.")
    if outside and not args.bots:
        levels = [name for name in arena.ENTRANTS if "-" in name]
        opponents = levels if args.ladder else _SPREAD_OVER_LADDER
        return [*combinations(outside, 2), *product(outside, opponents)]
    if args.ladder:
        return arena.ladder_pairings()
    names = [*outside, *dict.fromkeys(map(_built_in, args.bots or _DEFAULT_ENTRANTS))]
    if len(names) < 2:
        raise UsageError("too_few_bots", "An arena needs at least two different bots.")
    return list(combinations(names, 2))


def _built_in(typed: str) -> str:
    if (name := typed.lower()) not in arena.ENTRANTS:
        raise UsageError(
            "unknown_bot",
            "There is no bot {name}: pick from easy-1 to hard-8, greedy and popper."
            ' Enter your own with --bot "COMMAND".',
            name=quoted(name),
        )
    return name


def _checked_seed(typed: str, games: int) -> str:
    seed, most = clean_seed(typed), MAX_SEED_LENGTH - len(arena.round_seed("", games - 1))
    if len(seed) > most:
        raise UsageError(
            "arena_seed_length",
            "Each round's number is added to the seed, so it has at most {most} characters here.",
            most=most,
        )
    return seed


def _schedule(
    args: argparse.Namespace, outside: Sequence[str], pairings: Sequence[tuple[str, str]]
) -> list[ArenaRound]:
    rules, seed = RULE_SETS[args.rules], _checked_seed(args.seed, args.games)
    built_in = arena.entrants(rules)
    guests = dict.fromkeys(outside, Character(built_in[_built_in(args.pace)].pace))
    first = _built_in(args.bots[0]) if args.bots else pairings[0][0]
    pace = (built_in | guests)[first].pace if args.same_hand else None
    schedule = []
    for pairing in pairings:
        for each in arena.rounds_between(
            *pairing, args.games, seed, args.speed, pace, rules, guests
        ):
            # A replay can show a player against a character only from the first seat.
            if each.names[0] not in guests and each.names[1] in guests:
                each = each._replace(names=each.names[::-1], characters=each.characters[::-1])
            schedule.append(each)
    return schedule


def _play(
    args: argparse.Namespace, commands: Mapping[str, str], schedule: Sequence[ArenaRound]
) -> Iterator[RoundResult]:
    if args.replays:
        rounds.make_folder(args.replays)
    play_one = partial(rounds.play, commands, TimeLimits(args.start_ms, args.move_ms))
    played_rounds = arena.map_rounds(play_one, schedule, args.jobs)
    for number, played in enumerate(with_progress(played_rounds, "Rounds", len(schedule)), 1):
        if args.replays:
            rounds.save(played, args.replays, number)
        if loser := _who_forfeited(played.result):
            print(f"Round {number}: {loser} forfeits. {_reason(played.result)}", file=sys.stderr)
        yield played.result


def _ladder(rules: str, names: Sequence[str]) -> dict[str, Rating]:
    ladder = {
        f"{difficulty}-{level}": Rating(elo, _LADDER_ERROR)
        for difficulty, elos in BOT_RATINGS[rules].items()
        for level, elo in enumerate(elos, 1)
    }
    return {name: ladder[name] for name in names if name in ladder}


def _who_forfeited(result: RoundResult) -> str | None:
    return result.names[1 - result.winner] if result.forfeit and result.winner is not None else None


def _reason(result: RoundResult) -> str:
    return f"It {result.forfeit}."


def _forfeits(name: str, results: Sequence[RoundResult]) -> list[dict[str, object]]:
    return [
        {"round": number, "reason": _reason(result)}
        for number, result in enumerate(results, 1)
        if _who_forfeited(result) == name
    ]


def _table(rows: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    yield _COLUMNS.format(*_HEADINGS)
    for row in rows:
        yield _COLUMNS.format(
            row["bot"],
            row["rating"],
            f"+-{row['error']}",
            row["rounds"],
            f"{row['win_rate']:.0%}",
            row["mean_best_chain"],
            row["garbage_a_minute"],
            row["pairs_a_minute"],
        )
    if outside := [row for row in rows if row["command"]]:
        yield ""
        for row in outside:
            forfeited = f"{len(row['forfeits'])} of {row['rounds']} rounds forfeited"
            yield f"{row['bot']} is {row['command']} ({forfeited})."
        if rows[0]["on_ladder"]:
            yield "Ratings are on the built-in ladder."
        else:
            yield "Ratings compare only these bots, around a mean of 1500."
