"""Nicknames: as people type them, and as others see them."""

import secrets
import unicodedata
from collections.abc import Iterable

from orbcade.protocol.errors import RequestError

MAX_NICKNAME_LENGTH = 20
"""In characters as a reader counts them, so a family emoji is one."""

_MAX_CODE_POINTS_A_CHARACTER = 11
_ZERO_WIDTH_JOINER = "\u200d"
# Scripts and emoji need the two joiners. Other invisible characters only hide or reorder text.
_JOINERS = "\u200c" + _ZERO_WIDTH_JOINER
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def fresh_nickname() -> str:
    return f"Orb-{1000 + secrets.randbelow(9000)}"


def clean_nickname(typed: str) -> str:
    nickname = unicodedata.normalize("NFC", " ".join("".join(filter(_is_kept, typed)).split()))
    is_visible = any(unicodedata.category(character)[0] in "LNPS" for character in nickname)
    characters = _graphemes(nickname)
    if (
        not is_visible
        or len(characters) > MAX_NICKNAME_LENGTH
        or max(map(len, characters)) > _MAX_CODE_POINTS_A_CHARACTER
    ):
        raise RequestError(
            "bad_nickname", "A nickname has 1 to {most} characters.", most=MAX_NICKNAME_LENGTH
        )
    return nickname


def distinct(nicknames: Iterable[str]) -> list[str]:
    """The first to have a nickname keeps it, and each later one is numbered: Bob, Bob (2)."""
    shown: dict[str, str] = {}
    for nickname in nicknames:
        candidate, number = nickname, 1
        while _folded(candidate) in shown:
            number += 1
            candidate = f"{nickname} ({number})"
        shown[_folded(candidate)] = candidate
    return list(shown.values())


def _folded(nickname: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFKC", nickname).casefold() if c not in _JOINERS
    )


def _is_kept(character: str) -> bool:
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in _BLANK_LETTERS
    return not hidden or character.isspace() or character in _JOINERS


def _graphemes(text: str) -> list[str]:
    """Unicode's grapheme clusters, as far as marks, joined emoji, skin tones and flags go."""
    clusters: list[str] = []
    for character in text:
        if clusters and _extends(clusters[-1], character):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


def _extends(cluster: str, character: str) -> bool:
    category = unicodedata.category(character)
    return (
        category[0] == "M"
        or character in _JOINERS
        or "\U0001f3fb" <= character <= "\U0001f3ff"
        or (cluster[-1] == _ZERO_WIDTH_JOINER and category == "So")
        or (len(cluster) == 1 and _is_flag_letter(cluster) and _is_flag_letter(character))
    )


def _is_flag_letter(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"
