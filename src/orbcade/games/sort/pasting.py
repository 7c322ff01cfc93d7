"""What the solver makes of anything that it is given: text, a link or a picture."""

from collections.abc import Callable

from orbcade.games.sort.links import level_in_link
from orbcade.games.sort.notation import format_level
from orbcade.games.sort.notes import note
from orbcade.games.sort.reading import Hints, Reading, read_draft
from orbcade.games.sort.reading.names import hex_of, nearest_letters, tints_of
from orbcade.games.sort.screenshot.picture import unpack
from orbcade.games.sort.screenshot.reader import read_screenshot
from orbcade.games.sort.view_types import PastedLevel, PicturedLevel


def read_text_or_link(text: str, hints: Hints, read: Callable[[str, Hints], Reading]) -> Reading:
    if linked := level_in_link(text):
        hints = Hints(capacity=hints.capacity or linked.capacity, spare=hints.spare)
        return read(linked.text, hints)._replace(pour=linked.pour)
    return read(text, hints)


def read_pasted(text: str, *, top_first: bool = False, columns: bool = False) -> PastedLevel:
    reading = read_text_or_link(text, Hints(top_first, columns), read_draft)
    return {
        "level": format_level(reading.tubes),
        "capacity": reading.capacity,
        "names": reading.names,
        "tints": tints_of(reading.names),
        "pour": reading.pour,
        "notes": reading.notes,
    }


def read_pictured(width: int, height: int, pixels: str) -> PicturedLevel:
    shot = read_screenshot(unpack(width, height, pixels))
    # The page calls a ball by its orb's name, so each color takes the orb that is nearest.
    letters = nearest_letters(shot.colors)
    return {
        "level": format_level(shot.tubes).translate(str.maketrans(letters)),
        "capacity": shot.capacity,
        "names": {},
        "tints": {letters[letter]: hex_of(color) for letter, color in shot.colors.items()},
        "pour": shot.is_water,
        "notes": [note(code) for code in shot.doubts],
        "sure": not shot.doubts,
        "boxes": [(box.left, box.top, box.right, box.bottom) for box in shot.boxes],
    }
