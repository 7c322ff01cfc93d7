"""Refusing a duel's option that its rule set or mode would overrule.

The page needs no such check: it hides those choices, and keeps them for when they count again.
"""

from collections.abc import Mapping

from orbcade.core.errors import SettingsError, quoted
from orbcade.core.options import Value, resolve
from orbcade.games.chains.rule_sets import STANDARD
from orbcade.games.duel.settings import AUTO, OPTIONS, mode_of, options_overruled, rule_set_of


def check_dealt_again(options: Mapping[str, object]) -> None:
    """A stored game names every option, and has the overruled ones at their defaults."""
    defaults = resolve(OPTIONS, {})
    check_honored({name: value for name, value in options.items() if value != defaults.get(name)})


def check_honored(options: Mapping[str, object]) -> None:
    settings = resolve(OPTIONS, options)
    rule_set, overruled = rule_set_of(settings), options_overruled(settings)
    if rule_set is not STANDARD and not mode_of(settings).takes_custom_rules:
        raise SettingsError(
            "mode_overrules", "The mode {mode} has only the standard rules.", mode=settings["mode"]
        )
    fixed: dict[str, Value] = {"handicap": False, "lead": 0, "difficulty": AUTO}
    if deck := rule_set.deck:
        fixed |= {"colors": deck.colors, "preview": deck.preview}
    for name, value in options.items():
        if name in overruled and value != fixed[name]:
            raise SettingsError(
                "rules_overrule",
                "Under {rules} rules, {name} is always {fixed}, not {value}; leave it out.",
                rules=rule_set.name,
                name=name,
                fixed=quoted(fixed[name]),
                value=quoted(value),
            )
