"""What a player picks, and the numbers that a record keeps so that tuning never changes it."""

from typing import Any, NamedTuple

from orbcade.core.ladder import RATED, RATED_SETTINGS
from orbcade.core.options import Choice, Option, Settings, Text, Whole, resolve
from orbcade.games.chains.dealing import palette_for
from orbcade.games.chains.field import COLORS, HEIGHT, Field, Pair
from orbcade.games.chains.notation import EMPTY_FIELD, parse_field, parse_pairs
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD, RuleSet
from orbcade.games.duel.modes import MODES, Mode

LEVELS = 8
SPEED_UP_MS = 40
MOST_WAITING = 9999
MOST_ELAPSED_MS = 3_600_000
AUTO = "auto"


class Difficulty(NamedTuple):
    first_row_ms: int
    faster_every_ms: int
    fastest_row_ms: int
    multiplier: int


DIFFICULTIES = {
    "easy": Difficulty(1200, 40_000, 440, multiplier=1),
    "medium": Difficulty(1000, 30_000, 240, multiplier=2),
    "hard": Difficulty(800, 20_000, 40, multiplier=3),
}

_CUSTOM_OPTIONS: tuple[Option, ...] = (
    Whole("first_to", 0, 20, 0),
    Choice("speed", (AUTO, *DIFFICULTIES), AUTO),
    Choice("handicap", (True, False), True),
    Choice("colors", (5, 4), 5),
    Choice("preview", (1, 2), 1),
    Choice("hard_drop", (False, True), False),
)
_POSITION_OPTIONS: tuple[Option, ...] = (
    Text("field", 200),
    Text("rival_field", 200),
    Text("queue", 600),
    Whole("waiting", 0, MOST_WAITING, 0),
    Whole("rival_waiting", 0, MOST_WAITING, 0, omit_default=True),
    Whole("elapsed_ms", 0, MOST_ELAPSED_MS, 0, omit_default=True),
    Choice("all_clear", (False, True), False, omit_default=True),
    Choice("rival_all_clear", (False, True), False, omit_default=True),
)
OPTIONS: tuple[Option, ...] = (
    Choice("mode", tuple(MODES), "quick"),
    Choice("rules", tuple(RULE_SETS), STANDARD.name),
    Choice("difficulty", (AUTO, *DIFFICULTIES), AUTO),
    Whole("opponent", 1, LEVELS, 1),
    Whole("challenger", 1, LEVELS, 1),
    Choice("challenger_difficulty", (AUTO, *DIFFICULTIES), AUTO),
    Whole("lead", -HEIGHT, HEIGHT, 0),
    *_CUSTOM_OPTIONS,
    *_POSITION_OPTIONS,
)
PREPARED: tuple[Option, ...] = (
    Choice("custom", (False, True), False),
    Whole("first_row_ms", 1, 600_000, DIFFICULTIES["easy"].first_row_ms),
    Whole("faster_every_ms", 1, 3_600_000, DIFFICULTIES["easy"].faster_every_ms),
    Whole("fastest_row_ms", 1, 600_000, DIFFICULTIES["easy"].fastest_row_ms),
    Whole("soft_ms", 1, 1000, 40),
    Whole("lock_ms", 1, 10_000, 500),
    Whole("step_ms", 1, 10_000, 700),
    Whole("garbage_ms", 1, 10_000, 400),
    Whole("next_pair_ms", 1, 10_000, 200),
    Whole("countdown_ms", 0, 10_000, 2400),
    *RATED_SETTINGS,
)


class Rules(NamedTuple):
    """A match's settings, typed and parsed."""

    mode: Mode
    rule_set: RuleSet
    difficulty: str
    opponent: int
    challenger: int
    """The bot in the player's seat of a watched match."""
    challenger_difficulty: str
    first_to: int
    """0 when rounds go on until the players stop."""
    handicap: bool
    lead: int
    """The handicap counter at the start."""
    palette: str
    preview: int
    hard_drop: bool
    fields: tuple[Field, ...]
    """How each seat's field starts. There is only one when nobody is opposite."""
    queue: tuple[Pair, ...]
    """The pairs that come before the random ones."""
    waiting: tuple[int, ...]
    """The garbage that waits for each seat at the start."""
    elapsed_ms: int
    """How far into a round the speed and margin time start."""
    all_clears: tuple[bool, ...]
    """Whether each seat starts with that bonus."""
    first_row_ms: int
    faster_every_ms: int
    fastest_row_ms: int
    soft_ms: int
    lock_ms: int
    step_ms: int
    garbage_ms: int
    next_pair_ms: int
    countdown_ms: int

    def row_ms(self, round_ms: int) -> int:
        """How long a pair that appears so far into a round takes to fall one row."""
        speed_ups = round_ms // self.faster_every_ms
        return max(self.first_row_ms - SPEED_UP_MS * speed_ups, self.fastest_row_ms)


