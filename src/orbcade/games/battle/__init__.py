"""Orb Battle: drag one orb around the board to line up colors and beat the enemies."""

from orbcade.core.game import Game
from orbcade.core.manifest import Daily, Manifest, Measure, Tutorial
from orbcade.core.options import Choice, Whole
from orbcade.games.battle import jobs, milestones, queries, rules, state
from orbcade.games.battle.constants import DRAG_MS, MODES
from orbcade.games.battle.referee import ParReferee
from orbcade.games.battle.selftest import selftest

MANIFEST = Manifest(
    name="battle",
    rules_version=1,
    hue=45,
    tags=("puzzle", "solo", "daily"),
    minutes=(3, 8),
    options=(
        Choice("mode", MODES, default="run"),
        Choice("pace", ("timed", "relaxed"), default="timed"),
    ),
    prepared=(Whole("drag_ms", 1, 60_000, default=DRAG_MS),),
    grouped_by=("mode", "pace"),
    measures=(
        Measure("moves", "least"),
        Measure("hp", "most"),
        Measure("stages", "most"),
        Measure("combos", "most"),
    ),
    daily=Daily(options={"mode": "run"}, ranked_by=("moves", "hp")),
    tutorial=Tutorial(
        settings={"mode": "run", "pace": "relaxed", "drag_ms": DRAG_MS}, seed="tutorial-2"
    ),
)

GAME = Game(
    package=__name__,
    manifest=MANIFEST,
    start=state.start,
    apply=rules.apply,
    plain_move=rules.plain_move,
    view=state.view,
    outcome=state.outcome,
    measures=state.measures,
    result_on_giving_up=state.result_on_giving_up,
    draw=state.draw,
    random_move=rules.random_move,
    selftest=selftest,
    referee=ParReferee,
    advice=queries.ADVICE,
    tools=queries.TOOLS,
    achievements=milestones.ACHIEVEMENTS,
    warm_up=jobs.WARM_UP,
)
