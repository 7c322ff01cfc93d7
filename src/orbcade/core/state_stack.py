"""The states that undo and redo return to, in a few bytes each.

A stack is linked and immutable, so a move shares the history before it instead of copying it. Its
top is loose states. Those further down are pickled and compressed in blocks, or a game of 200,000
moves would hold 50 MB in objects that every garbage collection has to walk.
"""

import pickle
import zlib
from collections.abc import Iterator
from itertools import islice
from typing import Any, TypeAlias

Stack: TypeAlias = "tuple[Any, Stack, int] | None"
"""A state, the stack below it, and how many states are loose from here down. If none is, the first
item is a block."""

_KEPT_LOOSE = 32


def push(stack: Stack, state: object, opening: object) -> Stack:
    """A restart is known by the identity of `opening`, which pickling must therefore keep."""
    if stack is not None and stack[2] >= 2 * _KEPT_LOOSE:
        stack = packed(stack, opening, keep=_KEPT_LOOSE)
    return state, stack, stack[2] + 1 if stack else 1


def pop(stack: Stack, opening: object) -> tuple[Any, Stack]:
    assert stack is not None
    if not stack[2]:
        states = pickle.loads(zlib.decompress(stack[0]))
        return pop(_linked([opening if each is None else each for each in states], stack[1]), None)
    return stack[0], stack[1]


def top_down(stack: Stack, opening: object, most: int) -> list[Any]:
    def states(rest: Stack) -> Iterator[Any]:
        while rest is not None:
            state, rest = pop(rest, opening)
            yield state

    return list(islice(states(stack), most))


def packed(stack: Stack, opening: object, keep: int = 0) -> Stack:
    """The same stack, with its loose states below the top `keep` in a block."""
    loose = []
    while stack is not None and stack[2]:
        state, stack, _ = stack
        loose.append(state)
    if to_pack := [None if state is opening else state for state in loose[keep:]]:
        stack = zlib.compress(pickle.dumps(to_pack), 1), stack, 0
    return _linked(loose[:keep], stack)


def _linked(top_first: list[Any], below: Stack) -> Stack:
    """`below` is empty, or has a block on top."""
    for loose, state in enumerate(reversed(top_first), 1):
        below = state, below, loose
    return below
