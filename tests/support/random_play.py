"""Seeded random play of any game, with its referee and no search."""

from dataclasses import dataclass, replace

from orbcade.core.errors import SettingsError
from orbcade.core.jobs import no_search
from orbcade.core.moves import Move
from orbcade.core.options import Choice
from orbcade.core.record import Record
from orbcade.core.rng import Rng
from orbcade.core.timeline import Timeline, new_record


@dataclass(frozen=True)
class Step:
    before: Timeline
    move: Move
    events: list
    after: Timeline


@dataclass(frozen=True)
class Playthrough:
    record: Record
    steps: list[Step]


def random_record(game, seed):
    """The defaults for the seed "0", and otherwise a random pick of every choice."""
    rng = Rng.named(seed, "options")
    choices = [option for option in game.manifest.options if isinstance(option, Choice)]
    for _ in range(20):
        options = {} if seed == "0" else {c.name: rng.choice(c.values) for c in choices}
        try:
            return new_record(game, options, seed)
        except SettingsError:
            continue
    raise AssertionError(f"no random options start {game.name}")


def play_randomly(game, record, most_moves, searcher=no_search):
    rng = Rng.named(record.seed, "random play")
    referee = game.referee and game.referee(record.settings, record.seed, searcher)
    timeline = Timeline.begin(game, record.settings, record.seed)
    steps = []
    while timeline.outcome is None and len(steps) < most_moves:
        move = _next_move(game, timeline, referee, rng)
        if move is None:
            break
        after, events = timeline.after(move)
        steps.append(Step(timeline, move, list(events), after))
        timeline = after
    return Playthrough(replace(record, moves=tuple(step.move for step in steps)), steps)


def _next_move(game, timeline, referee, rng):
    move = game.random_move(timeline.state, rng)
    if move and not game.manifest.real_time:
        move = move._replace(at=max(move.at, timeline.time_ms + rng.below(900)))
    if not referee:
        return move
    if move:
        return referee.poll(timeline.state, move.at).move or move
    due, wake_at = referee.poll(timeline.state, timeline.time_ms)
    return due or (wake_at is not None and referee.poll(timeline.state, wake_at).move) or None
