"""Chain Duel: a falling-pair duel in real time."""

from orbcade.core.game import Game
from orbcade.core.manifest import (
    Manifest,
    Measure,
    OfferedBot,
    Overruling,
    RatedPlay,
    RealTime,
    Rooms,
    Tutorial,
)
from orbcade.games.chains.rule_sets import RULE_SETS
from orbcade.games.duel import milestones
from orbcade.games.duel.bot_ratings import BOT_RATINGS, LADDER, rated_bots
from orbcade.games.duel.bots import WARM_UP
from orbcade.games.duel.moves import apply
from orbcade.games.duel.progression import measures, outcome, result_if_stopped, start
from orbcade.games.duel.queries import TOOLS
from orbcade.games.duel.referee import DuelReferee
from orbcade.games.duel.review import REVIEWER
from orbcade.games.duel.selftest import random_move, selftest
from orbcade.games.duel.settings import (
    OPTIONS,
    PREPARED,
    is_set_up,
    options_overruled,
    people,
    prepare,
    unused_settings,
)
from orbcade.games.duel.views import draw, view, view_patch

_TUTORIAL = Tutorial(
    {
        "mode": "practice",
        "difficulty": "easy",
        "field": "G...../B...../BG..../BG..YY",
        "queue": "YY,GB,PP,OY",
        "first_row_ms": 600_000,
        "fastest_row_ms": 600_000,
        "countdown_ms": 0,
    }
)

_RATED = RatedPlay(
    options={"mode": "rated"},
    picks=("rules",),
    bots=tuple(OfferedBot(*bot) for rules in BOT_RATINGS for bot in rated_bots({"rules": rules})),
)

_ROOM_OPTIONS = {"mode": "online"}
_OVERRULINGS = tuple(
    Overruling("rules", name, tuple(sorted(options_overruled(_ROOM_OPTIONS | {"rules": name}))))
    for name in RULE_SETS
)

GAME = Game(
    package=__name__,
    shared_packages=("orbcade.games.chains",),
    manifest=Manifest(
        name="duel",
        rules_version=1,
        tags=("arcade", "real_time", "versus"),
        minutes=(2, 30),
        hue=320,
        options=OPTIONS,
        prepared=PREPARED,
        grouped_by=("rated", "mode", "rules", "difficulty", "custom"),
        measures=(Measure("score", "most"), Measure("best_chain", "most"), Measure("wins", "most")),
        measures_version=3,
        tutorial=_TUTORIAL,
        has_review=True,
        rooms=Rooms(
            options=_ROOM_OPTIONS,
            picks=("rules", "difficulty", "handicap", "colors", "preview", "hard_drop"),
            carried=("lead",),
            one_view=True,
            rated=_RATED,
            overrulings=_OVERRULINGS,
        ),
        real_time=RealTime(save_on=("lock", "verdict", "round")),
    ),
    start=start,
    apply=apply,
    view=view,
    view_patch=view_patch,
    outcome=outcome,
    measures=measures,
    result_on_giving_up=result_if_stopped,
    draw=draw,
    random_move=random_move,
    selftest=selftest,
    prepare=prepare,
    unused_settings=unused_settings,
    caption=milestones.caption,
    people=people,
    is_set_up=is_set_up,
    referee=DuelReferee,
    tools=TOOLS,
    reviewer=REVIEWER,
    ladder=LADDER,
    achievements=milestones.ACHIEVEMENTS,
    tracks=milestones.TRACKS,
    warm_up=WARM_UP,
)
