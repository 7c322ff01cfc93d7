"""A room's phases, and every way from one to another.

lobby --> countdown --> playing --> over --> countdown again, or lobby for a new opponent
            ^   |          |
            |   v          |
            paused <-------'
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from orbcade.protocol.replies import RoomPhase

Trigger: TypeAlias = Literal[
    "both_ready",
    "countdown_ended",
    "interrupted",
    "both_present",
    "round_ended",
    "round_abandoned",
    "new_opponent",
]

_BETWEEN_ROUNDS: Mapping[Trigger, RoomPhase] = {"both_ready": "countdown", "new_opponent": "lobby"}
_DURING_A_ROUND: Mapping[Trigger, RoomPhase] = {
    "interrupted": "paused",
    "round_ended": "over",
    "round_abandoned": "lobby",
}

TRANSITIONS: Mapping[RoomPhase, Mapping[Trigger, RoomPhase]] = {
    "lobby": _BETWEEN_ROUNDS,
    "countdown": {**_DURING_A_ROUND, "countdown_ended": "playing"},
    "playing": _DURING_A_ROUND,
    "paused": {**_DURING_A_ROUND, "both_present": "countdown"},
    "over": _BETWEEN_ROUNDS,
}

IN_ROUND: frozenset[RoomPhase] = frozenset({"countdown", "playing", "paused"})
