"""ishikawapuyo.net/simu/pn.html?FIELD_MOVES__GOAL: a field, pairs, placements and a goal."""

import re
from itertools import zip_longest

from orbcade.core.errors import NotationError, quoted
from orbcade.games.chains.field import WIDTH, Pair, Placement
from orbcade.games.chains.notation import BLANK
from orbcade.games.lab.goals import QUOTA_KINDS, Goal, checked_length, quota_goal
from orbcade.games.lab.links import cells
from orbcade.games.lab.links.cells import SITE_COLORS
from orbcade.games.lab.study import Study

_ALPHABET = cells.LETTERS + ".-"
_PAIR_BASE = 6
_UNPLACED = 1
_TARGETS = ("all", *SITE_COLORS, "garbage", "colors")

# Each kind but the first has a twin, the next letter, that means "at least".
_CLEAR, _CHAINS, _CLEARING_CHAINS = "2", "uv", "wx"
_QUOTAS = dict(zip(QUOTA_KINDS, ("ab", "cd", "EF", "GH", "IJ", "QR"), strict=True))


def read(path: str, query: str) -> Study:
    if not re.fullmatch(r"/simu/p[nsev]\.html", path):
        raise NotationError("link_empty", "The link holds no field.")
    parts = (query.partition("&")[0] + "___").split("_")
    field, moves, goal = parts[0], parts[1], parts[3]
    is_plain = field.startswith("~")
    balls = _read_rows(field[1:]) if is_plain else cells.read_packed(field, _ALPHABET)
    start = cells.field_of(balls)
    steps = [_move(*codes) for codes in cells.move_codes(moves, _ALPHABET)]
    return cells.study_of(start, steps, _read_goal(goal) if goal else None)


def write(study: Study) -> str:
    moves = "".join(
        _ALPHABET[2 * (SITE_COLORS.index(pair[0]) + _PAIR_BASE * SITE_COLORS.index(pair[1]))]
        + _ALPHABET[2 * (placement.column + WIDTH * placement.turn) if placement else _UNPLACED]
        for pair, placement in zip_longest(study.pairs, study.placements)
    )
    code = f"{cells.write_packed(study.field, _ALPHABET)}_{moves}"
    if study.goal:
        return f"https://ishikawapuyo.net/simu/pn.html?{code}__{_write_goal(study.goal)}"
    return f"https://ishikawapuyo.net/simu/{'ps' if moves else 'pe'}.html?{code.rstrip('_')}"


def _read_rows(text: str) -> str:
    """One digit a cell, where a dot ends a short row."""
    runs = [cells.read_digits(run) for run in text.split(".")]
    if len(runs) == 1:
        return runs[0]
    return "".join(run + BLANK * (-len(run) % WIDTH) for run in runs)


def _move(colors: int, where: int) -> tuple[Pair, Placement | None]:
    partner, pivot = divmod(colors // 2, _PAIR_BASE)
    if colors % 2 or partner >= len(SITE_COLORS):
        raise cells.special_piece(_ALPHABET[colors])
    if pivot == len(SITE_COLORS):
        raise NotationError(
            "link_garbage_drop", "The link drops garbage between its pairs, which the Lab does not."
        )
    if where % 2 and where != _UNPLACED:
        raise cells.special_piece(_ALPHABET[colors] + _ALPHABET[where])
    turn, column = divmod(where // 2, WIDTH)
    pair = SITE_COLORS[pivot] + SITE_COLORS[partner]
    return pair, None if where == _UNPLACED else Placement(column, turn)


def _read_goal(code: str) -> Goal:
    unknown = NotationError(
        "link_goal", "The link's goal, {goal}, is incomplete or unknown.", goal=quoted(code)
    )
    if len(code) != len("u04"):
        raise unknown
    kind, color, number = code[0], *(cells.number_of(letter, _ALPHABET) for letter in code[1:])
    if kind in _CHAINS:
        return Goal(checked_length(number), exact=kind == _CHAINS[0])
    if color >= len(_TARGETS):
        raise unknown
    for name, kinds in _QUOTAS.items():
        if kind in kinds:
            return quota_goal(name, number, _TARGETS[color], exact=kind == kinds[0])
    if kind not in _CLEAR + _CLEARING_CHAINS:
        raise unknown
    if kind == _CLEAR:
        return Goal(target=_TARGETS[color])
    return Goal(checked_length(number), kind == _CLEARING_CHAINS[0], _TARGETS[color])


def _write_goal(goal: Goal) -> str:
    if goal.quota:
        kind, amount, exact, target, _ = goal.quota
        return f"{_QUOTAS[kind][not exact]}{_TARGETS.index(target)}{_ALPHABET[amount]}"
    color = _TARGETS.index(goal.target or "all")
    if goal.target and goal == Goal(target=goal.target):
        return f"{_CLEAR}{color}0"
    kinds = _CLEARING_CHAINS if goal.target else _CHAINS
    return f"{kinds[not goal.exact]}{color}{_ALPHABET[goal.chain]}"
