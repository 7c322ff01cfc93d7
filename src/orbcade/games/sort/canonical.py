"""A canonical form for levels, which ignores the names of colors and the order of tubes."""

from collections.abc import Sequence

from orbcade.games.sort.rules import COLORS, capacity_of, is_finished

_MOST_TRIES = 1500
"""Of a tube in an order. A symmetrical level from a file can tie in millions of orders, while a
standard one takes about a hundred tries in all."""


def canonical_form(tubes: Sequence[str]) -> str:
    """Text that is equal for two standard levels of one size exactly when they are alike.

    Colors are lettered in order of appearance, and the tubes are put in the order that spells the
    least text. Every order that ties for the least text so far is followed, within a budget.
    """
    capacity = capacity_of(tubes)
    in_play = tuple(tube for tube in tubes if tube and not is_finished(tube, capacity))
    orderings = [("", in_play)]
    spelled: list[str] = []
    tries_left = _MOST_TRIES
    for tubes_left in range(len(in_play), 0, -1):
        del orderings[max(tries_left // tubes_left, 1) :]
        tries_left -= len(orderings) * tubes_left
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
        orderings = sorted(continuations[least])
    return "/".join(spelled)
