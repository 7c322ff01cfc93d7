"""Guesses and doubts about a level as it was read. The page words them from `note.<code>`."""

from orbcade.games.sort.view_types import Note

_SENTENCES = {
    "skipped": "Skipped as not a tube: {text}.",
    "labels": "The start of each line was taken for the tube's label.",
    "brackets": "Each pair of brackets or quotes was taken for a tube, and the rest was skipped.",
    "columns": "The tubes were read as upright columns.",
    "columns_fit": "The tubes were read as rows, but columns also fit; for those, add --columns.",
    "top_first": "The tubes seem to be written from the top down, and were read so.",
    "says_top_first": "The text seems to say that the top comes first; for that, add --top-first.",
    "runs": "A number beside a color was taken for so many balls.",
    "room_word": "{name} was taken for empty room.",
    "hidden_word": "{name} was taken for a hidden ball.",
    "blank_rows": "Blank rows were taken for empty tubes: {count}.",
    "several_empty": "Empty tubes read from {text}: {count}.",
    "one_empty": "{text} was read as one empty tube; for more, give each a line or add --spare.",
    "counted": "Empty tubes were added to match the count in the text: {count}.",
    "no_room": "No tube has room, so the empty ones were probably left out; add them with --spare.",
    "may_be_empty": "{name} was read as a color, but may mean an empty tube; write - for that.",
    "none_full": "No tube is full, so the counts gave the capacity, {capacity}; see --capacity.",
    "several_tubes": "These fill more than one tube: {names}.",
    "deduced": "The counts leave only one color for the hidden balls, so the level is {level}.",
    "water": "The picture shows liquid, so a move is a pour.",
    "picture_counts": "Not sure: the colors in the picture do not add up as usual.",
    "picture_shades": "Not sure: some colors in the picture are hard to tell apart.",
    "picture_tubes": "Not sure: a tube may have been missed, or misread as empty or full.",
    "picture_rival": "Not sure: the picture can also be read another way.",
}


def note(code: str, **details: int | str) -> Note:
    return {"code": code, "details": details, "message": _SENTENCES[code].format(**details)}
