"""The Chain Lab: chain puzzles as a game, with lessons and a simulator."""

from orbcade.core.game import Game
from orbcade.core.manifest import Daily, Manifest, Measure, SavedSlots, Tutorial
from orbcade.core.options import Choice, Settings, Text, Whole
from orbcade.games.chains.notation import format_field
from orbcade.games.lab import play, queries
from orbcade.games.lab.puzzles import KINDS, RECIPES, make_puzzle
from orbcade.games.lab.selftest import selftest


def prepare(options: Settings, seed: str) -> Settings:
    field, pairs, goal, _ = make_puzzle(str(options["difficulty"]), str(options["kind"]), seed)
    return {**options, "field": format_field(field), "pairs": ",".join(pairs), "goal": str(goal)}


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
        ),
        prepared=(
            Text("field", 200),
            Text("pairs", 60),
            Text("goal", 40),
            Whole("waiting", 0, 72, 0),
        ),
        grouped_by=("difficulty",),
        measures=(Measure("tries", "least"), Measure("time_ms", "least")),
        daily=Daily({"difficulty": "hard", "kind": "any"}, ranked_by=("tries", "time_ms")),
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
    prepare=prepare,
    prepare_lane=lambda _options: "plain",
    advice=queries.ADVICE,
    tools=queries.TOOLS,
    warm_up=queries.WARM_UP,
)
