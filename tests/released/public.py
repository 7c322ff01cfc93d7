"""The parts of a game that docs/library.md makes public, as JSON values."""

import hashlib
import json

import orbcade

_VIEW_KEYS = {
    "sort": ("tubes", "moves", "par"),
    "battle": ("board", "hp", "enemy_hp", "moves"),
    "lab": ("field", "pairs"),
}
_SIDE_KEYS = ("field", "colors", "next", "waiting", "score")


def public_view(game, view):
    if game == "duel":
        return {"sides": [{key: side[key] for key in _SIDE_KEYS} for side in view["sides"]]}
    return {key: view[key] for key in _VIEW_KEYS[game]}


def describe(play):
    outcome = play.outcome
    return {
        "view": public_view(play.record.game, play.view()),
        "text": str(play),
        "outcome": outcome and {"result": outcome.result, "measures": dict(outcome.measures)},
    }


def play_through(game, seed, options, moves):
    """Each digest covers the whole game, of which only the end is spelled out."""
    play = orbcade.start(game, seed=seed, **options)
    replies, views = [], []
    for text, at, seat in moves:
        try:
            replies.append([event["type"] for event in play.move(text, at=at, seat=seat)])
        except orbcade.OrbcadeError as error:
            replies.append(type(error).__name__)
        views.append([public_view(game, play.view()), str(play)])
    recorded = [[move.at, move.seat, move.text] for move in play.record.moves]
    return {
        **describe(play),
        "event_types_and_errors": _digest(replies),
        "views": _digest(views),
        "recorded_moves": _digest(recorded),
    }


def _digest(values):
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16]
