"""Fields as people type them, and as other programs print them.

Records and the Lab's links hold our own notation, which `notation.parse_field` reads with no guess.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from orbcade.core.text import tidy
from orbcade.games.chains.field import GARBAGE, WIDTH, Field
from orbcade.games.chains.notation import BLANK, KANJI, parse_field
from orbcade.games.chains.rule_sets import TSU

NEXUS_DIGITS = {"0": BLANK, "1": GARBAGE, "4": "O", "5": "B", "6": "Y", "7": "G", "8": "P"}

_BLANKS = f"{BLANK}_0空"
_OTHER_GARBAGE = "@邪お"
_SYNONYMS = str.maketrans(
    dict.fromkeys(_BLANKS, BLANK) | dict.fromkeys(_OTHER_GARBAGE, GARBAGE) | KANJI
)
_STRANGER = re.compile(rf"[^PBGYOR#{_BLANKS}{_OTHER_GARBAGE}{''.join(KANJI)}\s,;/]")
_SLASH_COMMENT = re.compile(r"(?<!\S)//.*")
_OUR_ROWS = re.compile(r"[PBGYOR#.\s/]*")
_RULE_OR_FENCE = re.compile(r"\s*(?:\+?[-=]{3,}\+?|```\w*|SEP=.|[\[\]],?)\s*")
_FRAMED = re.compile(r"\s*\|(.*)\|\s*")
_QUOTED = re.compile(r"[\"'“‘]([^\"'“”‘’]*)[\"'”’]")
_AROUND_QUOTES = re.compile(r"[\s,;\[\]()]*")
_SEPARATOR = re.compile(r"[,;\t]")
_LETTERS_OF_A_WORD = 3


class Note(NamedTuple):
    """A guess or a doubt in reading a position. The page looks up `note.<code>`."""

    code: str
    sentence: str


O_IS_GARBAGE = Note("o_garbage", "O was read as garbage, as in programs that write R for red.")
O_IS_ORANGE = Note(
    "o_orange",
    "O was read as orange. Other programs mean garbage by it: for that, add --o-is-garbage.",
)
DIGITS = Note(
    "digits",
    "Digits were read as Puyo Nexus's: 4 orange, 5 blue, 6 yellow, 7 green, 8 purple, 1 garbage.",
)
SPACES = Note("spaces", "Spaces, and cells missing at the end of a row, were read as empty.")
COMMENTS = Note("comments", "Comments were skipped.")


class TypedField(NamedTuple):
    field: Field
    """It may reach into row 13."""
    notes: tuple[Note, ...]


def read_field(text: str, *, o_is_garbage: bool = False) -> TypedField:
    lines = unicodedata.normalize("NFKC", tidy(text)).upper().split("\n")
    kept = [_without_comment(line) for line in lines]
    notes = [COMMENTS] if kept != lines else []
    kept = [line for line in kept if line.strip() and not _RULE_OR_FENCE.fullmatch(line)]
    # A spreadsheet saves the unused rows below a field too.
    while len(kept) > 1 and not _SEPARATOR.sub("", kept[-1]).strip():
        kept.pop()
    parts = (part for line in kept for part in _unwrapped(line).split("/"))
    rows = [row for part in parts for row in _rows_in(part) if row.strip()]
    if len(rows) == 1 and rows[0].strip().isdecimal():
        rows = _bottom_aligned(rows[0].strip())
    if _has_spaces_for_blanks(rows, is_one_line=len(kept) == 1):
        rows = _by_position(rows)
        notes.append(SPACES)
    letters, note = _in_our_letters("/".join(rows), o_is_garbage=o_is_garbage)
    return TypedField(parse_field(letters, TSU), (*notes, note) if note else tuple(notes))


def _without_comment(line: str) -> str:
    """Slashes also join rows, so `//` begins a comment only before something that is no row."""
    if _is_hash_comment(line):
        return ""
    found = _SLASH_COMMENT.search(line)
    return line[: found.start()] if found and not _OUR_ROWS.fullmatch(found[0]) else line


def _is_hash_comment(line: str) -> bool:
    """`#` is also garbage, and a row with a mistyped cell must not pass for a comment."""
    words, strangers = line.split(), len(_STRANGER.findall(line))
    if not (words and words[0].startswith(GARBAGE) and strangers):
        return False
    _, *other_cells = _SEPARATOR.split(line)
    if len(other_cells) == WIDTH - 1 and all(len(cell.strip()) <= 1 for cell in other_cells):
        return False
    is_spaced_row = [len(word) for word in words] == [1] * WIDTH
    return strangers >= _LETTERS_OF_A_WORD or not (words[0].strip(GARBAGE) or is_spaced_row)


def _unwrapped(line: str) -> str:
    """A line without its frame, or the quotes and brackets of source code."""
    if framed := _FRAMED.fullmatch(line):
        return framed[1]
    quoted = _QUOTED.findall(line)
    if quoted and _AROUND_QUOTES.fullmatch(_QUOTED.sub("", line)):
        return ("/" if max(map(len, quoted)) > 1 else ",").join(quoted)
    if line.lstrip().startswith("["):
        return line.replace("[", "").replace("]", "")
    return line


def _rows_in(part: str) -> list[str]:
    """Commas, semicolons, tabs and spaces may each come between cells, or between rows."""
    words = part.split()
    bare = "".join(words)
    if len(bare) == WIDTH and not _SEPARATOR.search(bare):
        return [part]
    if _SEPARATOR.search(part):
        pieces = _SEPARATOR.split(part)
        if any(len(piece.strip()) > 1 for piece in pieces):
            return pieces
        while len(pieces) % WIDTH and len(pieces) > WIDTH and not pieces[-1].strip():
            pieces.pop()
        return _in_sixes("".join(piece.strip() or BLANK for piece in pieces))
    is_even = len(words) == 1 or {len(word) for word in words} in ({1}, {WIDTH})
    return _in_sixes(bare) if is_even and len(bare) % WIDTH == 0 else [part]


def _in_sixes(cells: str) -> list[str]:
    if len(cells) % WIDTH:
        return [cells]
    return [cells[start : start + WIDTH] for start in range(0, len(cells), WIDTH)]


def _bottom_aligned(code: str) -> list[str]:
    """One run of digits is a simulator's code, which leaves out its leading blanks."""
    return _in_sixes("0" * (-len(code) % WIDTH) + code)


