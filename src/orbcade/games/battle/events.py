"""The events of a drag, with every figure that the page needs to show how damage adds up."""

from collections.abc import Iterator, Sequence

from orbcade.games.battle.board import Board, Wave, combos_of
from orbcade.games.battle.constants import Defense
from orbcade.games.battle.notation import Drag
from orbcade.games.battle.score import base_damage, healing, multiplier_percent, orb_percent, score
from orbcade.games.battle.view_types import CascadeEvent, DragEvent


def drag_event(drag: Drag, board: Board) -> DragEvent:
    return {"type": "drag", "path": list(drag.path), "times": list(drag.times), "board": board}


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
