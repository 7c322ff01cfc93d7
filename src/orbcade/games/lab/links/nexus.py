"""puyonexus.com/chainsim/?chain=CODE: a field, one character a cell."""

from collections.abc import Mapping

from orbcade.core.errors import NotationError, quoted
from orbcade.games.chains.field import HEIGHT, WIDTH
from orbcade.games.lab.links.cells import cells_of, field_of, special_piece, wrong_size
from orbcade.games.lab.study import Study

_BALL_OF = {"0": ".", "1": "#", "4": "O", "5": "B", "6": "Y", "7": "G", "8": "P"}
_DIGIT_OF = {ball: digit for digit, ball in _BALL_OF.items()}


def read(path: str, query: Mapping[str, str]) -> Study:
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
        if character not in _BALL_OF:
            raise special_piece(character)
    # Hidden rows (`hr`) need no check: a ball in one is refused, and empty ones change nothing.
    return Study(field_of("".join(_BALL_OF[digit] for digit in query["chain"])))


def write(study: Study) -> str:
    code = "".join(_DIGIT_OF[ball] for ball in cells_of(study.fields()[study.at])) or "0"
    return f"https://puyonexus.com/chainsim/?w={WIDTH}&h={HEIGHT}&chain={code}"
