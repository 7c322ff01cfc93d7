"""How a game reviews a record: in sections, each of which is one bounded job."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from orbcade.core.jobs import Job
from orbcade.core.moves import Move

MAX_SECTION_MOVES = 6000

State = TypeVar("State")


class Section(NamedTuple, Generic[State]):
    """A run of a record's moves, such as one round."""

    state: State
    """Before the first of them."""
    moves: tuple[Move, ...]
    seats: tuple[int, ...]
    """Whose moves to judge. None are named if no person played."""


@dataclass(frozen=True, slots=True)
class Reviewer(Generic[State]):
    """For a game whose states do not hold their own history. Others can review through `Advice`."""

    ends_section: Callable[[State, State], bool]
    """Given the state at a section's start and a later one, whether the next section starts."""
    answer: Callable[[Section[State]], Job[object]]
    """Its return annotation is the page's type for a section's review."""
    is_between_rounds: Callable[[State], bool]
    """Whether a game that is not over may be reviewed now, since that helps with no move."""


class SectionStarts(Generic[State]):
    """Follows a replay, and notes how many moves come before each section."""

    def __init__(self, reviewer: Reviewer[State], opening: State) -> None:
        self.starts = [0]
        self._reviewer = reviewer
        self._first = opening

    def follow(self, state: State, moves_made: int) -> bool:
        """Whether a section starts at this state."""
        is_full = moves_made - self.starts[-1] >= MAX_SECTION_MOVES
        if not (is_full or self._reviewer.ends_section(self._first, state)):
            return False
        self.starts.append(moves_made)
        self._first = state
        return True


def sections_of(
    reviewer: Reviewer[State],
    opening: State,
    played: Iterable[tuple[Move, State]],
    seats: tuple[int, ...],
) -> Iterator[Section[State]]:
    """From each move with the state after it."""
    starts, first = SectionStarts(reviewer, opening), opening
    moves: list[Move] = []
    for moves_made, (move, state) in enumerate(played, 1):
        moves.append(move)
        if starts.follow(state, moves_made):
            yield Section(first, tuple(moves), seats)
            first, moves = state, []
    yield Section(first, tuple(moves), seats)
