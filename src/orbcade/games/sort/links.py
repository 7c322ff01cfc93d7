"""The level that one of our own links, or a bare level ID, stands for."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

from orbcade.core.errors import NotationError
from orbcade.core.options import Option, Value, resolve
from orbcade.core.rng import clean_seed
from orbcade.games.sort import MANIFEST, preparing
from orbcade.games.sort.notation import format_level, parse_level
from orbcade.games.sort.reading import MAX_TEXT_LENGTH
from orbcade.games.sort.rules import MAX_CAPACITY, MIN_CAPACITY, masked, under_top_run

_PATH = re.compile(r"(?:^|/)sort(?:/([^/#]++))?/?(?:#|$)")
_CLOSING_MARK = re.compile(r"[.,)>]$")
_LEVEL_ID = re.compile(r"((?:[a-z]+\d?-){0,5})(\d\d?)-(easy|normal|hard|expert)-(.+)")
_NUMBERED_ID = re.compile(r"(journey|trail)-([1-9]\d{0,5})(?:-([1-9]\d{0,5}))?")
_ID_WORDS = {
    "classic": ("classic", "true"),
    "tall5": ("capacity", "5"),
    "tall6": ("capacity", "6"),
    "onespare": ("spares", "1"),
    "pour": ("pour", "true"),
    "hidden": ("hidden", "true"),
}


class LinkedLevel(NamedTuple):
    text: str
    capacity: int | None
    pour: bool


def level_in_link(text: str) -> LinkedLevel | None:
    """None if the text holds no link or ID. Hidden balls stay hidden."""
    fields = _fields_in_link(text) if len(text) <= MAX_TEXT_LENGTH else None
    return None if fields is None else _level_of(fields)


def _fields_in_link(text: str) -> dict[str, str] | None:
    """The link's query, with an ID spelled out."""
    if fields := _fields_of_id(text.strip()):
        return fields
    is_one_line = "\n" not in text.strip()
    for word in text.split():
        path, _, query = _CLOSING_MARK.sub("", word).partition("?")
        if link := _PATH.search(path):
            fields = dict(parse_qsl(query.partition("#")[0]))
            fields |= _fields_of_id(unquote(link[1] or ""))
            # A post's title may say "ball sort/water sort", or link to a page about the game.
            if fields or (is_one_line and (path.startswith("/") or "://" in path)):
                return fields
    return None


def _fields_of_id(text: str) -> dict[str, str]:
    if match := _NUMBERED_ID.fullmatch(text):
        return {match[1]: match[2], "seed": match[1]} | ({"redeal": match[3]} if match[3] else {})
    if (match := _LEVEL_ID.fullmatch(text)) and _ID_WORDS.keys() >= {*match[1].split("-")[:-1]}:
        twists = dict(_ID_WORDS[word] for word in match[1].split("-")[:-1])
        return twists | {"colors": match[2], "difficulty": match[3], "seed": match[4]}
    return {}


def _level_of(fields: dict[str, str]) -> LinkedLevel:
    if written := fields.get("custom") or fields.get("level"):
        stated = [str(count) for count in range(MIN_CAPACITY, MAX_CAPACITY + 1)]
        is_stated = "level" in fields and fields.get("capacity") in stated
        capacity = int(fields["capacity"]) if is_stated else None
        return LinkedLevel(written, capacity, fields.get("pour") == "true")
    if "seed" not in fields or "daily" in fields:
        raise NotationError(
            "sort_link_without_level",
            "That link does not spell out a level; open it, and copy the position as text.",
        )
    given = {o.name: _typed(o, fields[o.name]) for o in MANIFEST.options if o.name in fields}
    settings = preparing.prepare(resolve(MANIFEST.options, given), clean_seed(fields["seed"]))
    tubes = parse_level(str(settings["level"]))
    if settings.get("hidden"):
        tubes = masked(tubes, [under_top_run(tube) for tube in tubes])
    return LinkedLevel(format_level(tubes), None, bool(settings.get("pour")))


def _typed(option: Option, text: str) -> Value:
    if isinstance(option.default, bool):
        return {"true": True, "false": False}.get(text, text)
    is_number = isinstance(option.default, int) and re.fullmatch("[0-9]{1,9}", text)
    return int(text) if is_number else text
