"""From what a player picks to the level that is played: free, on a journey, or their own."""

from dataclasses import asdict

from orbcade.core.errors import SettingsError
from orbcade.core.jobs import Lane
from orbcade.core.options import Settings, Value
from orbcade.games.sort import jobs
from orbcade.games.sort.canonical import canonical_form
from orbcade.games.sort.journey.chapters import stop_at, trail_level
from orbcade.games.sort.levels import RECIPES, SIZES, Level, Recipe, make_level
from orbcade.games.sort.notation import format_level, parse_level
from orbcade.games.sort.reading import read_playable
from orbcade.games.sort.variants.levels import variant_level
from orbcade.games.sort.variants.shape import Shape

JOURNEY = sorted(RECIPES, key=lambda recipe: (recipe.criteria.least_par, recipe.colors))
JOURNEY_LEVELS_A_SETTING = 4

_DEALT_ONLY = ("capacity", "spares", "hidden", "trail", "redeal")
"""Options that mean nothing for a player's own level."""


def journey_recipe(number: int) -> Recipe:
    """The first journey, which links still open, goes through the settings in order of par."""
    return JOURNEY[min((number - 1) // JOURNEY_LEVELS_A_SETTING, len(JOURNEY) - 1)]


def lane(options: Settings) -> Lane:
    return "search" if options["custom"] else "plain"


def prepare(options: Settings, seed: str) -> Settings:
    if options["custom"]:
        return _custom(options)
    if number := int(options.get("trail", 0)):
        return _on_trail(number, int(options.get("redeal", 0)))
    difficulty, classic = str(options["difficulty"]), bool(options["classic"])
    if number := int(options["journey"]):
        recipe = journey_recipe(number)
        level = make_level(recipe, f"journey/{number}")
        return _settings(level, Shape(recipe.colors), recipe.difficulty) | {"journey": number}
    shape = Shape.of(options)
    settings = _settings(free_level(shape, difficulty, seed, classic=classic), shape, difficulty)
    return settings | {"classic": True, "mix": "classic"} if classic else settings


def free_level(shape: Shape, difficulty: str, seed: str, *, classic: bool = False) -> Level:
    if shape.is_standard:
        return make_level(Recipe(shape.colors, difficulty, classic), seed)
    if classic:
        raise SettingsError(
            "sort_classic_twist", "The classic mix has at most 10 colors, and no twists."
        )
    return variant_level(shape, difficulty, seed)


def _on_trail(number: int, redeal: int) -> Settings:
    stop = stop_at(number)
    settings = _settings(trail_level(number, redeal), stop.shape, stop.difficulty)
    return settings | {"mix": "trail", "place": stop.place, "trail": number, "redeal": redeal}


def _settings(level: Level, shape: Shape, difficulty: str) -> dict[str, Value]:
    return {
        **asdict(shape),
        "difficulty": difficulty,
        "classic": False,
        "journey": 0,
        "custom": "",
        "mix": "steered",
        "level": format_level(level.tubes),
        "par": level.par,
    }


def _custom(options: Settings) -> Settings:
    """A player's own level must be solvable, as generated ones are."""
    tubes = read_playable(str(options["custom"]))
    solution = jobs.solve_for_par(tubes, pour=bool(options.get("pour"))).run()
    if solution["solvable"] is None:
        raise SettingsError("sort_undecided", "No solution of this level was found in time.")
    if not solution["solvable"]:
        raise SettingsError("sort_unsolvable", "This level cannot be solved.")
    if not solution["moves"]:
        raise SettingsError("sort_already_solved", "This level is already solved.")
    level, par = format_level(tubes), len(solution["moves"])
    kept = {name: value for name, value in options.items() if name not in _DEALT_ONLY}
    return {**kept, "journey": 0, "mix": "custom", "level": level, "par": par}


def unused_settings(settings: Settings) -> tuple[str, ...]:
    if settings.get("trail"):
        return ("colors", "difficulty", "capacity", "spares", "pour", "hidden")
    return ("colors", "difficulty") if settings["custom"] else ()


def fingerprint(settings: Settings) -> str:
    level = str(settings["level"])
    tubes = parse_level(level)
    # Only a level that could be dealt is ever compared, and a file may hold any other.
    could_be_dealt = len(set("".join(tubes))) in SIZES and not settings["custom"]
    return canonical_form(tubes) if could_be_dealt else level
