"""Export files written by hand."""

import json


def exported(record_id, game, settings, moves=(), **fields):
    """A move is its text, or a whole row."""
    rows = [[0, 0, move] if isinstance(move, str) else move for move in moves]
    record = {"format": "orbcade-record", "version": 1, "id": str(record_id), "game": game}
    record |= {"rules_version": 1, "seed": "1", "settings": settings, "moves": rows}
    unusual = {"daily": None, "counted": False, "seat": None, "options": {}}
    return {"created_at": 1, "touched_at": 1, "clock_ms": 0, **unusual, **fields, "record": record}


def export_of(*games):
    document = {"format": "orbcade-export", "version": 1, "preferences": {}, "games": games}
    return json.dumps(document, separators=(",", ":")).encode()


def climbs(count, first=0, moves="33"):
    """Games of the turn-based toy, which are won unless given other moves."""
    return [exported(number, "climb", {}, moves) for number in range(first, first + count)]
