"""puyop.com/s/FIELD_MOVES: a field, pairs and placements."""

from itertools import zip_longest

from orbcade.core.errors import NotationError
from orbcade.games.chains.field import Pair, Placement
from orbcade.games.lab.links import cells
from orbcade.games.lab.links.cells import SITE_COLORS
from orbcade.games.lab.study import Study

_ALPHABET = cells.LETTERS + "[]"
_TURNS = 4


def read(path: str) -> Study:
    if not path.startswith("/s/"):
        raise NotationError("link_empty", "The link holds no field.")
    field, _, rest = path.removeprefix("/s/").rstrip("/").partition("_")
    moves = rest.partition("_")[0]
    is_plain = field.startswith("=")
    balls = cells.read_digits(field[1:]) if is_plain else cells.read_packed(field, _ALPHABET)
    steps = [_move(*codes) for codes in cells.move_codes(moves, _ALPHABET)]
    return cells.study_of(cells.field_of(balls), steps)


def write(study: Study) -> str:
    moves = "".join(
        _ALPHABET[len(SITE_COLORS) * SITE_COLORS.index(pair[0]) + SITE_COLORS.index(pair[1])]
        + _ALPHABET[2 * (_TURNS * (placement.column + 1) + placement.turn) if placement else 0]
        for pair, placement in zip_longest(study.pairs, study.placements)
    )
    field = cells.write_packed(study.field, _ALPHABET)
    return f"https://www.puyop.com/s/{field}{'_' * bool(moves)}{moves}"


def _move(colors: int, where: int) -> tuple[Pair, Placement | None]:
    pivot, partner = divmod(colors, len(SITE_COLORS))
    if pivot >= len(SITE_COLORS) or where % 2:
        raise cells.special_piece(_ALPHABET[colors] + _ALPHABET[where])
    column, turn = divmod(where // 2, _TURNS)
    pair = SITE_COLORS[pivot] + SITE_COLORS[partner]
    return pair, Placement(column - 1, turn) if column else None
