from dataclasses import replace

import pytest

import orbcade
from orbcade.core.rng import Rng
from orbcade.games.sort import GAME
from orbcade.games.sort.canonical import canonical_form
from orbcade.games.sort.grading import par_of, random_bot_wins
from orbcade.games.sort.levels import RECIPES, Recipe, make_level
from orbcade.games.sort.notation import format_level, format_step, parse_level
from orbcade.games.sort.preparing import journey_recipe
from orbcade.games.sort.rules import COLORS, carry
from orbcade.games.sort.scramble import can_lift
from orbcade.games.sort.selftest import claims_of

BANDS = {
    4: [(7, 8), (10, 11), (12, 13), (15, 76)],
    6: [(10, 12), (15, 17), (19, 20), (22, 76)],
    8: [(13, 15), (19, 21), (24, 26), (29, 76)],
    10: [(16, 18), (22, 25), (30, 32), (36, 76)],
}
DEPTHS = {"easy": 18, "normal": 32, "hard": 52, "expert": 76}

PINNED = {
    "4-easy-1": ("BACD/CCCD/AAAD/BBBD/-/-", 7),
    "4-normal-1": ("BBCD/BADC/AAAD/BCDC/-/-", 11),
    "4-hard-1": ("DBCA/BADB/CCAA/CDBD/-/-", 13),
    "4-expert-1": ("DCBC/ADAD/DABA/BCBC/-/-", 15),
    "6-easy-1": ("DFBE/BBBE/EEDC/FFFA/AAAC/CCDD/-/-", 11),
    "6-normal-1": ("FBEB/DFDF/AEFC/BBCE/AAAD/CCDE/-/-", 16),
    "6-hard-1": ("DDDB/FEFB/ACAE/FEDC/BBFE/ACAC/-/-", 19),
    "6-expert-1": ("AFBF/DFDA/CECE/CBCD/BEBE/AADF/-/-", 22),
    "8-easy-1": ("EEEG/GGGD/FFFC/AAAE/HHHC/BBBC/BHAF/DDCD/-/-", 13),
    "8-normal-1": ("CGAG/DDDF/EBEB/CCGA/DCAF/BBHE/FFHG/HHAE/-/-", 21),
    "8-hard-1": ("AAAD/GHGH/DCDC/CCAD/EEEG/FHFH/BEGB/BFBF/-/-", 24),
    "8-expert-1": ("AHDA/CGFC/DEDE/GCGE/FBFB/BCBF/HADA/GHEH/-/-", 30),
    "10-easy-1": ("DDDB/BBBF/JJJH/GGGI/CIDG/FFFA/EEEA/IEIJ/CCCA/HHHA/-/-", 16),
    "10-normal-1": ("JJGA/GJGG/DIFD/ICFE/EEHF/IIEB/CCCD/BBBF/AAAJ/HHHD/-/-", 23),
    "10-hard-1": ("CIDI/DIEC/EIJH/EJHF/BBJG/AABA/HBHE/GGJA/FFFG/DCDC/-/-", 31),
    "10-expert-1": ("BFIF/JHJH/JHDJ/BFIB/IECI/EFBC/GEAG/ACAD/AGCE/DHGD/-/-", 37),
    "8-hard-daily-2027-01-01": ("ECBG/GGBC/FDAF/HDHE/FAHA/DAHF/CCDE/GBEB/-/-", 26),
    "4-easy-journey-1": ("BBBC/DDDA/DCBC/AAAC/-/-", 7),
    "classic-6-normal-4294967295": ("DDDC/EEBA/-/-/CCFE/FFAB/CEBA/DFBA", 15),
}


