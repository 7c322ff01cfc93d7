"""Ball Sort: move balls between tubes until each color has a tube of its own."""

from orbcade.core.game import Game
from orbcade.core.manifest import Daily, Manifest, Measure, Tutorial
from orbcade.core.options import Choice, Text, Whole
from orbcade.games.sort import jobs, play, preparing, queries, scoring
from orbcade.games.sort.levels import DEPTHS, SIZES
from orbcade.games.sort.notation import MAX_LEVEL_LENGTH, plain_step
from orbcade.games.sort.reading import MAX_TEXT_LENGTH
from orbcade.games.sort.selftest import selftest

MANIFEST = Manifest(
    name="sort",
    rules_version=1,
    tags=("puzzle", "relaxed", "solo"),
    minutes=(1, 6),
    hue=185,
    options=(
        Choice("colors", SIZES, 4),
        Choice("difficulty", tuple(DEPTHS), "easy"),
        Choice("classic", (False, True), False),
        Whole("journey", 0, 999_999, 0),
        Text("custom", MAX_TEXT_LENGTH),
    ),
    prepared=(
        Choice("mix", ("steered", "classic", "custom"), "steered"),
        Text("level", MAX_LEVEL_LENGTH),
        Whole("par", 0, 9999, 0),
    ),
    grouped_by=("mix", "colors", "difficulty"),
    measures=(
        Measure("over_par", "least"),
        Measure("time_ms", "least"),
        Measure("moves", "least"),
        Measure("moves_made", "least"),
        Measure("journey", "most"),
    ),
    measures_version=2,
    undo=True,
    daily=Daily(
        options={"colors": 8, "difficulty": "hard", "classic": False, "journey": 0, "custom": ""},
        ranked_by=("moves_made", "time_ms"),
    ),
    tutorial=Tutorial({"level": "AAAB/BBCC/CCBA/-", "par": 7}),
)

GAME = Game(
    package=__name__,
    manifest=MANIFEST,
    start=play.start,
    apply=play.apply,
    plain_move=plain_step,
    view=play.view,
    outcome=play.outcome,
    measures=scoring.measures,
    draw=play.draw,
    random_move=play.random_move,
    selftest=selftest,
    prepare=preparing.prepare,
    prepare_lane=preparing.lane,
    fingerprint=preparing.fingerprint,
    unused_settings=preparing.unused_settings,
    advice=queries.ADVICE,
    tools=queries.TOOLS,
    warm_up=jobs.WARM_UP,
)
