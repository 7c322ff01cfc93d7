"""What color a name means, and which of our orbs comes nearest to it."""

import re
from collections.abc import Iterable, Mapping
from colorsys import rgb_to_hsv
from math import cos, dist, sin, tau
from typing import TypeAlias

from orbcade.games.sort.rules import COLORS

Rgb: TypeAlias = tuple[int, ...]

_ORBS = {
    "A": "f5680f o orange naranja оранжевый 주황 주황색 🟠 🟧",
    "B": "2478f5 b blue azul синий 파랑 파란색 🔵 🟦",
    "C": "14a84f g green verde зеленый 초록 초록색 🟢 🟩",
    "D": "ffd52b y yellow amarillo желтый 노랑 노란색 🟡 🟨",
    "E": "8d42ec v purple violet morado violeta фиолетовый 보라 보라색 🟣 🟪",
    "F": "dd1638 r red rojo roja красный 빨강 빨간색 🔴 🟥",
    "G": "45dfee c cyan sky lightblue skyblue cian celeste голубой 하늘 하늘색",
    "H": "ff94cb p pink rosa розовый 분홍 분홍색",
    "I": "e9edf8 w white blanco белый 하양 흰색 ⚪ ⬜",
    "J": "86532d brown marrón marron café коричневый 갈색 🟤 🟫",
    "K": "b0ec35 l lime lightgreen lima verdeclaro салатовый 연두 연두색",
    "L": "0a837f t teal turquoise mint turquesa бирюзовый 청록 청록색",
    "M": "303a9e n navy darkblue indigo azuloscuro marino темносиний 남색",
    "N": "cf22ba m magenta fuchsia fucsia пурпурный 자홍 자홍색",
    "O": "676d80 k gray grey black gris negro серый черный 회색 검정 ⚫ ⬛",
    "P": "7d7818 olive darkgreen oliva verdeoscuro оливковый 올리브",
}
"""The color that the page draws for each letter, and what people call it."""
_OTHER_SHADES = (
    "1c1c22 black negro negra черный 검정 검은색 검정색 ⚫ ⬛",
    "0b6130 darkgreen verdeoscuro forest",
    "7fe896 lightgreen verdeclaro",
    "8ff0c4 mint menta мятный 민트",
    "35d6c8 turquoise turquesa aqua бирюзовый",
    "7d1228 maroon burgundy wine granate бордовый 자주 자주색",
    "c4a3f2 lavender lilac lila lavanda сиреневый 라벤더",
    "e6d0a8 beige tan cream crema бежевый 베이지",
    "ffab8a peach salmon coral durazno salmón персиковый 살구색",
    "d9a514 gold mustard dorado золотой 금색",
    "b9bec9 silver plata серебряный 은색",
    "14a84f 녹색",
    "8d42ec púrpura purpura",
    "ff94cb rosado 핑크",
)
_DARK = re.compile("^(dark|deep|темно|진한|짙은|어두운|진)|(oscur[oa]|dark)$")
_LIGHT = re.compile("^(light|pale|светло|бледно|연한|밝은|연)|(clar[oa]|light)$")
_HEX = re.compile("(?:#|0x)([0-9a-f]{6}|[0-9a-f]{3})")


def _rgb(digits: str) -> Rgb:
    return tuple(bytes.fromhex(digits if len(digits) == 6 else "".join(d * 2 for d in digits)))


_LETTER_OF = {name: letter for letter, entry in _ORBS.items() for name in entry.split()[1:]}
ORB_COLORS = {letter: _rgb(entry[:6]) for letter, entry in _ORBS.items()}
_COLOR_OF = {
    name: _rgb(entry[:6])
    for entry in (*_ORBS.values(), *_OTHER_SHADES)
    for name in entry.split()[1:]
}


def _key(name: str) -> str:
    """Without case, spacing, or a prefix from code such as `Color.`."""
    return re.sub(r"^\w+(\.|::)|[ _-]", "", name.casefold().replace("ё", "е"))


def color_named(name: str) -> Rgb | None:
    key = _key(name)
    if digits := _HEX.fullmatch(key):
        return _rgb(digits[1])
    if key in _COLOR_OF:
        return _COLOR_OF[key]
    for shade, toward in ((_DARK, 0), (_LIGHT, 255)):
        if len(base := shade.sub("", key)) > 1 and base in _COLOR_OF:
            return tuple((3 * part + 2 * toward) // 5 for part in _COLOR_OF[base])
    return None


def letters_for(names: list[str]) -> dict[str, str]:
    """Our letter for each name. Our own letters stay, and a color's name gets the nearest orb."""
    if len({name.upper() for name in names} & set(COLORS)) == len(names):
        return {name: name.upper() for name in names}
    named = {_LETTER_OF.get(_key(name)): name for name in reversed(names)}
    letters = {name: letter for letter, name in named.items() if letter}
    shades = {name: rgb for name in names if name not in letters and (rgb := color_named(name))}
    letters |= nearest_letters(shades, taken=letters.values())
    unused = iter([letter for letter in COLORS if letter not in letters.values()])
    return {name: letters.get(name) or next(unused) for name in names}


def nearest_letters(colors: Mapping[str, Rgb], taken: Iterable[str] = ()) -> dict[str, str]:
    """A different letter for each color, with the closest pairs matched first."""
    letters: dict[str, str] = {}
    used = set(taken)
    for _, name, letter in sorted(
        (dist(_place_of(rgb), _place_of(orb)), name, letter)
        for name, rgb in colors.items()
        for letter, orb in ORB_COLORS.items()
    ):
        if name not in letters and letter not in used:
            letters[name] = letter
            used.add(letter)
    return letters


def _place_of(color: Rgb) -> tuple[float, float, float]:
    """In a space where hue counts most, as it does in what people call a color."""
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in color))
    radius = saturation**0.6
    return radius * cos(tau * hue), radius * sin(tau * hue), value


def word_for(color: Rgb) -> str:
    """The English name of the nearest orb."""
    (letter,) = nearest_letters({"": color}).values()
    return next(word for word in _ORBS[letter].split()[1:] if len(word) > 1)


def tints_of(names: Mapping[str, str]) -> dict[str, str]:
    """For each letter whose name means another color than its orb's, that color."""
    return {
        letter: hex_of(rgb)
        for letter, name in names.items()
        if name.upper() != letter and (rgb := color_named(name)) and rgb != ORB_COLORS[letter]
    }


def hex_of(color: Rgb) -> str:
    return f"#{bytes(color).hex()}"
