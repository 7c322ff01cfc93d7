"""The parts of a game that docs/library.md makes public, as JSON values."""

import hashlib
import json
from dataclasses import asdict

import orbcade

_KEYS = {
    "0.1.0": {
        "sort": "tubes moves par",
        "battle": "board hp enemy_hp moves",
        "lab": "field pairs",
        "duel": "sides",
        "sides": "field colors next waiting score",
    },
    "0.2.0": {
        "sort": "tubes capacity pour moves par stuck can_add_tube",
        "battle": "board hp max_hp moves stage enemy_hp countdown enemy",
        "enemy": "kind max_hp hit weak resists shield shifts swap_limit",
        "lab": "field pairs placed goal",
        "goal": "text",
        "duel": "wins sides",
        "sides": "field colors next waiting score best_chain all_clear clock pair firing",
        "pair": "column row turn",
        "firing": "steps garbage",
        "trainer": "",
    },
}
"""For each release, the public keys of each game's view, and of the objects in it."""
_SETTLE_KEYS = ("seat", "steps", "sent", "cancelled", "dropped")


def public_view(release, name, value):
    keys = _KEYS[release.version]
    if name not in keys or value is None:
        return value
    if isinstance(value, list):
        return [public_view(release, name, each) for each in value]
    return {key: public_view(release, key, value[key]) for key in keys[name].split()}


def describe(release, play):
    outcome = play.outcome
    return {
        "view": public_view(release, play.record.game, play.view()),
        "text": str(play),
        "outcome": outcome and {"result": outcome.result, "measures": dict(outcome.measures)},
    }


def play_through(release, game, seed, options, moves):
    """Each digest covers the whole game, of which only the end is spelled out."""
    play = orbcade.start(game, seed=seed, **options)
    replies, views = [], []
    for text, at, seat in moves:
        try:
            replies.append([event["type"] for event in play.move(text, at=at, seat=seat)])
        except orbcade.OrbcadeError as error:
            replies.append(type(error).__name__)
        views.append([public_view(release, game, play.view()), str(play)])
    recorded = [[move.at, move.seat, move.text] for move in play.record.moves]
    return {
        **describe(release, play),
        "event_types_and_errors": _digest(replies),
        "views": _digest(views),
        "recorded_moves": _digest(recorded),
    }


def members_of(result):
    """A solver's result, or one of a duel's."""
    return json.loads(json.dumps(result._asdict() if isinstance(result, tuple) else asdict(result)))


def place_through(options, moves):
    """A `Duel` with no bot in it, since bots are tuned."""
    duel, seen = orbcade.Duel(**options), []
    for move in moves:
        side, preview = duel.side(duel.turn), duel.preview(move)
        seen.append([duel.turn, duel.time_ms, duel.legal_moves(), side[:9], preview[:3]])
        settles = [event for event in duel.move(move) if event["type"] == "settle"]
        seen += [[each[key] for key in _SETTLE_KEYS] for each in settles]
    return {"side": members_of(duel.side()), "turns": _digest(seen)}


def step_through(name, options, actions):
    import gymnasium  # An extra, which the other tests do without.

    import orbcade.envs  # noqa: F401

    env = gymnasium.make(name, **options)
    observation, info = env.reset(seed=1)
    seen = [observation, info["action_mask"]]
    for action in actions:
        observation, reward, *ends, info = env.step(action)
        seen += [observation, round(float(reward), 6), *ends, info["action_mask"], info["illegal"]]
    plain = json.loads(json.dumps(seen, default=lambda array: array.tolist(), sort_keys=True))
    return {"actions": int(env.action_space.n), "steps": _digest(plain)}


def _digest(values):
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16]
