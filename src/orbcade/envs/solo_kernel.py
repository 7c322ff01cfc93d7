"""One step of many solo games: place each pair, resolve every field, and write what is seen."""

from typing import Any, NamedTuple

from orbcade.envs.solo_dealing import Balls, Streams, draw_pair, next64, shuffle_deck
from orbcade.games.chains.field import COLORS
from orbcade.games.chains.search.moves import MOVES, filled_cells, is_lost, open_moves, placed
from orbcade.games.chains.search.planes import COLUMNS, POPPED, STEPS
from orbcade.games.chains.search.points import Bonuses, resolve_for_points
from orbcade.games.chains.search.resolver import Indices, garbage_earned, resolve_rows
from orbcade.kernels.arrays import Array, int64, uint8
from orbcade.kernels.decorator import kernel
from orbcade.kernels.lanes import QUARTER, Rows, lane_at, lane_bits, load, lowest_bit, store

START, STAY = -1, -2
"""In place of an action: begin a game from its stream, or leave it as it is."""

FACTS = PAIRS_PLACED, MOVE, CHAIN, EARNED, IS_LOST = range(5)
"""The rows of `Games.facts`. A chain earns garbage, or points where the rule set scores them."""

_ALL_MOVES = (1 << MOVES) - 1
_ALL_COLUMNS = (1 << COLUMNS) - 1
_COLORS = len(COLORS)


class SoloRules(NamedTuple):
    colors: int
    pairs_shown: int
    hidden_rows: int
    opening_colors: int
    """The deck's, or 0 if each ball is drawn alone."""
    scores_points: int


class Games(NamedTuple):
    fields: Rows
    streams: Streams
    balls: Balls
    facts: Array[int64]
    """A column for each game."""
    queue: Indices
    """Scratch space for the resolver."""


class Seen(NamedTuple):
    """Ones and zeros, with a first axis for the game."""

    fields: Array[uint8]
    """By column, row and ball."""
    pairs: Array[uint8]
    """By pair, its ball and that ball's color."""
    masks: Array[uint8]
    rows: Rows
    """The fields as last shown, in bit planes."""
    moves: Array[int64]
    """The masks as last shown, in bits."""


@kernel.inline
def _color_of(games: Games, game: int, number: int) -> int:
    return int64(games.balls[game, number & (games.balls.shape[1] - 1)])


@kernel.inline
def _nearest(moves: int, action: int) -> int:
    """Of two as near, the lower."""
    for distance in range(MOVES):
        if distance <= action and moves >> (action - distance) & 1:
            return action - distance
        if moves >> (action + distance) & 1:
            return action + distance
    return action


@kernel.inline
def _start(games: Games, game: int, rules: SoloRules) -> None:
    store(games.fields, game, load(games.fields, game) & 0)
    games.facts[PAIRS_PLACED, game] = 0
    # A match's stream seeds that of its first round.
    games.streams[game], _ = next64(games.streams[game])
    if rules.opening_colors:
        shuffle_deck(games.streams[game], games.balls[game], rules.colors, rules.opening_colors)
    else:
        for pair in range(rules.pairs_shown):
            draw_pair(games.streams, games.balls, game, pair, rules.colors)


@kernel.inline
def _place(games: Games, game: int, rules: SoloRules, move: int) -> None:
    fields, pair = games.fields, games.facts[PAIRS_PLACED, game]
    pivot, partner = 1 + _color_of(games, game, 2 * pair), 1 + _color_of(games, game, 2 * pair + 1)
    row, filled = load(fields, game), filled_cells(fields, game)
    store(fields, game, placed(row, filled, move, pivot, partner, rules.hidden_rows))
    games.facts[MOVE, game], games.facts[PAIRS_PLACED, game] = move, pair + 1
    if not rules.opening_colors:
        draw_pair(games.streams, games.balls, game, pair + rules.pairs_shown, rules.colors)


@kernel.inline
def _note_chain(games: Games, game: int, rules: SoloRules) -> None:
    fields, facts = games.fields, games.facts
    if not rules.scores_points:
        facts[EARNED, game] = garbage_earned(fields, game)
    facts[CHAIN, game], facts[IS_LOST, game] = fields[game, STEPS], is_lost(fields, game)
    fields[game, STEPS] = fields[game, POPPED] = 0


@kernel.inline
def _code_at(fields: Rows, game: int, column: int, row: int) -> int:
    low, middle = fields[game, column] >> row & 1, fields[game, QUARTER + column] >> row & 1
    return low | middle << 1 | (fields[game, 2 * QUARTER + column] >> row & 1) << 2


@kernel.inline
def _write_one_hot(flags: Array[uint8], color: int) -> None:
    for each in range(_COLORS):
        flags[each] = each == color


@kernel.inline
def _show_field(fields: Rows, game: int, seen: Seen) -> None:
    """Only the cells that differ from those last shown are written. Most steps change two."""
    store(seen.rows, game, load(seen.rows, game) ^ load(fields, game))
    changed = filled_cells(seen.rows, game)
    store(seen.rows, game, load(fields, game))
    columns = lane_bits(changed) & _ALL_COLUMNS
    while columns:
        column = lowest_bit(columns)
        columns &= columns - 1
        rows = lane_at(changed, column)
        while rows:
            row = lowest_bit(rows)
            rows &= rows - 1
            code = _code_at(fields, game, column, row)
            _write_one_hot(seen.fields[game][column][row], code - 1)


@kernel.inline
def _show_pairs(games: Games, game: int, rules: SoloRules, seen: Seen) -> None:
    first = 2 * games.facts[PAIRS_PLACED, game]
    for ball in range(2 * rules.pairs_shown):
        _write_one_hot(seen.pairs[game][ball >> 1][ball & 1], _color_of(games, game, first + ball))


@kernel.inline
def _show_mask(games: Games, game: int, rules: SoloRules, seen: Seen) -> None:
    # Given two colors, it keeps the moves that only turn a pair of one color over.
    legal = open_moves(filled_cells(games.fields, game), 1, 2, rules.hidden_rows)
    # A lost game ignores its action. With no action allowed, a policy would divide by zero.
    moves = legal or _ALL_MOVES
    if moves != seen.moves[game]:
        seen.moves[game] = moves
        for move in range(MOVES):
            seen.masks[game, move] = moves >> move & 1


@kernel
def step_games(actions: Indices, game_arrays: Any, numbers: Any, rows: Any, shown: Any) -> None:
    """An action is a move, `START` or `STAY`, and is not checked. The rest are plain tuples."""
    games, rules = Games(*game_arrays), SoloRules(*numbers)
    bonuses, seen = Bonuses(*rows), Seen(*shown)
    size = len(actions)
    for game in range(size):
        if actions[game] == START:
            _start(games, game, rules)
        elif actions[game] != STAY:
            _place(games, game, rules, _nearest(seen.moves[game], actions[game]))
    if rules.scores_points:
        resolve_for_points(games.fields, size, games.queue, bonuses, games.facts[EARNED])
    else:
        resolve_rows(games.fields, size, games.queue)
    for game in range(size):
        _note_chain(games, game, rules)
        _show_field(games.fields, game, seen)
        _show_pairs(games, game, rules, seen)
        _show_mask(games, game, rules, seen)