def _has_spaces_for_blanks(rows: Sequence[str], *, is_one_line: bool) -> bool:
    """Beside dots, or alone with no space in it, a short row is a slip and is refused."""
    cells = "".join(rows)
    if set(cells) & set(_BLANKS + "-") or all(len("".join(row.split())) >= WIDTH for row in rows):
        return False
    if len(rows) == 1:
        return cells.startswith(" ") or len(cells) == WIDTH
    return " " in cells or not is_one_line


def _by_position(rows: Sequence[str]) -> list[str]:
    """Each cell is where it stands in its line, past any indent. Cells may be a space apart."""
    rows = [row.rstrip() for row in rows]
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    end = max(map(len, rows))
    stride = 1 if end - indent <= WIDTH else 2
    origin = max(end - 1 - stride * (WIDTH - 1), indent % stride)
    if origin > indent or (stride == 2 and any(row[origin + 1 :: 2].strip() for row in rows)):
        return list(rows)
    return [row[origin::stride].ljust(WIDTH).replace(" ", BLANK) for row in rows]


def _in_our_letters(cells: str, *, o_is_garbage: bool) -> tuple[str, Note | None]:
    has_other_letters = bool(set(cells) & {"R", *KANJI})
    note = None
    if "O" in cells and (o_is_garbage or has_other_letters):
        cells, note = cells.replace("O", GARBAGE), None if o_is_garbage else O_IS_GARBAGE
    elif "O" in cells and not set(cells) & set(GARBAGE + _OTHER_GARBAGE):
        note = O_IS_ORANGE
    cells = cells.translate(_SYNONYMS)
    if re.fullmatch(r"[./\s]*\d[\d./\s]*", cells):
        return cells.translate(str.maketrans(NEXUS_DIGITS)), DIGITS
    return cells, note
