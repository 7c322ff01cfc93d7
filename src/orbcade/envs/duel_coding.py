"""A duel's actions, observations and rewards, which Gymnasium's and PettingZoo's duels share."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from orbcade.api.duel import Duel, DuelSide
from orbcade.core.moves import Event
from orbcade.envs.episodes import one_hot, one_hot_table
from orbcade.games.chains.field import COLORS, GARBAGE, HEIGHT, MAX_HEIGHT, PLACEMENTS, WIDTH
from orbcade.games.lab.turns import format_placement, parse_placement

Observation: TypeAlias = dict[str, NDArray[Any]]

MOVES = tuple(map(format_placement, PLACEMENTS))
"""By action."""
_PAIRS = 3
FIELD_SHAPE = (WIDTH, MAX_HEIGHT, len(COLORS) + 1)
PAIRS_SHAPE = (_PAIRS, 2, len(COLORS))

_ACTION_OF = {move: action for action, move in enumerate(MOVES)}
_BALL_TABLE = one_hot_table(COLORS + GARBAGE)
_COLOR_TABLE = one_hot_table(COLORS)
_FULL_FIELD = WIDTH * HEIGHT
_LONGEST_CHAIN_MS = 20_000
_LONG_ROUND_MS = 600_000


def observation_space() -> spaces.Dict:
    return spaces.Dict(
        fields=spaces.Box(0, 1, (2, *FIELD_SHAPE), np.int8),
        pairs=spaces.Box(0, 1, (2, *PAIRS_SHAPE), np.int8),
        numbers=spaces.Box(0, 1, (9,), np.float32),
    )


def observe(duel: Duel, seat: int) -> Observation:
    """The seat's own side comes first."""
    sides = duel.side(seat), duel.side(1 - seat)
    cells = "".join([column.ljust(MAX_HEIGHT) for side in sides for column in side.field])
    pairs = "".join(["".join((side.pair or "  ", *side.next)).ljust(2 * _PAIRS) for side in sides])
    numbers = [*_numbers(sides[0]), *_numbers(sides[1]), duel.time_ms / _LONG_ROUND_MS]
    return {
        "fields": one_hot(cells, _BALL_TABLE).reshape(2, WIDTH, MAX_HEIGHT, -1),
        "pairs": one_hot(pairs, _COLOR_TABLE).reshape(2, _PAIRS, 2, -1),
        "numbers": np.minimum(np.array(numbers, np.float32), 1),
    }


def _numbers(side: DuelSide) -> tuple[float, ...]:
    return (
        side.waiting / _FULL_FIELD,
        side.incoming / _FULL_FIELD,
        side.incoming_ms / _LONGEST_CHAIN_MS,
        side.all_clear,
    )


def action_of(move: str) -> int:
    return PLACEMENTS.index(parse_placement(move))


def legal_actions(duel: Duel) -> list[int]:
    return [_ACTION_OF[move] for move in duel.legal_moves()]


def nearest_legal(duel: Duel, action: int) -> int:
    """The pair has to go somewhere. Actions run from the left, so a near one is a near column."""
    return min(legal_actions(duel), key=lambda legal: abs(legal - action))


def reward_of_seat_0(events: Iterable[Event], garbage_reward: float) -> float:
    """Seat 1's is its negative."""
    reward = 0.0
    for event in events:
        if event["type"] == "settle":
            sent = event["sent"]
            assert isinstance(sent, int)
            reward += garbage_reward * (-sent if event["seat"] else sent)
        elif event["type"] == "verdict" and event["winner"] is not None:
            reward += -1 if event["winner"] else 1
    return reward
