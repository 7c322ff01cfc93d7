"""Codes and nicknames, as people type them."""

import secrets
import unicodedata

from orbcade.protocol.errors import RequestError

MAX_NICKNAME_LENGTH = 20

# No vowels, so a code spells no word, and nothing that is mistaken for 0 or 1.
_CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_CYRILLIC_LOOKALIKES = str.maketrans("ВСНКМРТХ", "BCHKMPTX")
# Scripts and emoji need the two joiners. Other invisible characters only hide or reorder text.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def fresh_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(length))


def clean_code(typed: str) -> str:
    """A code in any case, width or grouping."""
    upper = unicodedata.normalize("NFKC", typed).upper().translate(_CYRILLIC_LOOKALIKES)
    return "".join(filter(str.isalnum, upper))


def fresh_nickname() -> str:
    return f"Orb-{1000 + secrets.randbelow(9000)}"


def clean_nickname(typed: str) -> str:
    nickname = unicodedata.normalize("NFC", " ".join("".join(filter(_is_kept, typed)).split()))
    visible = any(unicodedata.category(character)[0] in "LNPS" for character in nickname)
    if not visible or len(nickname) > MAX_NICKNAME_LENGTH:
        raise RequestError(
            "bad_nickname", "A nickname has 1 to {most} characters.", most=MAX_NICKNAME_LENGTH
        )
    return nickname


def _is_kept(character: str) -> bool:
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in _BLANK_LETTERS
    return not hidden or character.isspace() or character in _JOINERS
