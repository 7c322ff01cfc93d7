"""Small positions of every kind, and answers about them found by brute force."""

from hypothesis import strategies as st

from orbcade.games.sort.rules import COLORS, capacity_of, is_solved, legal_steps, move


@st.composite
def small_positions(draw, doubled=0):
    """Balls dropped into any tubes with room, as in a half-played level. The first `doubled` colors
    fill two tubes."""
    capacity = draw(st.integers(2, 4))
    colors = draw(st.integers(1 + doubled, 12 // capacity - doubled))
    tubes = [""] * (colors + doubled + draw(st.integers(0, 2)))
    for ball in draw(st.permutations((COLORS[:colors] + COLORS[:doubled]) * capacity)):
        with_room = [index for index, tube in enumerate(tubes) if len(tube) < capacity]
        tubes[draw(st.sampled_from(with_room))] += ball
    return tuple(tubes)


def distances(tubes, pour=False):
    """The fewest moves to every reachable position, by breadth-first search."""
    capacity = capacity_of(tubes)
    reached = {tuple(sorted(tubes)): 0}
    queue = list(reached)
    for position in queue:
        for step in legal_steps(position, capacity):
            after = tuple(sorted(move(position, capacity, step, pour=pour)))
            if after not in reached:
                reached[after] = reached[position] + 1
                queue.append(after)
    return reached


def brute_par(tubes, pour=False):
    capacity = capacity_of(tubes)
    reached = distances(tubes, pour)
    wins = [moves for position, moves in reached.items() if is_solved(position, capacity)]
    return min(wins, default=None)
