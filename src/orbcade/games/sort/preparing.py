"""From what a player picks to the level that is played: standard, on the journey, or their own."""

from orbcade.core.errors import SettingsError
from orbcade.core.jobs import Lane
from orbcade.core.options import Settings
from orbcade.games.sort import jobs
from orbcade.games.sort.canonical import canonical_form
from orbcade.games.sort.levels import RECIPES, SIZES, Recipe, make_level
from orbcade.games.sort.notation import format_level, parse_level
from orbcade.games.sort.reading import read_level

JOURNEY = sorted(RECIPES, key=lambda recipe: (recipe.criteria.least_par, recipe.colors))
JOURNEY_LEVELS_A_SETTING = 4


def journey_recipe(number: int) -> Recipe:
    """The journey goes through the settings in order of par, and stays on the last."""
    return JOURNEY[min((number - 1) // JOURNEY_LEVELS_A_SETTING, len(JOURNEY) - 1)]


def lane(options: Settings) -> Lane:
    return "search" if options["custom"] else "plain"


def prepare(options: Settings, seed: str) -> Settings:
    if options["custom"]:
        return _custom(options)
    recipe = Recipe(int(options["colors"]), str(options["difficulty"]), bool(options["classic"]))
    if number := int(options["journey"]):
        recipe, seed = journey_recipe(number), f"journey/{number}"
    level = make_level(recipe, seed)
    return {
        **options,
        "colors": recipe.colors,
        "difficulty": recipe.difficulty,
        "classic": recipe.classic,
        "mix": "classic" if recipe.classic else "steered",
        "level": format_level(level.tubes),
        "par": level.par,
    }


def _custom(options: Settings) -> Settings:
    """A player's own level must be solvable, as generated ones are."""
    tubes = read_level(str(options["custom"])).tubes
    solution = jobs.solve_for_par(tubes).run()
    if solution["solvable"] is None:
        raise SettingsError("sort_undecided", "No solution of this level was found in time.")
    if not solution["solvable"]:
        raise SettingsError("sort_unsolvable", "This level cannot be solved.")
    if not solution["moves"]:
        raise SettingsError("sort_already_solved", "This level is already solved.")
    level, par = format_level(tubes), len(solution["moves"])
    return {**options, "journey": 0, "mix": "custom", "level": level, "par": par}


def unused_settings(settings: Settings) -> tuple[str, ...]:
    return ("colors", "difficulty") if settings["custom"] else ()


def fingerprint(settings: Settings) -> str:
    level = str(settings["level"])
    tubes = parse_level(level)
    # Only a level that could be dealt is ever compared, and a file may hold any other.
    could_be_dealt = len(set("".join(tubes))) in SIZES and not settings["custom"]
    return canonical_form(tubes) if could_be_dealt else level
