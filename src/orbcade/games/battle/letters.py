"""A board's letters: ours, or those of Puzzle & Dragons ("PAD"), whose E, T and L differ."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from orbcade.core.errors import NotationError, quoted
from orbcade.games.battle.board import Board, Path
from orbcade.games.battle.constants import ALL_KINDS, ORBS
from orbcade.games.battle.score import has_damage
from orbcade.games.battle.sizes import SIZE_BY_CELLS, SIZES, Size


@dataclass(frozen=True, slots=True)
class Alphabet:
    orbs: Mapping[str, str]
    """Our orb for each letter."""
    names: Mapping[str, str]
    """Of our orbs, in the words of whoever uses these letters."""

    def spell(self, board: Board) -> str:
        return board.translate({ord(orb): letter for letter, orb in self.orbs.items()})


def _alphabet(letters: str, orbs: str, names: str) -> Alphabet:
    return Alphabet(
        dict(zip(letters, orbs, strict=True)), dict(zip(orbs, names.split(", "), strict=True))
    )


_HAZARD_NAMES = "Jammer, Poison, Mortal poison, Bomb"
_OUR_ORBS = "".join(ALL_KINDS)

OURS = _alphabet(_OUR_ORBS, _OUR_ORBS, f"Ember, Tide, Volt, Dusk, Leaf, Star, {_HAZARD_NAMES}")
PAD = _alphabet("RBLDGHJPTE", _OUR_ORBS, f"Fire, Water, Light, Dark, Wood, Heal, {_HAZARD_NAMES}")
"""Wood is our green orb and heal our pink one, so that a board looks as its player knows it."""
_PAD_FIVE = _alphabet("RBLDH", "".join(ORBS), "Fire, Water, Light, Dark, Heal")
"""A board of only these can be scored by our rules, so its heal is our Leaf."""

LETTERS = frozenset(OURS.orbs) | frozenset(PAD.orbs)
_ONLY_OURS = LETTERS - set(PAD.orbs)
_ONLY_PAD = LETTERS - set(OURS.orbs)

_SIZE_LIST = ", ".join(SIZES)
_FILLER = re.compile(r"""[\s\u200b\ufeff,;|/`"'\u2018\u2019\u201c\u201d\[\]()<>*_+-]""")


@dataclass(frozen=True, slots=True)
class Position:
    """A board as it was read from text."""

    board: Board
    alphabet: Alphabet = OURS
    path: Path | None = None
    """A link's own."""
    notes: tuple[NotationError, ...] = ()
    """Guesses and doubts. They are errors that are not raised, so that the page can word them."""

    @property
    def has_damage(self) -> bool:
        """Wood is drawn as our Leaf, but it does not heal, even on a board with no heal orb."""
        return self.alphabet is not PAD and has_damage(self.board)


def without_filler(text: str) -> str:
    return _FILLER.sub("", text)


def likeliest_alphabet(letters: str) -> Alphabet | None:
    """None if every letter is in both. A mix goes by the majority, so that the stray is blamed."""
    ours, pad = (sum(map(letters.upper().count, only)) for only in (_ONLY_OURS, _ONLY_PAD))
    if not ours and not pad:
        return None
    return PAD if pad > ours else OURS


def translated(letters: str, alphabet: Alphabet, width: int) -> Position:
    for cell, letter in enumerate(letters):
        if letter.upper() not in alphabet.orbs:
            raise NotationError(
                "battle_bad_letter",
                "Row {row}, column {column} holds {letter}, not one of the letters {known}.",
                row=cell // width + 1,
                column=cell % width + 1,
                letter=quoted(letter),
                known=", ".join(alphabet.orbs),
            )
    if alphabet is PAD and set(letters.upper()) <= set(_PAD_FIVE.orbs):
        alphabet = _PAD_FIVE
    return Position("".join(alphabet.orbs[letter] for letter in letters.upper()), alphabet)


def size_for(orbs: int) -> Size:
    if orbs not in SIZE_BY_CELLS:
        raise NotationError(
            "battle_orb_count",
            "That board has {found} orbs; the sizes {sizes} take {counts}.",
            found=orbs,
            sizes=_SIZE_LIST,
            counts=", ".join(map(str, SIZE_BY_CELLS)),
        )
    return SIZE_BY_CELLS[orbs]


def wrong_size(width: int | str, height: int | str) -> NotationError:
    return NotationError(
        "battle_board_size",
        "That board is {width} by {height}; the sizes, columns first, are {sizes}.",
        width=width,
        height=height,
        sizes=_SIZE_LIST,
    )
