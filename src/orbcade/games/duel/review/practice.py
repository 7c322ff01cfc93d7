"""A mistake, as a practice game from that moment and as a puzzle for the Lab."""

from collections.abc import Iterator
from urllib.parse import urlencode

from orbcade.core.options import Settings
from orbcade.games.chains.bot_config import Position
from orbcade.games.chains.field import Pair, is_lost
from orbcade.games.chains.notation import format_field
from orbcade.games.chains.search.reach import MOST_PAIRS, longest_chains
from orbcade.games.duel.review.judging import Judgement
from orbcade.games.duel.review.moments import History, waiting_at
from orbcade.games.duel.review.view_types import PuzzleView
from orbcade.games.duel.settings import AUTO, DIFFICULTIES, MOST_ELAPSED_MS, MOST_WAITING, Rules
from orbcade.games.duel.side import Side, pairs_to_come

REAL_PAIRS = 60


def retry_options(history: History, side: Side, position: Position) -> Settings:
    rules, waiting = history.rules, position.waiting
    rival = history.rival_at(side.seat, side.appeared_at)
    rival_field = rival.field if rival and not is_lost(rival.field) else None
    rival_waiting = waiting_at(rival, side.appeared_at) if rival else 0
    if rival and rival.firing and not is_lost(rival.firing.landed):
        # It fires anew, which leaves the player time to answer.
        rival_field = rival.firing.landed
    elif rival and rival.firing:
        waiting += position.coming
        rival_waiting = max(rival_waiting - rival.firing.chain.garbage, 0)
    return {
        "mode": "practice",
        "rules": rules.rule_set.name,
        "difficulty": rules.difficulty,
        "speed": _speed_of(rules),
        "opponent": history.end.level,
        "colors": len(rules.palette),
        "preview": rules.preview,
        "hard_drop": rules.hard_drop,
        "field": format_field(side.field),
        "rival_field": format_field(rival_field) if rival_field else "",
        "queue": ",".join(pairs_to_come(side, rules, REAL_PAIRS)),
        "waiting": min(waiting, MOST_WAITING),
        "rival_waiting": min(rival_waiting, MOST_WAITING),
        "elapsed_ms": min(position.round_ms, MOST_ELAPSED_MS),
        "all_clear": side.has_all_clear,
        "rival_all_clear": bool(rival and rival.has_all_clear),
    }


def _speed_of(rules: Rules) -> str:
    """The difficulty at whose speed the pairs fell, if it was not the rule set's own."""
    names = {speed.first_row_ms: name for name, speed in DIFFICULTIES.items()}
    return names.get(rules.first_row_ms, AUTO)


def puzzle_of(judgement: Judgement) -> PuzzleView | None:
    """The longest chain that the better placement leads to, and the played one does not."""
    position, played, best = judgement.moment.position, judgement.played, judgement.best
    chain, pairs = 1, None
    for queue in _queues(position):
        steps = longest_chains(position.field, queue, position.rules)
        if steps.get(best.placement, 0) > max(steps.get(played.placement, 0), chain):
            chain, pairs = steps[best.placement], queue
    if pairs is None:
        return None
    query = {
        "v": 1,
        "rules": position.rules.name,
        "field": format_field(position.field),
        "pairs": ",".join(pairs),
        "goal": f"chain:{chain}",
        "from": "review",
    }
    return {"pairs": pairs, "chain": chain, "link": f"/lab/sim?{urlencode(query)}"}


def _queues(position: Position) -> Iterator[tuple[Pair, ...]]:
    """The pairs that were shown, and else the pair in hand with what would fire its chain."""
    pairs = position.pairs[:MOST_PAIRS]
    yield from (pairs[:count] for count in range(1, len(pairs) + 1))
    for doubles in range(1, MOST_PAIRS):
        yield from ((pairs[0], *[color * 2] * doubles) for color in position.palette)
