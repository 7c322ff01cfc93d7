"""The events of a drag, with every figure that the page needs to show how damage adds up."""

from collections.abc import Iterator, Sequence

from orbcade.games.battle.board import Board, Wave, cascade, combos_of, dragged
from orbcade.games.battle.constants import Defense
from orbcade.games.battle.notation import Drag
from orbcade.games.battle.score import (
    base_damage,
    has_damage,
    healing,
    multiplier_percent,
    orb_percent,
    score,
)
from orbcade.games.battle.view_types import CascadeEvent, CountedEvent, DragEvent, ResolvedDrag


def drag_event(drag: Drag, board: Board) -> DragEvent:
    return {"type": "drag", "path": list(drag.path), "times": list(drag.times), "board": board}


def resolved(board: Board, drag: Drag, defense: Defense) -> ResolvedDrag:
    """A drag with no refills."""
    if not has_damage(board):
        return {"events": counted_events(board, drag)}
    after = dragged(board, drag.path)
    return {"events": [drag_event(drag, after), *cascade_events(cascade(after), defense)]}


def counted_events(board: Board, drag: Drag) -> list[CountedEvent]:
    """A drag with no refills and no damage."""
    after, count = dragged(board, drag.path), 0
    events: list[CountedEvent] = [drag_event(drag, after)]
    for wave in cascade(after):
        for combo in wave.combos:
            count += 1
            events.append({"type": "pop", "count": count, "orb": combo.orb, "cells": combo.cells})
        events.append({"type": "fall", "falls": wave.falls, "board": wave.board})
    return events


def cascade_events(waves: Sequence[Wave], defense: Defense) -> Iterator[CascadeEvent]:
    """Each combo in order, each wave's fall, and last their total."""
    count = 0
    for wave in waves:
        for combo in wave.combos:
            count += 1
            base, percent = base_damage(combo), orb_percent(combo.orb, defense)
            yield {
                "type": "combo",
                "count": count,
                "orb": combo.orb,
                "cells": list(combo.cells),
                "base": base,
                "percent": percent,
                "damage": base * percent // 100,
                "heal": healing(combo),
                "multiplier": multiplier_percent(count),
            }
        yield {"type": "fall", "falls": wave.falls, "board": wave.board}
    total = score(combos_of(waves), defense)
    yield {
        "type": "total",
        "combos": total.combos,
        "damage": total.damage,
        "heal": total.heal,
        "blocked": 0 < total.combos < defense.shield,
    }
