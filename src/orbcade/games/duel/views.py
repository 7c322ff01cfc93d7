"""What can be seen of a match. Both seats and any spectator see the same."""

from itertools import accumulate

from orbcade.core.moves import ViewPatch
from orbcade.games.chains.notation import draw_field
from orbcade.games.chains.view_types import step_views
from orbcade.games.duel import campaign
from orbcade.games.duel.match import Match, Verdict
from orbcade.games.duel.settings import Rules
from orbcade.games.duel.side import Firing, Side, cancelled_and_sent
from orbcade.games.duel.steering import Falling
from orbcade.games.duel.view_types import DuelView, FallingView, FiringView, SideView, VerdictView

_PANEL_WIDTH = 20


def view(match: Match, _seat: int) -> DuelView:
    return {
        "round": match.round,
        "round_at": match.sides[0].round_at,
        "level": match.level,
        "lives": campaign.lives(match) if match.rules.mode.is_campaign else None,
        "wins": match.wins,
        "handicap": match.handicap,
        "verdict": _verdict_view(match.verdict) if match.verdict else None,
        "ready": match.ready,
        "sides": [_side_view(side, match.rules) for side in match.sides],
    }


def view_patch(match: Match, seat: int) -> ViewPatch:
    """An input that locks nothing only moves the pair."""
    side = match.sides[seat]
    pair = _falling_view(side.pair) if side.pair else None
    return ("sides", seat), {"clock": side.clock, "inputs": side.inputs, "pair": pair}


def draw(match: Match) -> str:
    """The fields side by side as on the page, the player's on the right."""
    panels = [_panel(side, match.rules) for side in reversed(match.sides)]
    rows = zip(*panels, strict=True)
    return "\n".join("".join(part.ljust(_PANEL_WIDTH) for part in row).rstrip() for row in rows)


def _upcoming(side: Side, rules: Rules) -> tuple[str, ...]:
    first = 1 if side.pair else 0
    return side.queue[first : first + rules.preview]


def _waiting(side: Side) -> int:
    return sum(attack.garbage for attack in side.waiting) if side.waiting else 0


def _verdict_view(verdict: Verdict) -> VerdictView:
    return {"at": verdict.at, "winner": verdict.winner, "forfeit": verdict.forfeit}


def _falling_view(pair: Falling) -> FallingView:
    return {
        "at": pair.at,
        "row_ms": pair.row_ms,
        "soft_ms": pair.soft_ms,
        "rest_left_ms": pair.rest_left_ms,
        "column": pair.column,
        "row": pair.row,
        "turn": pair.turn,
        "fallen_ms": pair.fallen_ms,
        "lifts": pair.lifts,
        "wedged": pair.wedged,
        "soft": pair.soft,
        "locked": pair.locked,
        "hidden_rows": pair.hidden_rows,
    }


def _firing_view(side: Side, firing: Firing) -> FiringView:
    chain = firing.chain
    earnings = accumulate(step.garbage for step in chain.steps)
    exchanges = (cancelled_and_sent(side, earned) for earned in earnings)
    return {
        "steps": len(chain.steps),
        "garbage": chain.garbage,
        "at": firing.at,
        "landed": firing.landed,
        "chain": step_views(chain),
        "exchanges": [{"cancelled": cancelled, "sent": sent} for cancelled, sent in exchanges],
    }


def _side_view(side: Side, rules: Rules) -> SideView:
    pair, firing = side.pair, side.firing
    return {
        "field": side.field,
        "clock": side.clock,
        "number": side.number,
        "inputs": side.inputs,
        "colors": side.queue[0] if pair else None,
        "pair": _falling_view(pair) if pair else None,
        "next": _upcoming(side, rules),
        "waiting": _waiting(side),
        "cycle": side.cycle,
        "firing": _firing_view(side, firing) if firing else None,
        "all_clear": side.has_all_clear,
        "out": side.is_out,
        "score": side.stats.score,
        "best_chain": side.stats.best_chain,
    }


def _panel(side: Side, rules: Rules) -> list[str]:
    return [
        f"pair {side.queue[0] if side.pair else '--'}, next {_upcoming(side, rules)[0]}",
        f"waiting {_waiting(side)}",
        *draw_field(side.field, rules.rule_set).splitlines(),
        f"score {side.stats.score}",
    ]