@pytest.mark.parametrize("level_id", PINNED)
def test_an_id_means_the_same_level_forever(level_id):
    colors, difficulty, seed = level_id.removeprefix("classic-").split("-", 2)
    level = make_level(Recipe(int(colors), difficulty, level_id.startswith("classic")), seed)
    assert (level.id, format_level(level.tubes), level.par) == (level_id, *PINNED[level_id])


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.level_id(""))
@pytest.mark.parametrize("classic", [False, True])
def test_a_level_is_built_by_reverse_steps_within_its_depth(recipe, classic):
    recipe = replace(recipe, classic=classic)
    level = make_level(recipe, "41")
    assert all(claims_of(recipe, level).values())
    assert level.par <= len(level.solution) <= DEPTHS[recipe.difficulty]
    least, most = BANDS[recipe.colors][list(DEPTHS).index(recipe.difficulty)]
    assert classic or least <= level.par <= most
    tubes = level.tubes
    for source, target in level.solution:
        tubes = carry(tubes, (source, target))
        assert can_lift(tubes[target])


@pytest.mark.parametrize("classic", [False, True])
def test_the_kept_solution_wins_the_game_and_is_not_in_its_record(classic):
    for variant in map(str, range(30)):
        play = orbcade.start("sort", seed=variant, colors=4, classic=classic)
        assert set(play.record.settings) == {
            *("colors", "difficulty", "classic", "journey", "custom", "mix", "level", "par")
        }
        for step in make_level(Recipe(4, "easy", classic), variant).solution:
            play.move(format_step(step))
        assert play.outcome.result == "won"


def test_the_selftest_notices_a_broken_level():
    recipe = Recipe(4, "easy")
    level = make_level(recipe, "0")
    broken = replace(level, tubes=("AAAAA", "BBBB", "", ""), solution=((0, 0),) * 19, par=0)
    held = [claim for claim, holds in claims_of(recipe, broken).items() if holds]
    assert held == ["no level is already solved"]


def test_levels_are_alike_exactly_when_renaming_and_reordering_makes_them_equal():
    rng = Rng.named("likeness", "test")
    for variant in map(str, range(20)):
        tubes = make_level(Recipe(6, "easy", classic=variant < "5"), variant).tubes
        renaming = str.maketrans(COLORS[:6], "".join(rng.shuffled(COLORS[:6])))
        assert canonical_form(
            rng.shuffled(tube.translate(renaming) for tube in tubes)
        ) == canonical_form(tubes)
    one_ring = parse_level("AAAB/BBBC/CCCD/DDDA/-/-")
    two_swaps = parse_level("AAAB/BBBA/CCCD/DDDC/-/-")
    assert canonical_form(one_ring) != canonical_form(two_swaps)


def test_a_level_that_ties_in_millions_of_ways_has_a_shape():
    pairs = [COLORS[first : first + 2] for first in range(0, len(COLORS), 2)]
    tubes = [tube * 2 for pair in pairs for tube in (pair, pair[::-1])]
    assert canonical_form(tubes[::-1]) == "/".join(tubes)


def test_the_random_bot_wins_a_forced_level_and_loses_an_unsolvable_one():
    rng = Rng.named("careless", "test")
    assert random_bot_wins(parse_level("AB/A/B"), rng)
    assert not random_bot_wins(parse_level("DDBA/BCBC/ADCC/BADA/-"), rng)


def test_the_journey_climbs_through_all_settings():
    climb = [journey_recipe(number) for number in range(1, 70)]
    assert set(climb) == set(RECIPES)
    least_pars = [recipe.criteria.least_par for recipe in climb]
    assert least_pars == sorted(least_pars)
    assert journey_recipe(999_999) == Recipe(10, "expert")


def test_a_journey_level_depends_on_its_number_alone_and_none_repeats():
    levels = [orbcade.start("sort", journey=number).record.settings for number in range(1, 21)]
    assert len({GAME.fingerprint(settings) for settings in levels}) == len(levels)
    again = orbcade.start("sort", journey=7, colors=10, classic=True, seed="other")
    assert again.record.settings == levels[6]


def test_the_tutorial_states_its_true_par():
    settings = GAME.manifest.tutorial.settings
    assert par_of(parse_level(settings["level"]), 99) == settings["par"]
