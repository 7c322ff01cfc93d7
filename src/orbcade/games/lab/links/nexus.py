"""puyonexus.com/chainsim/?chain=CODE, or ??CODE, or ??(w,h)CODE: a field, one character a cell."""

import re
from collections.abc import Mapping

from orbcade.core.errors import NotationError, quoted
from orbcade.games.chains.field import HEIGHT, WIDTH
from orbcade.games.chains.typed_fields import NEXUS_DIGITS, Note
from orbcade.games.lab.links.cells import cells_of, field_of, special_piece, wrong_size
from orbcade.games.lab.study import Study

_DIGIT_OF = {ball: digit for digit, ball in NEXUS_DIGITS.items()}
_SHORT_FORM = re.compile(r"\?(?:\((?P<w>[^,)]*),(?P<h>[^,)]*)(?:,[^,)]*)?\))?(?P<chain>.*)")
_PICTURE = re.compile(r"chainimage\.php|/image/")
_FROM_A_PICTURE = Note("picture", "The link is to a picture; its field was read from its address.")


def read(path: str, query: Mapping[str, str]) -> Study:
    query = _with_short_form(query)
    is_picture = bool(_PICTURE.search(path))
    if is_picture and "chain" not in query:
        raise NotationError(
            "link_picture", "This link is to a picture of a chain; use its ?chain= link instead."
        )
    if "/chain/" in path or "id" in query:
        raise NotationError(
            "link_stored",
            "This link is only a key to that site's database; use its ?chain= link instead.",
        )
    if "chain" not in query:
        raise NotationError("link_empty", "The link holds no field.")
    size = query.get("w", str(WIDTH)), query.get("h", str(HEIGHT))
    if size != (str(WIDTH), str(HEIGHT)):
        raise wrong_size(*(side[:4] if side.isdecimal() else quoted(side, 8) for side in size))
    for character in query["chain"]:
        if character not in NEXUS_DIGITS:
            raise special_piece(character)
    # Hidden rows (`hr`) need no check: a ball in row 14 is refused, and empty ones change nothing.
    field = field_of("".join(NEXUS_DIGITS[digit] for digit in query["chain"]))
    return Study(field, notes=(_FROM_A_PICTURE,) if is_picture else ())


def _with_short_form(query: Mapping[str, str]) -> Mapping[str, str]:
    """As a query, `??(6,12)CODE` is one key with no value."""
    found = _SHORT_FORM.fullmatch(next(iter(query), ""))
    parts = found.groupdict() if found else {}
    return {**{name: text.strip() for name, text in parts.items() if text}, **query}


def write(study: Study) -> str:
    code = "".join(_DIGIT_OF[ball] for ball in cells_of(study.fields()[study.at])) or "0"
    return f"https://puyonexus.com/chainsim/?w={WIDTH}&h={HEIGHT}&chain={code}"
