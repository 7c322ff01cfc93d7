"""Last Orb after a change of rules: whoever takes the last orb now loses, and a heap may be 15."""

from dataclasses import replace

from orbcade.core.moves import Outcome
from orbcade.core.options import Choice
from tests.fourth_game import GAME as VERSION_1


def outcome(heap):
    return heap.winner and Outcome("lost" if heap.winner == "player" else "won", {})


GAME = replace(
    VERSION_1,
    package=__name__,
    manifest=replace(
        VERSION_1.manifest, rules_version=2, options=(Choice("orbs", (15, 21), default=21),)
    ),
    outcome=outcome,
    previous_rules=VERSION_1,
)
