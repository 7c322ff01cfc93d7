"""Which names are one color, whether the balls add up, and which of our colors each name gets."""

from collections import Counter

from orbcade.core.errors import NotationError
from orbcade.games.sort.reading.layouts import Rows
from orbcade.games.sort.rules import COLORS, MAX_CAPACITY, MIN_CAPACITY

_FAULTS_NAMED = 8
_NAME_SHOWN = 24

_KNOWN_NAMES = {
    "A": "o orange naranja оранжевый 주황 주황색 🟠 🟧",
    "B": "b blue azul синий 파랑 파란색 🔵 🟦",
    "C": "g green verde зеленый зелёный 초록 초록색 🟢 🟩",
    "D": "y yellow amarillo желтый жёлтый 노랑 노란색 🟡 🟨",
    "E": "v purple violet morado violeta фиолетовый 보라 보라색 🟣 🟪",
    "F": "r red rojo roja красный 빨강 빨간색 🔴 🟥",
    "G": "c cyan sky lightblue skyblue cian celeste голубой 하늘 하늘색",
    "H": "p pink rosa розовый 분홍 분홍색",
    "I": "w white blanco белый 하양 흰색 ⚪ ⬜",
    "J": "brown marrón marron café коричневый 갈색 🟤 🟫",
    "K": "l lime lightgreen lima verdeclaro салатовый 연두 연두색",
    "L": "t teal turquoise mint turquesa бирюзовый 청록 청록색",
    "M": "n navy darkblue indigo azuloscuro marino темносиний тёмносиний 남색",
    "N": "m magenta fuchsia fucsia пурпурный 자홍 자홍색",
    "O": "k gray grey black gris negro серый черный чёрный 회색 검정 ⚫ ⬛",
    "P": "olive darkgreen oliva verdeoscuro оливковый 올리브",
}
"""What people call the color that the page draws for each letter."""
_LETTER_OF = {name: letter for letter, names in _KNOWN_NAMES.items() for name in names.split()}


def normalize_colors(tubes: Rows) -> tuple[Rows, int]:
    """The tubes with one spelling for each color, and the likeliest capacity."""
    counts = Counter(ball for tube in tubes for ball in tube)
    if not counts:
        raise NotationError("sort_no_balls", "The level has no balls.")
    spellings: dict[str, list[str]] = {}
    for name in counts:
        spellings.setdefault(name.casefold(), []).append(name)
    groups = [[counts[name] for name in alike] for alike in spellings.values()]
    capacity = _likeliest_capacity(groups, [len(tube) for tube in tubes if tube])
    # Spellings that differ only in case are one color, unless there are balls enough for more.
    color_of = {
        name: alike[0] if 2 * sum(counts[n] for n in alike) <= 3 * capacity else name
        for alike in spellings.values()
        for name in alike
    }
    return [[color_of[ball] for ball in tube] for tube in tubes], capacity


def check_balls(tubes: Rows, capacity: int) -> None:
    """Raises unless each color has a tube's worth of balls, and no tube has more."""
    _check_counts(Counter(ball for tube in tubes for ball in tube), capacity)
    for number, tube in enumerate(tubes, 1):
        if len(tube) > capacity:
            raise NotationError(
                "sort_overfull",
                "Tube {tube} has {count} balls, but tubes hold {most}, the number of each color.",
                tube=number,
                count=len(tube),
                most=capacity,
            )


def _likeliest_capacity(groups: list[list[int]], heights: list[int]) -> int:
    """The capacity that the level contradicts least. A group counts the spellings of one name.

    With a miscount there is no certain answer, and this one decides which colors the error names.
    """
    balls = sum(heights)

    def misfit(capacity: int) -> tuple[int, int]:
        # A misspelled name is far from any capacity, and must not drag the guess toward it.
        faults = sum(
            min(abs(sum(group) - capacity), sum(abs(count - capacity) for count in group), 2)
            for group in groups
        )
        if faults == 0:
            return 0, capacity < max(heights)
        only_recolored = capacity * len(groups) == balls
        return 1 if only_recolored else 1 + faults, abs(capacity * len(heights) - balls)

    counts = {count for group in groups for count in (*group, sum(group))}
    return min(sorted({*counts, *range(MIN_CAPACITY, MAX_CAPACITY + 1)}), key=misfit)


def _check_counts(counts: Counter[str], capacity: int) -> None:
    faults = {name: count for name, count in counts.items() if count != capacity}
    if len(counts) - len(faults) > len(COLORS):
        raise NotationError(
            "sort_too_many_colors",
            "The level has {count} colors, and the most is {most}.",
            count=len(counts),
            most=len(COLORS),
        )
    if faults:
        raise _miscount(faults, capacity)
    if not MIN_CAPACITY <= capacity <= MAX_CAPACITY:
        raise NotationError(
            "sort_capacity",
            "Each color needs {least} to {most} balls, not {count}.",
            least=MIN_CAPACITY,
            most=MAX_CAPACITY,
            count=capacity,
        )


def _miscount(faults: dict[str, int], capacity: int) -> NotationError:
    worst = sorted(faults.items(), key=lambda fault: -fault[1])
    shown = [(name[:_NAME_SHOWN], count) for name, count in worst[:_FAULTS_NAMED]]
    more = ["..."] if len(worst) > len(shown) else []
    phrases = [f"{name} has {count}" for name, count in shown]
    phrases[0] += " ball" if shown[0][1] == 1 else " balls"
    return NotationError(
        "sort_miscount",
        "Each color needs {capacity} balls, but {faults}." if capacity > 1 else "{faults}.",
        capacity=capacity,
        faults=", ".join(phrases + more),
        # The same without English words, for the page's other languages.
        counts=", ".join([f"{name}: {count}" for name, count in shown] + more),
    )


def letters_for(names: list[str]) -> dict[str, str]:
    """Our letter for each name. Our own letters stay, and a known color name keeps its color."""
    if len({name.upper() for name in names} & set(COLORS)) == len(names):
        return {name: name.upper() for name in names}
    named = {_LETTER_OF.get(_lookup_key(name)): name for name in reversed(names)}
    letters = {name: letter for letter, name in named.items() if letter}
    unused = (letter for letter in COLORS if letter not in named)
    return {name: letters.get(name) or next(unused) for name in names}


def _lookup_key(name: str) -> str:
    return name.casefold().replace(" ", "").replace("-", "").replace("_", "")
