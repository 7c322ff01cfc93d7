"""Fields, pairs and placements as text."""

import re
import unicodedata

from orbcade.core.errors import NotationError, quoted
from orbcade.core.text import tidy
from orbcade.games.chains.field import COLORS, EMPTY, GARBAGE, HEIGHT, WIDTH, Field, Pair, Placement
from orbcade.games.chains.rule_sets import STANDARD, RuleSet

BLANK = "."
EMPTY_FIELD = "-"
PARTNER_NAMES = ("up", "right", "down", "left")

KANJI = {"赤": "O", "緑": "G", "青": "B", "黄": "Y", "紫": "P"}

_RED_IS_ORANGE = str.maketrans("R", "O")


def parse_field(text: str, rules: RuleSet = STANDARD) -> Field:
    """Read rows from the top. Case and spaces are ignored, and R stands for orange."""
    rows = [row for line in re.split(r"[/\n]", _plain(text)) if (row := "".join(line.split()))]
    if rows == [EMPTY_FIELD]:
        return EMPTY
    if not rows:
        raise NotationError("field_missing", "There is no field here; the empty field is '-'.")
    for number, row in enumerate(rows, 1):
        _check_row(row, number)
    columns = tuple(_column(rows, column) for column in range(WIDTH))
    check_height(columns, rules)
    return columns


def check_height(field: Field, rules: RuleSet) -> None:
    if (tallest := max(map(len, field))) > HEIGHT + rules.hidden_rows:
        raise NotationError(
            "field_height",
            "The field is {rows} rows high; the most is {most}.",
            rows=tallest,
            most=HEIGHT + rules.hidden_rows,
        )


def format_field(field: Field) -> str:
    return "/".join(rows_of(field, max(map(len, field)))) or EMPTY_FIELD


def rows_of(field: Field, height: int) -> list[str]:
    """The lowest `height` rows, the top one first."""
    return [
        "".join(balls[row : row + 1] or BLANK for balls in field) for row in reversed(range(height))
    ]


def draw_field(field: Field, rules: RuleSet = STANDARD) -> str:
    """The whole field in a frame, for a terminal. A hidden row is above the frame."""
    rows = [" ".join(row) for row in rows_of(field, HEIGHT + rules.hidden_rows)]
    hidden = (f" {row} " for row in rows[:-HEIGHT])
    framed = (f"|{row}|" for row in rows[-HEIGHT:])
    return "\n".join([*hidden, *framed, f"+{'-' * (2 * WIDTH - 1)}+"])


def parse_pairs(text: str) -> tuple[Pair, ...]:
    """Read pairs split by commas or spaces, such as `PB,GY`."""
    pairs = tuple(re.findall(r"[^\s,;]+", _plain(text).translate(str.maketrans(KANJI))))
    for number, pair in enumerate(pairs, 1):
        if len(pair) != 2 or not set(pair) <= set(COLORS):
            raise NotationError(
                "bad_pair",
                "Pair {number} is {pair}; a pair is two of the letters P, B, G, Y and O.",
                number=number,
                pair=quoted(pair),
            )
    return pairs


def describe_placement(placement: Placement) -> dict[str, int | str]:
    """A placement as commands print it, with columns counted from 1."""
    return {"column": placement.column + 1, "partner": PARTNER_NAMES[placement.turn]}


def _plain(text: str) -> str:
    # NFKC undoes what editors do to typed text: full-width letters, and "..." made one character.
    return unicodedata.normalize("NFKC", tidy(text)).upper().translate(_RED_IS_ORANGE)


def _check_row(row: str, number: int) -> None:
    for ball in row:
        if ball not in COLORS + GARBAGE + BLANK:
            raise NotationError(
                "field_letter",
                "Row {row} from the top holds {letter}; a cell is one of P B G Y O # and '.'.",
                row=number,
                letter=quoted(ball),
            )
    if len(row) != WIDTH:
        raise NotationError(
            "field_width",
            "Row {row} from the top has {cells} cells; a row has {width}.",
            row=number,
            cells=len(row),
            width=WIDTH,
        )


def _column(rows: list[str], column: int) -> str:
    balls = "".join(row[column] for row in reversed(rows)).rstrip(BLANK)
    if BLANK in balls:
        raise NotationError(
            "field_floating",
            "The ball in column {column} of row {row} from the top floats over an empty cell.",
            column=column + 1,
            row=len(rows) - balls.rindex(BLANK) - 1,
        )
    return balls
