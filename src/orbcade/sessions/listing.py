"""A stored game as a row of a list, which says more of it than its summary does."""

from msgspec.structs import replace

from orbcade.core.errors import OrbcadeError
from orbcade.core.registry import Registry
from orbcade.core.timeline import settings_of
from orbcade.protocol.replies import GameInfo
from orbcade.sessions.summary import DAMAGED_SETTINGS, GameSummary


def listed(games: Registry, summary: GameSummary) -> GameInfo:
    info = summary.info()
    if summary.settings == DAMAGED_SETTINGS:
        return info
    try:
        game = games[summary.game].at_version(summary.rules_version)
        settings = settings_of(game, summary.settings)
    except OrbcadeError:
        # It is still listed, so that it can be given up.
        return info
    return replace(
        info, caption=game.caption(settings, summary.measures), people=len(game.people(settings))
    )
