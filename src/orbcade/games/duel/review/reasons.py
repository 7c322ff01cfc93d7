"""Why a placement was worse than another. Each reason states only what the two are seen to do."""

import re
from typing import NamedTuple

from orbcade.games.chains.field import ENTRY_COLUMN, HEIGHT, is_lost
from orbcade.games.duel.review.judging import Judgement
from orbcade.games.duel.review.view_types import ReasonKind

_HIGH_ENTRY = HEIGHT - 3

_SENTENCES: dict[ReasonKind, str] = {
    "topped_out": "Let column 3 fill to the top, with a way out still open.",
    "ignored_garbage": "Ignored the {garbage} garbage coming, with a {could}-chain ready to fire.",
    "fired_short": "Fired a {had} with a {could} in reach.",
    "fired_early": "Popped too soon, with more to gain by building on.",
    "buried_trigger": "Buried the trigger of a {could}-chain.",
    "missed_fire": "Held back a {could}-chain when it was time to fire.",
    "missed_extension": "Missed the chance to set up a {could}-chain.",
    "missed_pop": "Passed up a pop that would have made room.",
    "stacked_high": "Stacked column 3 close to the top.",
    "weak_shape": "A few pairs on, the other placement leads to better chains.",
}


class Reason(NamedTuple):
    kind: ReasonKind
    had: int = 0
    """The steps that the placement fired."""
    could: int = 0
    """The steps of the chain that it passed up."""
    garbage: int = 0

    def __str__(self) -> str:
        sentence = _SENTENCES[self.kind].format(**self._asdict())
        return re.sub(r"\ba (?=(8|11|18)\b)", "an ", sentence)


def reason_for(judgement: Judgement) -> Reason:
    """The first that holds, the gravest first."""
    moment, held, played, best, _ = judgement
    threat = moment.position.waiting + moment.position.coming
    in_reach = max(best.steps, best.held)
    is_answer = best.steps > 1 and (best.dropped < played.dropped or not played.steps)
    if threat and is_answer:
        return Reason("ignored_garbage", played.steps, best.steps, threat)
    if is_lost(played.field):
        return Reason("topped_out")
    if 0 < played.steps < in_reach:
        return Reason("fired_short", played.steps, in_reach)
    if played.steps and not best.steps:
        return Reason("fired_early", played.steps)
    if not played.steps and played.held < min(held, in_reach) and held > 1:
        return Reason("buried_trigger", could=held)
    if best.steps > 1 and not played.steps:
        return Reason("missed_fire", could=best.steps)
    if best.held > max(played.held, 1):
        return Reason("missed_extension", could=best.held)
    if best.steps and not played.steps:
        return Reason("missed_pop")
    entry, better_entry = (len(each.landed[ENTRY_COLUMN]) for each in (played, best))
    if entry >= _HIGH_ENTRY and entry > better_entry:
        return Reason("stacked_high")
    return Reason("weak_shape")
