"""The Chain Lab: chain puzzles as a game, with lessons and a simulator."""

from orbcade.core.game import Game
from orbcade.core.ladder import RATED_SETTINGS
from orbcade.core.manifest import Daily, Manifest, Measure, SavedSlots, Tutorial
from orbcade.core.options import Choice, Text, Whole
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD
from orbcade.games.lab import milestones, play, preparing, queries, rated
from orbcade.games.lab.links import MAX_TEXT_LENGTH
from orbcade.games.lab.puzzles import KINDS, RECIPES
from orbcade.games.lab.selftest import selftest

GAME = Game(
    package=__name__,
    shared_packages=("orbcade.games.chains",),
    manifest=Manifest(
        name="lab",
        rules_version=1,
        tags=("puzzle", "relaxed", "solo"),
        minutes=(1, 5),
        hue=320,
        saved_slots=SavedSlots("lab.saved", 60),
        options=(
            Choice("difficulty", tuple(RECIPES), "easy"),
            Choice("kind", ("any", *KINDS), "any"),
            Choice("rules", tuple(RULE_SETS), STANDARD.name),
            Text("puzzle", MAX_TEXT_LENGTH),
        ),
        prepared=(
            Text("field", 200),
            Text("pairs", 3 * preparing.MAX_PAIRS),
            Text("goal", 40),
            Whole("waiting", 0, 72, 0),
            Choice("pasted", (False, True), False),
            *RATED_SETTINGS,
        ),
        grouped_by=("rated", "pasted", "rules", "difficulty"),
        measures=(Measure("tries", "least"), Measure("time_ms", "least")),
        daily=Daily(
            {"difficulty": "hard", "kind": "any", "rules": STANDARD.name, "puzzle": ""},
            ranked_by=("tries", "time_ms"),
        ),
        tutorial=Tutorial({"field": "...Y../...B../YYYB..", "pairs": "BB", "goal": "chain:2"}),
        companion_of="duel",
    ),
    start=play.start,
    apply=play.apply,
    plain_move=str.strip,
    view=play.view,
    outcome=play.outcome,
    measures=play.measures,
    draw=play.draw,
    random_move=play.random_move,
    selftest=selftest,
    prepare=preparing.prepare,
    unused_settings=preparing.unused_settings,
    prepare_lane=lambda _options: "plain",
    advice=queries.ADVICE,
    tools=queries.TOOLS,
    ladder=rated.LADDER,
    achievements=milestones.ACHIEVEMENTS,
    tracks=milestones.TRACKS,
    warm_up=queries.WARM_UP,
)
