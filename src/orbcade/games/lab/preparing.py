"""From what a player picks to the puzzle that is played: made from the seed, or pasted."""

from orbcade.core.errors import NotationError
from orbcade.core.ladder import RATED
from orbcade.core.options import Settings
from orbcade.games.chains.field import Field, Pair
from orbcade.games.chains.notation import format_field
from orbcade.games.chains.rule_sets import STANDARD, TSU
from orbcade.games.lab.goals import Goal
from orbcade.games.lab.links import read_study
from orbcade.games.lab.puzzles import make_puzzle
from orbcade.games.lab.turns import check_entry

MAX_PAIRS = 20


def prepare(options: Settings, seed: str) -> Settings:
    if options["puzzle"]:
        return {**options, **_pasted(str(options["puzzle"]))}
    field, pairs, goal, _ = make_puzzle(str(options["difficulty"]), str(options["kind"]), seed)
    return {**options, **spelled(field, pairs, goal)}


def unused_settings(settings: Settings) -> tuple[str, ...]:
    """A category names its rules only if they are not the standard ones, as stored games do."""
    if settings.get(RATED):
        return ("pasted", "rules", "difficulty")
    unused = "difficulty" if settings["pasted"] else "pasted"
    return (unused, "rules") if settings["rules"] == STANDARD.name else (unused,)


def _pasted(link: str) -> Settings:
    """The link decides the rules. Any placements in it are an answer, and are left out."""
    study = read_study(link, site_rules=TSU)
    if not (study.pairs and study.goal):
        raise NotationError("lab_not_a_puzzle", "A puzzle's link must hold pairs and a goal.")
    if len(study.pairs) > MAX_PAIRS:
        raise NotationError(
            "lab_too_many_pairs",
            "There are {count} pairs; the most is {most}.",
            count=len(study.pairs),
            most=MAX_PAIRS,
        )
    check_entry(study.field)
    return {
        **spelled(study.field, study.pairs, study.goal),
        "rules": study.rules.name,
        "pasted": True,
    }


def spelled(field: Field, pairs: tuple[Pair, ...], goal: Goal) -> Settings:
    return {"field": format_field(field), "pairs": ",".join(pairs), "goal": str(goal)}
