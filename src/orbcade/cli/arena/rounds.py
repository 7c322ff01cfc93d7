"""Plays one round between any two entrants, and saves it as a replay."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from orbcade.api.record_files import write_record
from orbcade.cli.arena.outside_bot import OutsideBot, TimeLimits
from orbcade.cli.arguments import UsageError
from orbcade.core.jobs import Searcher, search_at_once
from orbcade.core.moves import Move
from orbcade.core.record import Record
from orbcade.core.timeline import new_record
from orbcade.games.duel import GAME
from orbcade.games.duel.bots.arena import ArenaRound, RoundResult, play_seated
from orbcade.games.duel.bots.controller import BotController
from orbcade.games.duel.bots.interface import Bot, BotSeat
from orbcade.games.duel.match import Match
from orbcade.games.duel.modes import PLAYER, RIVAL
from orbcade.games.duel.settings import DIFFICULTIES


class PlayedRound(NamedTuple):
    result: RoundResult
    record: Record
    logs: Mapping[str, bytes]
    """Each outside bot's standard error."""


def play(commands: Mapping[str, str], limits: TimeLimits, arena_round: ArenaRound) -> PlayedRound:
    """`commands` has the outside bots, by name. None of their processes outlives this call."""
    names, outside = arena_round.names, dict[str, OutsideBot]()
    with ExitStack() as cleanup:

        def seat_bot(bot_seat: BotSeat, _searcher: Searcher) -> Bot:
            name, character = names[bot_seat.seat], arena_round.characters[bot_seat.seat]
            if name not in commands:
                return BotController(character, bot_seat, search_at_once)
            opponent = names[1 - bot_seat.seat]
            outside[name] = OutsideBot(commands[name], limits, character.pace, bot_seat, opponent)
            cleanup.callback(outside[name].close)
            return outside[name]

        def show(match: Match) -> None:
            for bot in outside.values():
                bot.match = match

        result, moves = play_seated(arena_round, seat_bot, show)
        for bot in outside.values():
            bot.announce(result.winner)
    logs = {name: bot.log for name, bot in outside.items()}
    return PlayedRound(result, _record(arena_round, moves), logs)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(folder, error) from None


def save(played: PlayedRound, folder: Path, number: int) -> None:
    stem = f"{number:04}-{'-vs-'.join(played.result.names)}"
    try:
        write_record(played.record, folder / f"{stem}.json")
        for name, log in played.logs.items():
            path = folder / f"{stem}.{name}.log"
            if log:
                path.write_bytes(log)
            else:
                # An earlier run's log would pass for this round's.
                path.unlink(missing_ok=True)
    except OSError as error:
        raise _unwritable(folder, error) from None


def _unwritable(folder: Path, error: OSError) -> UsageError:
    return UsageError(
        "unwritable_folder",
        "Cannot write replays to {path}: {why}.",
        path=str(folder),
        why=error.strerror or "",
    )


def _record(arena_round: ArenaRound, moves: Sequence[Move]) -> Record:
    options = {"rules": arena_round.rules.name, "speed": arena_round.speed}
    record = new_record(GAME, {**options, **_seating(arena_round.names)}, arena_round.seed)
    return replace(record, moves=tuple(moves))


def _seating(names: Sequence[str]) -> Mapping[str, object]:
    """The mode that shows the 24 opponents as themselves, and any other bot as a player."""
    (own_difficulty, _, own_level), (difficulty, _, level) = (
        names[seat].partition("-") for seat in (PLAYER, RIVAL)
    )
    if difficulty not in DIFFICULTIES:
        return {"mode": "versus", "first_to": 1, "handicap": False}
    rival = {"difficulty": difficulty, "opponent": int(level)}
    if own_difficulty not in DIFFICULTIES:
        return {"mode": "quick", **rival}
    own = {"challenger_difficulty": own_difficulty, "challenger": int(own_level)}
    return {"mode": "watch", **own, **rival}
