"""The duel's tools. A bout is one round between two bots, which the Lab's page shows."""

from orbcade.core.game import Tool
from orbcade.core.jobs import Job
from orbcade.core.options import Choice, Settings, Text, Value, Whole
from orbcade.core.rng import MAX_SEED_LENGTH
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD
from orbcade.games.chains.view_types import rule_set_view
from orbcade.games.duel import campaign, jobs
from orbcade.games.duel.bot_ratings import BOT_RATINGS
from orbcade.games.duel.modes import MODES, Mode
from orbcade.games.duel.settings import DIFFICULTIES, LEVELS, SPEED_UP_MS
from orbcade.games.duel.view_types import BoutFrame, BoutOverview, ModeTraits, RulesInfo

_BOUT = (
    Whole("opponent", 1, LEVELS, 1),
    Choice("difficulty", tuple(DIFFICULTIES), "easy"),
    Whole("challenger", 1, LEVELS, 1),
    Choice("challenger_difficulty", tuple(DIFFICULTIES), "easy"),
    Choice("rules", tuple(RULE_SETS), STANDARD.name),
    Text("seed", MAX_SEED_LENGTH),
)


def _traits(mode: Mode) -> ModeTraits:
    return {
        "people": mode.people,
        "has_rival": mode.has_rival,
        "default_difficulty": mode.default_difficulty,
        "takes_custom_rules": mode.takes_custom_rules,
        "takes_position": mode.takes_position,
        "has_handicap": mode.has_handicap,
        "is_open_ended": mode.is_open_ended,
        "may_stop_mid_round": mode.may_stop_mid_round,
        "stopping_loses": mode.stopping_loses,
        "is_campaign": mode.is_campaign,
    }


def _rules(_args: Settings) -> RulesInfo:
    return {
        "modes": {name: _traits(mode) for name, mode in MODES.items()},
        "rule_sets": {name: rule_set_view(rules) for name, rules in RULE_SETS.items()},
        "lives": campaign.LIVES,
        "speed_up_ms": SPEED_UP_MS,
        "bot_ratings": BOT_RATINGS,
    }


def _bout_of(args: Settings) -> tuple[tuple[str, Value], ...]:
    return tuple((option.name, args[option.name]) for option in _BOUT)


def _overview(args: Settings) -> Job[BoutOverview]:
    return jobs.bout_overview(_bout_of(args))


def _frames(args: Settings) -> Job[list[BoutFrame]]:
    return jobs.bout_frames(_bout_of(args), int(args["first"]), int(args["count"]))


TOOLS = {
    "rules": Tool(_rules),
    "bout": Tool(_overview, _BOUT),
    "bout_frames": Tool(
        _frames, (*_BOUT, Whole("first", 0, 1_000_000, 0), Whole("count", 1, 100, 100))
    ),
}
