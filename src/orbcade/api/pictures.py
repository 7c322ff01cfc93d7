"""Boards as lists of shapes, which `svg.py` draws for a notebook and `envs/rgb.py` as pixels.

Lengths are pixels, from the top left. Each ball carries its letter, so none depends on color alone.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from orbcade.games.battle import state as battle
from orbcade.games.battle.constants import PLAYER_HP
from orbcade.games.battle.sizes import size_of
from orbcade.games.chains.field import GARBAGE, HEIGHT, WIDTH, Field, Pair
from orbcade.games.chains.rule_sets import RuleSet
from orbcade.games.duel.match import Match
from orbcade.games.lab.play import Attempt
from orbcade.games.sort import play as sort
from orbcade.games.sort.reading.names import ORB_COLORS, Rgb
from orbcade.games.sort.rules import HIDDEN

CELL = 32
"""Every picture is a whole number of half cells wide and high, as video encoders like it."""
GROUND: Rgb = (20, 18, 48)
INK: Rgb = (240, 243, 255)
TEXT_SIZE = 14

_MARGIN = CELL // 2
_WELL: Rgb = (42, 44, 92)
_HIDDEN_ROW: Rgb = (30, 30, 68)
_STONE: Rgb = (139, 147, 179)
_LIGHT_ABOVE = 170
_SIDE_WIDTH = (WIDTH + 2) * CELL


def _colors(letters: str, sort_letters: str) -> dict[str, Rgb]:
    """All games draw from Ball Sort's sixteen orbs."""
    return {own: ORB_COLORS[orb] for own, orb in zip(letters, sort_letters, strict=True)}


_SORT_COLORS = {**ORB_COLORS, HIDDEN: _STONE}
_CHAIN_COLORS = {**_colors("PBGYO", "EBCDA"), GARBAGE: _STONE}
_BATTLE_COLORS = _colors("ETVDLS", "ABDECH")


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int
    color: Rgb


class Ball(NamedTuple):
    """It fills the cell with this corner."""

    left: int
    top: int
    letter: str
    color: Rgb

    @property
    def ink(self) -> Rgb:
        red, green, blue = self.color
        return GROUND if (3 * red + 6 * green + blue) // 10 > _LIGHT_ABOVE else INK


class Label(NamedTuple):
    x: int
    y: int
    """With `x`, its center."""
    text: str


Shape: TypeAlias = Box | Ball | Label


class Picture(NamedTuple):
    width: int
    height: int
    shapes: Sequence[Shape]


def picture_of(state: object) -> Picture | None:
    """None for a game that is drawn only as text."""
    match state:
        case sort.State():
            return sort_picture(state)
        case battle.State():
            return battle_picture(state)
        case Match():
            return duel_picture(state)
        case Attempt():
            pairs = state.pairs[state.placed :]
            return field_picture(state.fields[-1], pairs, state.rules, f"Goal: {state.goal}")
    return None


def sort_picture(state: sort.State) -> Picture:
    pitch, height = CELL + _MARGIN, state.capacity * CELL
    shapes: list[Shape] = []
    for index, tube in enumerate(state.seen):
        left, floor = _MARGIN + index * pitch, _MARGIN + height
        shapes.append(Box(left - 3, _MARGIN - 3, CELL + 6, height + 6, _WELL))
        shapes += _stack(left, floor, tube, _SORT_COLORS)
        shapes.append(Label(left + CELL // 2, floor + _MARGIN, str(index + 1)))
    width = _MARGIN + len(state.tubes) * pitch
    par = "" if state.shown_par is None else f", par {state.par}"
    shapes.append(Label(width // 2, height + 2 * CELL - 4, f"Moves {state.moves}{par}"))
    return Picture(width, height + 2 * CELL + _MARGIN, shapes)


def battle_picture(state: battle.State, held: int | None = None) -> Picture:
    size, enemy = size_of(state.board), state.enemy
    width, top = (size.width + 2) * CELL, 2 * CELL + _MARGIN
    bottom, defense = top + size.height * CELL, enemy.defense
    twists = [
        f"Shielded below {defense.shield} combos" if defense.shield else "",
        "Shifting" if enemy.shifts else "",
        f"At most {enemy.swap_limit} swaps" if enemy.limits_swaps else "",
    ]
    lines = {
        _MARGIN: f"{enemy.kind.title()} {state.enemy_hp}/{enemy.hp} HP, hits in {state.countdown}",
        _MARGIN + 22: f"Weak to {defense.weak}, resists {defense.resists}",
        _MARGIN + 44: ", ".join(filter(None, twists)),
        bottom + 24: f"You {state.hp}/{PLAYER_HP} HP, moves {len(state.turns)}",
    }
    shapes: list[Shape] = [Box(CELL, top, size.width * CELL, size.height * CELL, _WELL)]
    for cell, orb in enumerate(state.board):
        row, column = divmod(cell, size.width)
        corner = (column + 1) * CELL, top + row * CELL
        if cell == held:
            shapes.append(Box(*corner, CELL, CELL, INK))
        shapes.append(Ball(*corner, orb, _BATTLE_COLORS[orb]))
    shapes += [Label(width // 2, y, text) for y, text in lines.items() if text]
    return Picture(width, bottom + CELL + _MARGIN, shapes)


def field_picture(field: Field, pairs: Sequence[Pair], rules: RuleSet, caption: str) -> Picture:
    """A field, and beside it as many of the pairs as fit, each with its pivot below."""
    return _fields_picture([(field, pairs, caption)], rules)


def duel_picture(match: Match) -> Picture:
    """The player's field is on the right, as on the page."""
    sides = []
    for side in reversed(match.sides):
        waiting = sum(attack.garbage for attack in side.waiting)
        shown = side.queue[: match.rules.preview + (side.pair is not None)]
        score = f"score {side.stats.score:,}"
        news = f"firing for {side.firing.chain.garbage}" if side.firing else score
        sides.append((side.field, shown, f"Waiting {waiting}, {news}"))
    return _fields_picture(sides, match.rules.rule_set)


def _fields_picture(sides: Sequence[tuple[Field, Sequence[Pair], str]], rules: RuleSet) -> Picture:
    top = _MARGIN + rules.hidden_rows * CELL
    floor = top + HEIGHT * CELL
    shapes: list[Shape] = []
    for index, (field, pairs, caption) in enumerate(sides):
        left = _MARGIN + index * _SIDE_WIDTH
        if rules.hidden_rows:
            shapes.append(Box(left, _MARGIN, WIDTH * CELL, CELL - 2, _HIDDEN_ROW))
        shapes.append(Box(left, top, WIDTH * CELL, HEIGHT * CELL, _WELL))
        for column, balls in enumerate(field):
            shapes += _stack(left + column * CELL, floor, balls, _CHAIN_COLORS)
        floors = range(top + 2 * CELL, floor + 1, 2 * CELL + _MARGIN)
        for pair, pair_floor in zip(pairs, floors, strict=False):
            shapes += _stack(left + WIDTH * CELL + CELL // 4, pair_floor, pair, _CHAIN_COLORS)
        shapes.append(Label(left + WIDTH * CELL // 2, floor + _MARGIN, caption))
    return Picture(len(sides) * _SIDE_WIDTH + _MARGIN, floor + CELL, shapes)


def _stack(left: int, floor: int, letters: str, colors: Mapping[str, Rgb]) -> Iterator[Ball]:
    for height, letter in enumerate(letters, 1):
        yield Ball(left, floor - height * CELL, letter, colors[letter])
