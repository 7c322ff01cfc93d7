"""The outside bots' protocol, as docs/outside-bots.md describes it. Programs rely on these keys."""

import json
from collections.abc import Collection, Mapping
from typing import Any, TypeAlias

from orbcade.cli.arena.process import ProgramError
from orbcade.core.errors import quoted
from orbcade.core.rng import Rng
from orbcade.games.chains.field import HEIGHT, WIDTH, Placement, is_lost, place, resolve
from orbcade.games.chains.notation import PARTNER_NAMES, describe_placement
from orbcade.games.chains.rule_sets import RuleSet
from orbcade.games.duel.bots.interface import BotSeat
from orbcade.games.duel.view_types import DuelView, SideView

PROTOCOL = 1

Message: TypeAlias = Mapping[str, Any]


def start_message(bot_seat: BotSeat, opponent: str, move_ms: int) -> Message:
    rules = bot_seat.rules
    return {
        "type": "start",
        "id": 0,
        "protocol": PROTOCOL,
        "rules": rules.rule_set.name,
        "width": WIDTH,
        "height": HEIGHT,
        "hidden_rows": rules.rule_set.hidden_rows,
        "colors": rules.palette,
        "opponent": opponent,
        "move_ms": move_ms,
        # The round's own seed would give away every pair.
        "seed": Rng.named(bot_seat.seed, "outside bot").below(2**31),
    }


def move_message(view: DuelView, bot_seat: BotSeat, legal: Collection[Placement]) -> Message:
    own, rival = view["sides"][bot_seat.seat], view["sides"][1 - bot_seat.seat]
    rules = bot_seat.rules.rule_set
    return {
        "type": "move",
        "id": own["number"],
        "time_ms": own["clock"] - view["round_at"],
        "you": _side(own, rival, own["clock"]),
        "rival": _side(rival, own, own["clock"]),
        "legal": [_outcome(own, placement, rules) for placement in sorted(legal)],
    }


def end_message(seat: int, winner: int | None) -> Message:
    result = "draw" if winner is None else "won" if winner == seat else "lost"
    return {"type": "end", "result": result}


def encode(message: Message) -> bytes:
    return json.dumps(message).encode() + b"\n"


def decode(line: bytes, request_id: int) -> Message:
    """The reply to that request."""
    text = line.decode("utf-8-sig", errors="replace").strip()
    try:
        reply = json.loads(text)
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        raise ProgramError(
            f"wrote {quoted(text)}, which is not a JSON object (logs go to standard error)"
        )
    if _whole(reply.get("id")) != request_id:
        raise ProgramError(f"answered request {request_id} with {_shown(reply, 'id')}")
    return reply


def check_protocol(reply: Message) -> None:
    if _whole(reply.get("protocol")) != PROTOCOL:
        shown = _shown(reply, "protocol")
        raise ProgramError(f"answered the start with {shown}, and this arena speaks {PROTOCOL}")


def placement_in(reply: Message, legal: Collection[Placement]) -> Placement:
    column, partner = _whole(reply.get("column")), reply.get("partner")
    if column is not None and partner in PARTNER_NAMES:
        placement = Placement(column - 1, PARTNER_NAMES.index(partner))
        if placement in legal:
            return placement
    raise ProgramError(
        f"played an illegal move, with {_shown(reply, 'column')} and {_shown(reply, 'partner')}"
        " (copy both from an entry of legal)"
    )


def _whole(value: object) -> int | None:
    """Some languages write every number as a float."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def _shown(reply: Message, key: str) -> str:
    return f"{key} {quoted(reply[key])}" if key in reply else f"no {key}"


def _side(side: SideView, opposite: SideView, now: int) -> Message:
    firing = opposite["firing"]
    return {
        "field": side["field"],
        "pair": side["colors"],
        "next": side["next"],
        "waiting": side["waiting"],
        "incoming": firing["exchanges"][-1]["sent"] if firing else 0,
        "incoming_ms": opposite["clock"] - now if firing else 0,
        "all_clear": side["all_clear"],
    }


def _outcome(side: SideView, placement: Placement, rules: RuleSet) -> Message:
    """With these, a first bot needs no rules of its own."""
    assert side["colors"], "a bot is asked only while its pair is in play"
    chain = resolve(place(side["field"], side["colors"], placement, rules), rules)
    return {
        **describe_placement(placement),
        "chain": len(chain.steps),
        "garbage": chain.garbage,
        "field": chain.field,
        "loses": is_lost(chain.field),
    }
