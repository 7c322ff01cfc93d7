"""/lab/sim?v=1&field=...: the simulator's own links, whose values are in the game's notation."""

from collections.abc import Mapping

from orbcade.core.errors import NotationError, quoted
from orbcade.core.rng import clean_seed
from orbcade.games.chains.dealing import palette_for
from orbcade.games.chains.field import WIDTH, Field
from orbcade.games.chains.notation import EMPTY_FIELD, parse_field, parse_pairs, rows_of
from orbcade.games.chains.rule_sets import RULE_SETS, STANDARD, TSU, RuleSet
from orbcade.games.lab.goals import parse_goal
from orbcade.games.lab.study import MAX_SKIP, Study, rules_for, seeded_pairs
from orbcade.games.lab.turns import parse_placement

PATH = "/lab/sim"
VERSION = 1


def read(query: Mapping[str, str]) -> Study:
    if _whole(query, "v", most=999, default=VERSION) > VERSION:
        raise NotationError("link_too_new", "This link needs a newer version of Orbcade.")
    seed = clean_seed(query["seed"]) if query.get("seed") else ""
    skip = _whole(query, "skip", most=MAX_SKIP, default=0)
    placements = tuple(parse_placement(text) for text in query.get("moves", "").split(",") if text)
    named = query.get("rules", "")
    if named and named not in RULE_SETS:
        raise _bad_value("rules", named)
    field = _field(query, RULE_SETS.get(named, TSU))
    rules = rules_for(field, RULE_SETS.get(named, STANDARD))
    # The link keeps its colors, so that painting the field does not change its pairs.
    seen = query.get("colors", "").upper() or "".join(field)
    palette = palette_for(rules.deck, seen) if seed and rules.deck else ""
    return Study(
        field=field,
        pairs=seeded_pairs(seed, skip, rules, palette)
        if seed
        else parse_pairs(query.get("pairs", "")),
        placements=placements,
        goal=parse_goal(query["goal"]) if query.get("goal") else None,
        at=_whole(query, "at", most=len(placements), default=len(placements)),
        seed=seed,
        skip=skip,
        palette=palette,
        rules=rules,
    )


def parse_columns(text: str, rules: RuleSet) -> Field:
    """Read a field as pages hold it: six columns from the floor up, split by commas."""
    columns = tuple(text.split(","))
    if len(columns) != WIDTH:
        raise _bad_value("columns", text)
    return parse_field("/".join(rows_of(columns, max(map(len, columns)))) or EMPTY_FIELD, rules)


def _field(query: Mapping[str, str], rules: RuleSet) -> Field:
    if "columns" in query:
        return parse_columns(query["columns"], rules)
    return parse_field(query.get("field") or EMPTY_FIELD, rules)


def _whole(query: Mapping[str, str], name: str, *, most: int, default: int) -> int:
    text = query.get(name, str(default))
    if not (text.isdecimal() and len(text) <= len(str(most)) and int(text) <= most):
        raise _bad_value(name, text)
    return int(text)


def _bad_value(name: str, text: str) -> NotationError:
    return NotationError(
        "link_value", "The link's {name} cannot be {value}.", name=name, value=quoted(text)
    )
