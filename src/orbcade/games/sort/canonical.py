"""A canonical form for levels, which ignores the names of colors and the order of tubes."""

from collections.abc import Sequence

from orbcade.games.sort.rules import COLORS, capacity_of, is_finished

_MOST_TIES = 256
"""A symmetrical level from a file can tie in millions of orders; a standard one, in a few."""


def canonical_form(tubes: Sequence[str]) -> str:
    """Text that is equal for two standard levels of one size exactly when they are alike.

    Colors are lettered in order of appearance, and the tubes are put in the order that spells the
    least text. Every order that ties for the least text so far is followed.
    """
    capacity = capacity_of(tubes)
    in_play = tuple(tube for tube in tubes if tube and not is_finished(tube, capacity))
    orderings = [("", in_play)]
    spelled: list[str] = []
    for _ in in_play:
        continuations: dict[str, set[tuple[str, tuple[str, ...]]]] = {}
        for seen, left in orderings:
            for index, tube in enumerate(left):
                order = "".join(dict.fromkeys(seen + tube))
                text = "".join([COLORS[order.index(ball)] for ball in tube])
                rest = left[:index] + left[index + 1 :]
                continuations.setdefault(text, set()).add((order, rest))
        # Full tubes go first: they letter more colors, which leaves fewer ties to follow.
        least = min(continuations, key=lambda text: (-len(text), text))
        spelled.append(least)
        orderings = sorted(continuations[least])[:_MOST_TIES]
    return "/".join(spelled)
