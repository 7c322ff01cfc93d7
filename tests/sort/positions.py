"""Small positions of every kind, and answers about them found by brute force."""

from hypothesis import strategies as st

from orbcade.games.sort.rules import COLORS, capacity_of, carry, is_solved, legal_steps


@st.composite
def small_positions(draw):
    """Balls dropped into any tubes with room, as in a half-played level."""
    capacity = draw(st.integers(2, 4))
    colors = draw(st.integers(1, 12 // capacity))
    tubes = [""] * (colors + draw(st.integers(0, 2)))
    for ball in draw(st.permutations(COLORS[:colors] * capacity)):
        with_room = [index for index, tube in enumerate(tubes) if len(tube) < capacity]
        tubes[draw(st.sampled_from(with_room))] += ball
    return tuple(tubes)


def distances(tubes):
    """The fewest moves to every reachable position, by breadth-first search."""
    capacity = capacity_of(tubes)
    reached = {tuple(sorted(tubes)): 0}
    queue = list(reached)
    for position in queue:
        for step in legal_steps(position, capacity):
            after = tuple(sorted(carry(position, step)))
            if after not in reached:
                reached[after] = reached[position] + 1
                queue.append(after)
    return reached


def brute_par(tubes):
    capacity = capacity_of(tubes)
    wins = [moves for position, moves in distances(tubes).items() if is_solved(position, capacity)]
    return min(wins, default=None)
