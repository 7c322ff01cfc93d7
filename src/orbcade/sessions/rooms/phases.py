"""A room's phases, and every way from one to another.

         both_ready               countdown_ended
lobby ---------------> countdown -----------------> playing
  ^                     ^  ^  |                        |
  |          both_ready |  |  | interrupted            | interrupted
  |                     |  |  v                        |
  |                     |  paused <--------------------'
  |                     |  (both_present leads back up)
  '------------------ over <---- round_ended, from any of the three
      new_opponent
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from orbcade.protocol.replies import RoomPhase

Trigger: TypeAlias = Literal[
    "both_ready", "countdown_ended", "interrupted", "both_present", "round_ended", "new_opponent"
]

TRANSITIONS: Mapping[RoomPhase, Mapping[Trigger, RoomPhase]] = {
    "lobby": {"both_ready": "countdown", "new_opponent": "lobby"},
    "countdown": {"countdown_ended": "playing", "interrupted": "paused", "round_ended": "over"},
    "playing": {"interrupted": "paused", "round_ended": "over"},
    "paused": {"both_present": "countdown", "interrupted": "paused", "round_ended": "over"},
    "over": {"both_ready": "countdown", "new_opponent": "lobby"},
}

IN_ROUND: frozenset[RoomPhase] = frozenset({"countdown", "playing", "paused"})
