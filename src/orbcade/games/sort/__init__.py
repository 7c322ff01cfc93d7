"""Ball Sort: move balls between tubes until each color has a tube of its own."""

from orbcade.core.game import Game
from orbcade.core.manifest import Daily, Manifest, Measure, Tutorial
from orbcade.core.options import Choice, Option, Text, Whole
from orbcade.games.sort import jobs, milestones, play, preparing, queries, scoring
from orbcade.games.sort.journey.chapters import LAST_LEVEL, PLACES
from orbcade.games.sort.journey.progress import PROGRESS
from orbcade.games.sort.levels import DEPTHS
from orbcade.games.sort.notation import MAX_LEVEL_LENGTH
from orbcade.games.sort.reading import MAX_TEXT_LENGTH
from orbcade.games.sort.selftest import selftest
from orbcade.games.sort.variants.shape import CAPACITIES, COLOR_COUNTS, SPARE_COUNTS

_OPTIONS: tuple[Option, ...] = (
    Choice("colors", COLOR_COUNTS, 4),
    Choice("difficulty", tuple(DEPTHS), "easy"),
    Choice("classic", (False, True), False),
    Whole("journey", 0, 999_999, 0),
    Text("custom", MAX_TEXT_LENGTH),
    Choice("capacity", CAPACITIES, 4, omit_default=True),
    Choice("spares", SPARE_COUNTS, 2, omit_default=True),
    Choice("pour", (False, True), False, omit_default=True),
    Choice("hidden", (False, True), False, omit_default=True),
    Whole("trail", 0, LAST_LEVEL, 0, omit_default=True),
    Whole("redeal", 0, 999_999, 0, omit_default=True),
)

MANIFEST = Manifest(
    name="sort",
    rules_version=1,
    tags=("puzzle", "relaxed", "solo"),
    minutes=(1, 6),
    hue=185,
    options=_OPTIONS,
    prepared=(
        Choice("mix", ("steered", "classic", "custom", "trail"), "steered"),
        Choice("place", ("", *PLACES), "", omit_default=True),
        Text("level", MAX_LEVEL_LENGTH),
        Whole("par", 0, 9999, 0),
    ),
    grouped_by=("mix", "place", "colors", "difficulty", "capacity", "spares", "pour", "hidden"),
    measures=(
        Measure("over_par", "least"),
        Measure("time_ms", "least"),
        Measure("moves", "least"),
        Measure("moves_made", "least"),
        Measure("trail", "most"),
        Measure("journey", "most"),
    ),
    measures_version=2,
    undo=True,
    daily=Daily(
        options={
            **{option.name: option.default for option in _OPTIONS},
            "colors": 8,
            "difficulty": "hard",
        },
        ranked_by=("moves_made", "time_ms"),
        timed_from_first_move=True,
    ),
    tutorial=Tutorial({"level": "AAAB/BBCC/CCBA/-", "par": 7}),
)

GAME = Game(
    package=__name__,
    manifest=MANIFEST,
    start=play.start,
    apply=play.apply,
    plain_move=play.plain_move,
    view=play.view,
    outcome=play.outcome,
    measures=scoring.measures,
    moves_between=play.moves_between,
    kept_by_undo=play.kept_by_undo,
    help_moves=frozenset({play.EXTRA_TUBE}),
    draw=play.draw,
    random_move=play.random_move,
    selftest=selftest,
    prepare=preparing.prepare,
    prepare_lane=preparing.lane,
    fingerprint=preparing.fingerprint,
    unused_settings=preparing.unused_settings,
    caption=milestones.caption,
    advice=queries.ADVICE,
    tools=queries.TOOLS,
    progress=PROGRESS,
    achievements=milestones.ACHIEVEMENTS,
    tracks=milestones.TRACKS,
    warm_up=jobs.WARM_UP,
)
