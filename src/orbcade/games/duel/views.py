"""What can be seen of a match. Both seats and any spectator see the same."""

from orbcade.core.moves import View
from orbcade.games.chains.notation import draw_field
from orbcade.games.duel.match import Match
from orbcade.games.duel.settings import Rules
from orbcade.games.duel.side import Side

_PANEL_WIDTH = 20


def view(match: Match, _seat: int) -> View:
    return {
        "round": match.round,
        "round_at": match.sides[0].round_at,
        "level": match.level,
        "lives": match.lives if match.rules.mode == "campaign" else None,
        "wins": match.wins,
        "handicap": match.handicap,
        "verdict": match.verdict._asdict() if match.verdict else None,
        "ready": match.ready,
        "sides": [_side_view(side, match.rules) for side in match.sides],
    }


def draw(match: Match) -> str:
    """The fields side by side as on the page, the player's on the right."""
    panels = [_panel(side, match.rules) for side in reversed(match.sides)]
    rows = zip(*panels, strict=True)
    return "\n".join("".join(part.ljust(_PANEL_WIDTH) for part in row).rstrip() for row in rows)


def _upcoming(side: Side, rules: Rules) -> tuple[str, ...]:
    first = 1 if side.pair else 0
    return side.queue[first : first + rules.preview]


def _side_view(side: Side, rules: Rules) -> View:
    return {
        "field": side.field,
        "clock": side.clock,
        "number": side.number,
        "inputs": side.inputs,
        "colors": side.queue[0] if side.pair else None,
        "pair": side.pair._asdict() if side.pair else None,
        "next": _upcoming(side, rules),
        "waiting": sum(attack.garbage for attack in side.waiting),
        "cycle": side.cycle,
        "firing": side.firing._asdict() if side.firing else None,
        "out": side.is_out,
        "score": side.stats.score,
        "best_chain": side.stats.best_chain,
    }


def _panel(side: Side, rules: Rules) -> list[str]:
    return [
        f"pair {side.queue[0] if side.pair else '--'}, next {_upcoming(side, rules)[0]}",
        f"waiting {sum(attack.garbage for attack in side.waiting)}",
        *draw_field(side.field).splitlines(),
        f"score {side.stats.score}",
    ]
