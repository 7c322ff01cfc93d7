"""What the sites' formats share: cells left to right from the top, aligned to the bottom right."""

import string
from collections.abc import Iterator, Sequence
from itertools import takewhile

from orbcade.core.errors import NotationError, quoted
from orbcade.games.chains.field import MAX_HEIGHT, PLACEMENTS, WIDTH, Field, Pair, Placement
from orbcade.games.chains.notation import BLANK, EMPTY_FIELD, parse_field, rows_of
from orbcade.games.chains.rule_sets import TSU
from orbcade.games.lab.goals import Goal
from orbcade.games.lab.study import Study

SITE_COLORS = "OGBYP"
"""Red, which is our orange, green, blue, yellow and purple."""
BALLS = f"{BLANK}{SITE_COLORS}#"
"""A cell's number is its place here."""
LETTERS = string.digits + string.ascii_lowercase + string.ascii_uppercase

_CELL_CODES = 8


def field_of(cells: str) -> Field:
    cells = cells.lstrip(BLANK)
    height = -(-len(cells) // WIDTH)
    if height > MAX_HEIGHT:
        raise wrong_size(str(WIDTH), str(height))
    cells = cells.rjust(height * WIDTH, BLANK)
    rows = (cells[start : start + WIDTH] for start in range(0, len(cells), WIDTH))
    return parse_field("/".join(rows) or EMPTY_FIELD, TSU)


def cells_of(field: Field) -> str:
    return "".join(rows_of(field, MAX_HEIGHT)).lstrip(BLANK)


def number_of(character: str, alphabet: str) -> int:
    if character not in alphabet:
        raise NotationError(
            "link_character",
            "The link holds {character}, which is not part of its format.",
            character=quoted(character),
        )
    return alphabet.index(character)


def ball_of(number: int, character: str) -> str:
    if number >= len(BALLS):
        raise special_piece(character)
    return BALLS[number]


def read_digits(text: str) -> str:
    """One character a cell."""
    return "".join(ball_of(number_of(digit, LETTERS), digit) for digit in text)


def read_packed(text: str, alphabet: str) -> str:
    """Two cells a character: 8 x the left one + the right one."""
    return "".join(
        ball_of(number, character)
        for character in text
        for number in divmod(number_of(character, alphabet), _CELL_CODES)
    )


def write_packed(field: Field, alphabet: str) -> str:
    cells = cells_of(field)
    numbers = [0] * (len(cells) % 2) + [BALLS.index(ball) for ball in cells]
    halves = zip(numbers[::2], numbers[1::2], strict=True)
    return "".join(alphabet[_CELL_CODES * left + right] for left, right in halves)


def move_codes(text: str, alphabet: str) -> Iterator[tuple[int, int]]:
    """The two numbers of each move: its pair's, and its placement's."""
    if len(text) % 2:
        raise NotationError("link_cut", "The link is cut short: its last move is incomplete.")
    numbers = [number_of(character, alphabet) for character in text]
    return zip(numbers[::2], numbers[1::2], strict=True)


def study_of(
    field: Field, moves: Sequence[tuple[Pair, Placement | None]], goal: Goal | None = None
) -> Study:
    """The placements end at the first pair that has none."""
    placements = tuple(filter(None, takewhile(bool, (placement for _, placement in moves))))
    for number, placement in enumerate(placements, 1):
        if placement not in PLACEMENTS:
            raise NotationError(
                "link_placement",
                "Move {number} of the link puts a ball outside the field.",
                number=number,
            )
    return Study(field, tuple(pair for pair, _ in moves), placements, goal)


def special_piece(character: str) -> NotationError:
    return NotationError(
        "link_special",
        "The link holds a special piece ({character}) that Chain Duel does not have.",
        character=quoted(character),
    )


def wrong_size(width: str, height: str) -> NotationError:
    return NotationError(
        "link_size",
        "The link's field size is {width} x {height}, and Chain Duel's is 6 x 12.",
        width=width,
        height=height,
    )