def prepare(options: Settings, _seed: str) -> Settings:
    """Resolve each `auto`, and reset the options that the mode or the rule set does not take."""
    mode = mode_of(options)
    settings = dict(options)
    if not mode.takes_custom_rules:
        settings |= resolve(_CUSTOM_OPTIONS, {}) | {"opponent": 1, "rules": STANDARD.name}
    overruled = options_overruled(settings)
    settings |= {option.name: option.default for option in OPTIONS if option.name in overruled}
    if mode.is_room_round:
        # The room counts down before it starts the clock.
        settings |= {"first_to": 0, "countdown_ms": 0}
    if not mode.takes_position:
        settings |= {option.name: option.default for option in _POSITION_OPTIONS}
    rules = rules_of(resolve((*OPTIONS, *PREPARED), settings))
    if settings["speed"] == rules.difficulty and not rules.rule_set.timing:
        settings["speed"] = AUTO
    if not mode.is_open_ended and settings["first_to"] == 1:
        settings["first_to"] = 0
    is_changed = any(settings[option.name] != option.default for option in _CUSTOM_OPTIONS)
    # A room's lead comes from its earlier rounds, so it is not a custom rule.
    has_head_start = mode.has_handicap and not mode.is_room_round and settings["lead"] != 0
    is_custom = is_changed or has_head_start
    return (
        settings | _timings(settings, rules) | {"difficulty": rules.difficulty, "custom": is_custom}
    )


def rules_of(settings: Settings) -> Rules:
    values: dict[str, Any] = dict(settings)
    mode = mode_of(settings)
    rule_set = rule_set_of(settings)
    deck = rule_set.deck
    difficulty = _or_else(values["difficulty"], mode.default_difficulty)
    has_rival = mode.has_rival or (mode.takes_position and values["rival_field"])
    texts = (values["field"], values["rival_field"]) if has_rival else (values["field"],)
    fields = tuple(parse_field(text or EMPTY_FIELD, rule_set) for text in texts)
    queue = parse_pairs(values["queue"])
    given_balls = "".join((*map("".join, fields), *queue))
    values |= {
        "mode": mode,
        "rule_set": rule_set,
        "difficulty": difficulty,
        "challenger_difficulty": _or_else(values["challenger_difficulty"], difficulty),
        "first_to": values["first_to"] or int(not mode.is_open_ended),
        "handicap": values["handicap"] and mode.has_handicap and rule_set.has_handicap,
        "palette": palette_for(deck, given_balls) if deck else COLORS[: values["colors"]],
        "preview": deck.preview if deck else values["preview"],
        "fields": fields,
        "queue": queue,
        "waiting": (values["waiting"], values.get("rival_waiting", 0)),
        "elapsed_ms": values.get("elapsed_ms", 0),
        "all_clears": tuple(
            bool(rule_set.scoring and values.get(name)) for name in ("all_clear", "rival_all_clear")
        ),
    }
    return Rules(*(values[name] for name in Rules._fields))


def mode_of(settings: Settings) -> Mode:
    return MODES[str(settings["mode"])]


def rule_set_of(settings: Settings) -> RuleSet:
    return RULE_SETS[str(settings["rules"])]


def unused_settings(settings: Settings) -> tuple[str, ...]:
    """A category names its rules only if they are not the standard ones, as stored games do."""
    unused = ("rules",) if rule_set_of(settings) is STANDARD else ()
    if settings.get(RATED):
        return (*unused, "mode", "difficulty", "custom")
    return (*unused, "difficulty") if "difficulty" in options_overruled(settings) else unused


def options_overruled(settings: Settings) -> set[str]:
    """The options that the rule set leaves no choice in."""
    rule_set, mode = rule_set_of(settings), mode_of(settings)
    names = {"colors", "preview"} if rule_set.deck else set()
    if not rule_set.has_handicap:
        names |= {"handicap", "lead"}
    has_bot = len(mode.people) < 2 and (mode.has_rival or mode.takes_position)
    if rule_set.timing and not has_bot:
        names.add("difficulty")
    return names


def _timings(settings: Settings, rules: Rules) -> dict[str, int]:
    """The chosen speed, or else the rule set's, or else the difficulty's."""
    speed, own = DIFFICULTIES[_or_else(settings["speed"], rules.difficulty)], rules.rule_set.timing
    if own and settings["speed"] == AUTO:
        speed = speed._replace(first_row_ms=own.row_ms, fastest_row_ms=own.row_ms)
    return ({"soft_ms": own.soft_ms, "step_ms": own.step_ms} if own else {}) | {
        "first_row_ms": speed.first_row_ms,
        "faster_every_ms": speed.faster_every_ms,
        "fastest_row_ms": speed.fastest_row_ms,
    }


def people(settings: Settings) -> tuple[int, ...]:
    return mode_of(settings).people


def is_set_up(settings: Settings) -> bool:
    return mode_of(settings).takes_position


def _or_else(difficulty: object, usual: str) -> str:
    return usual if difficulty == AUTO else str(difficulty)
