"""Turn-based: climb by 0 to 3 steps, and land exactly on the goal."""

import os
import time
from pathlib import Path
from typing import NamedTuple

from orbcade.core.errors import NotationError
from orbcade.core.game import Advice, Game, Tool
from orbcade.core.jobs import JobSpec
from orbcade.core.manifest import Daily, Manifest, Measure
from orbcade.core.moves import Outcome
from orbcade.core.options import Choice, Text, Whole
from orbcade.core.rng import Rng


class State(NamedTuple):
    goal: int
    height: int = 0


def apply(state, move):
    if move.text not in ("0", "1", "2", "3"):
        raise NotationError("bad_step", "A step is 0 to 3.")
    step = int(move.text)
    return state._replace(height=state.height + step), [{"type": "climbed", "by": step}]


def outcome(state):
    if state.height < state.goal:
        return None
    return Outcome("won" if state.height == state.goal else "lost", {"height": state.height})


def prepare(options, seed):
    return {**options, "scenery": Rng.named(seed, "scenery").below(5)}


def fingerprint(settings):
    return str(settings["scenery"])


def best_step(state):
    return min(3, state.goal - state.height)


def wait_for_file(path):
    """A search that lasts as long as a test wants it to."""
    while not Path(path).exists():
        time.sleep(0.01)
    return path


def worker_id():
    return os.getpid()


def job(function, *args, lane="search"):
    return JobSpec(function, lane)(*args)


GAME = Game(
    package=__name__,
    manifest=Manifest(
        name="climb",
        rules_version=1,
        tags=(),
        minutes=(1, 1),
        options=(Whole("goal", 1, 1_000_000, 6), Choice("roped", (False, True), False)),
        prepared=(Whole("scenery", 0, 4, 0),),
        grouped_by=("goal", "roped"),
        measures=(
            Measure("moves_made", "least"),
            Measure("time_ms", "least"),
            Measure("height", "most"),
        ),
        undo=True,
        daily=Daily({"goal": 6}, ("moves_made", "time_ms")),
    ),
    start=lambda settings, _seed: State(settings["goal"]),
    apply=apply,
    view=lambda state, _seat: state._asdict(),
    outcome=outcome,
    draw=str,
    random_move=lambda _state, _rng: None,
    selftest=dict,
    prepare=prepare,
    fingerprint=fingerprint,
    advice={
        "line": Advice(lambda line, _args: [state.height for state in line]),
        "step": Advice(lambda line, _args: job(best_step, line[-1])),
    },
    tools={
        "wait": Tool(lambda args: job(wait_for_file, args["path"]), (Text("path", 500),)),
        "worker": Tool(
            lambda args: job(worker_id, lane=args["lane"]),
            (Choice("lane", ("search", "live"), "search"),),
        ),
    },
)
