"""Several empty tubes written in the place of one, as in a last line of `empty, empty`."""

import re
from itertools import islice
from typing import NamedTuple

from orbcade.games.sort.reading.margins import MOST_SPARES
from orbcade.games.sort.reading.slots import EMPTY_WORDS, TUBE_WORD

_WORD = f"(?:{'|'.join(EMPTY_WORDS)})s?"
_TUBE = rf"(?:{TUBE_WORD.pattern})\w{{0,3}}"
_ONE = re.compile(
    rf"(?i)[\[(\"']?(?:{_TUBE} )?{_WORD}(?: {_TUBE})?(?!\w)[])\"']?|\[ ?\]|\( ?\)|[-–—_]+"
)
_BETWEEN = re.compile(r"(?i)[\s,;|、&+]+(?:(?:and|y|и) )?")
_COUNTED = re.compile(rf"(?i)(\d) ?[x×]? {_WORD}(?: {_TUBE})?|{_WORD} ?[x×] ?(\d)")
_TUBE_PLACES = tuple(re.compile(f"[^{marks}]+") for marks in ("\n", "\n/", "\n;", "\n|"))
_MOST_PLACES = _LONGEST = 100


class Spares(NamedTuple):
    written: str
    number: int
    before: str
    after: str

    def text_with(self, tubes: int) -> str:
        """The whole text, with so many empty tubes parted as their neighbors are."""
        mark = next((m for m in (self.before[-1:], self.after[:1]) if m.strip()), "\n")
        return self.before + mark.join("-" * tubes) + self.after


def spares_in(text: str) -> Spares | None:
    """None unless there is just one such place, since several are more likely a tube each."""
    for places in _TUBE_PLACES:
        found = [
            (place, number)
            for place in islice(places.finditer(text), _MOST_PLACES)
            if len(place[0]) <= _LONGEST and 1 < (number := _empties(place[0])) <= MOST_SPARES
        ]
        if len(found) > 1:
            return None
        for place, number in found:
            return Spares(place[0].strip(), number, text[: place.start()], text[place.end() :])
    return None


def _empties(written: str) -> int:
    """How many times it says empty, if it says nothing else."""
    written = written.replace('""', "").strip(" \t,;.")
    if counted := _COUNTED.fullmatch(written):
        return int(counted[1] or counted[2])
    between = _ONE.split(written)
    is_list = not (between[0] or between[-1]) and all(map(_BETWEEN.fullmatch, between[1:-1]))
    return len(between) - 1 if is_list else 0
