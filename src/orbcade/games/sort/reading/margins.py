"""The lines around the tubes: whether they may be skipped, and what they say about the level."""

import re
from collections.abc import Sequence

from orbcade.games.sort.reading.slots import EMPTY_WORDS

MOST_SPARES = 4
_WORD = re.compile(r"[^\s,;|:/\[\](){}\"']+")
_NUMBER = re.compile(r"(?<!\d)\d{1,2}(?!\d)")
_TUBES = re.compile(r"(?i)tub[eo]s|bottles|vials|flasks|stacks|botellas|пробир|колб|시험관|튜브")
_EMPTIES = re.compile(
    f"(?i)spare|empties|vací|пуст|빈 |{'|'.join(w for w in EMPTY_WORDS if w[3:])}"
)
_TIMES = re.compile(r"\b[x×](?=\d)|(?<=\d)[x×]\b")
_NUMBER_WORDS = ("one|uno?|одна|한", "two|dos|две|두", "three|tres|три|세")
_TOP = re.compile(r"(?i)\btop\b|arriba|верх|위")
_BOTTOM = re.compile(r"(?i)bottom|abajo|низ|아래")
_FIRST = re.compile(r"(?i)\b(?:first|left|primer|izquierda|перв|слева|첫|왼)")
_LAST = re.compile(r"(?i)\b(?:last|right|últim|derecha|последн|справа|마지막|오른)")
_FROM_TOP = re.compile(r"(?i)from (?:the )?top\b|\btop[- ]down|desde arriba|сверху|위에서|위부터")
_CLAUSE_END = re.compile(r"[,;.()]| (?:and|y|и) ")
_TUBE_BY_NUMBER = re.compile(
    r"\b(?:tub[eo]s?|bottles?|vials?|пробирк[аи]|колб[аы]) #?\d|\d번|^ *\d+[:.)] *$"
)


def _in_digits(line: str) -> str:
    """With `two` and `x2` as `2`."""
    line = _TIMES.sub("", line.casefold())
    for digit, words in enumerate(_NUMBER_WORDS, 1):
        line = re.sub(rf"\b(?:{words})\b", str(digit), line)
    return line


def may_skip(line: str, names: set[str], capacity: int) -> bool:
    """Whether the line is unlike a tube, so that skipping it cannot hide a miscount or a spare."""
    if "://" in line:
        return True
    words = _WORD.findall(_in_digits(line))
    numbers = [int(word) for word in words if word.isdecimal() and len(word) < 4]
    if not any(character.isalnum() or not character.isascii() for character in line):
        return len(words) > capacity or line.count("'") > 1 or "\\" in line
    if len(numbers) > 2 and numbers == list(range(numbers[0], numbers[0] + len(numbers))):
        return len(numbers) != capacity or len(numbers) < len(words) or names.isdisjoint(words)
    if len(numbers) == len(words) < capacity and all(number < 100 for number in numbers):
        return True
    is_repeated = len(set(words)) == 1 and (len(words) > 1 or len(set(words[0])) == 1)
    if is_repeated and (len(line.strip()) > 1 or words[0] in names):
        return False
    is_tube_long = 0 <= len(words) - capacity <= 2
    if is_tube_long and any(word in names and not word.isdecimal() for word in words[-capacity:]):
        return False
    balls = [word for word in words if word in names or word in EMPTY_WORDS or set(word) <= names]
    spelled_nearly = len(words) == 1 and 2 * sum(c in names for c in words[0]) > len(words[0])
    return not spelled_nearly and (
        2 * len(balls) < len(words) or (bool(numbers[:1]) > len(numbers[1:]) and len(words) > 1)
    )


def spares_counted(lines: Sequence[str], tubes: int, capacity: int) -> int:
    """How many empty tubes the lines call for, beside so many filled ones."""
    counts: list[int] = []
    for line in map(_in_digits, lines):
        numbers = [int(number) for number in _NUMBER.findall(line)]
        if (empties := _EMPTIES.search(line)) and numbers:
            if named := _spares_named(line[: empties.start()], tubes):
                return named
            nearest = min(_NUMBER.finditer(line), key=lambda n: abs(n.end() - empties.start()))
            return int(nearest[0]) if int(nearest[0]) <= MOST_SPARES else 0
        if _TUBES.search(line) or not any(map(str.isalpha, line)):
            counts += numbers if len(numbers) <= 3 else numbers[-1:]
    if tubes in counts:
        others = [count for count in counts[counts.index(tubes) + 1 :] if count != capacity]
        spares = [count if count <= MOST_SPARES else count - tubes for count in others]
    else:
        spares = []
    spares += [count - tubes for count in counts if count != capacity or len(counts) == 1]
    return next((count for count in spares if 0 < count <= MOST_SPARES), 0)


def _spares_named(subject: str, tubes: int) -> int:
    """In `tubes 4 and 5 are empty`, the numbers say which tubes, and not how many."""
    numbers = [int(number) for number in _NUMBER.findall(subject)]
    if tubes + 1 not in numbers:
        return 0
    numbers = numbers[numbers.index(tubes + 1) :]
    is_named = len(numbers) > 1 or _TUBE_BY_NUMBER.search(subject)
    return numbers[-1] - tubes if is_named and 0 < numbers[-1] - tubes <= MOST_SPARES else 0


def says_top_first(lines: Sequence[str]) -> bool:
    """As in `top to bottom`, `left is top`, or a header that runs from `top` to `bottom`."""
    for line in lines:
        for part in (*_CLAUSE_END.split(line), line):
            if (is_top_first := _starts_at_top(part)) is not None:
                return is_top_first
    return False


def _starts_at_top(words: str) -> bool | None:
    """None if the words do not say."""
    top, bottom = _TOP.search(words), _BOTTOM.search(words)
    if top and bottom:
        return top.start() < bottom.start()
    is_first, is_last = bool(_FIRST.search(words)), bool(_LAST.search(words))
    if (top or bottom) and is_first != is_last:
        return bool(top) == is_first
    return True if _FROM_TOP.search(words) else None
