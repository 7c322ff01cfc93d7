"""Room and transfer codes, as people type them."""

import secrets
import unicodedata

# No vowels, so a code spells no word, and nothing that is mistaken for 0 or 1.
_CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_CYRILLIC_LOOKALIKES = str.maketrans("ВСНКМРТХ", "BCHKMPTX")


def fresh_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(length))


def clean_code(typed: str) -> str:
    """A code in any case, width or grouping."""
    upper = unicodedata.normalize("NFKC", typed).upper().translate(_CYRILLIC_LOOKALIKES)
    return "".join(filter(str.isalnum, upper))
