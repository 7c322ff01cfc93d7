from contextlib import closing
from itertools import pairwise

import pytest

import orbcade
from orbcade.core.registry import Registry
from orbcade.games.sort import GAME
from orbcade.games.sort.journey.chapters import (
    CHAPTERS,
    FIRST_LEVELS,
    LAST_LEVEL,
    WAVE,
    stop_at,
    trail_level,
)
from orbcade.games.sort.journey.progress import journey_progress
from orbcade.games.sort.notation import format_level, format_step
from tests.sessions.conftest import InlineSqlite, Sessions
from tests.sort.test_stored_results import bests, way_through
from tests.support.client import refused

PINNED = {
    1: ("ADDD/BBAD/CBAA/CCCB/-/-", 10),
    15: ("FBJG/GAHI/GJHC/HEIE/BFFB/CDHD/DIEI/AJAD/BFGE/JCCA/-/-", 35),
    16: ("BDED/CCFE/FDDE/ACAB/CAFE/BBFA/-/-", 21),
    36: ("BBBAF/AAAAC/EECBD/CBFDF/FDDDF/EECCE/-/-", 21),
    56: ("ECGF/BDDD/DAAG/BEHC/BFHH/HEAC/CGFG/AEBF/-/-", 22),
    76: ("CCCB/DDEE/BEDB/GGHA/AAFF/HHHF/FCBD/EGGA/-", 19),
    101: ("FFFI/EEBA/BBBF/GAEC/JJJD/DHGH/HLGK/CJDD/IIIA/LALL/KHCE/GKCK/-/-", 31),
    126: ("KKKB/NENI/GGGJ/MDDD/NIFI/FFHM/HHLA/AAAC/LLLK/CCCB/BBJG/FMMH/JJDE/EEIN/-/-", 30),
    151: ("DCED/BGFH/CGBG/ADCA/FFHA/CEAE/DBGB/HHFE/-/-", 27),
    181: ("EECEA/FHBHB/DFDHB/CEACG/FHBHB/CEACA/GAGDG/GDFDF/-/-", 34),
    211: ("CECGF/ECGGD/FFDFH/BEAEC/FDHAH/DDAHH/EBGAA/BBCBG/-/-", 41),
    241: ("FGDG/EEEJ/HHCI/CHHB/IFFI/AAAE/BBBA/GGCD/DDCI/JJJF/-", 18),
    271: ("CAFAF/EGGED/AFAEG/HCDCF/HBBHF/HBHBC/BCAED/EDGDG/-/-", 35),
    301: ("DHEEH/AGAGA/EHAGA/CBBBC/BCFEG/FCDFD/FDHHG/BCDFE/-/-", 34),
    LAST_LEVEL: ("AGBDHE/FDFAFA/EHDHIH/FAGAGB/BGEBED/CIJIJI/HCDCIC/IJCJCJ/GBDEEH/JFAFGB/-/-", 55),
}


@pytest.fixture
def sessions(tmp_path):
    with closing(Sessions(InlineSqlite(tmp_path / "games"), Registry(GAME))) as running:
        yield running


def win(sessions, *first_moves, **options):
    tab = sessions.tab()
    way = way_through(tab.ask("new", game="sort", options=options, seed="trail"))
    tab.play(*first_moves, *way)


def progress_after(*, trail=(), journey=()):
    wins = [{"trail": number, "stars": 2} for number in trail]
    return journey_progress(wins + [{"journey": number, "stars": 3} for number in journey])


@pytest.mark.parametrize("number", PINNED)
def test_a_number_means_the_same_level_forever(number):
    level = trail_level(number)
    assert (format_level(level.tubes), level.par) == PINNED[number]


def test_each_chapter_brings_its_twist_and_the_first_is_standard():
    assert FIRST_LEVELS[-1] > 300
    assert all(shape.is_standard for shape in CHAPTERS[0].shapes)
    opening = [stop_at(first).shape for first in FIRST_LEVELS[1:7]]
    assert [shape.twists or shape.colors for shape in opening] == [
        *[("hidden",), ("tall5",), ("pour",), ("onespare",), 12, 14]
    ]
    assert len({stop_at(number).shape for number in range(9000, 9060)}) >= 8


def test_every_peak_is_climbed_to_and_has_a_breather_after_it():
    for (_, earlier), (number, later) in pairwise(enumerate(map(stop_at, range(1, 400)), 1)):
        assert (later.rung < earlier.rung) == (number % len(WAVE) == 1), number


def test_a_level_depends_on_its_number_alone_and_a_redeal_is_another_of_its_kind():
    play = orbcade.start("sort", trail=56)
    settings = play.record.settings
    other = orbcade.start("sort", trail=56, seed="x", colors=4, hidden=True, journey=2)
    assert other.record.settings == settings
    redealt = orbcade.start("sort", trail=56, redeal=1).record.settings
    assert {name for name in redealt if redealt[name] != settings.get(name)} - {"par"} == {
        *("level", "redeal")
    }
    for step in trail_level(56).solution:
        play.move(format_step(step))
    assert play.outcome.measures["trail"] == 56


@pytest.mark.parametrize(
    ("won", "last_open", "following"),
    [
        ({}, 1, 1),
        ({"trail": [1, 2, 2, 40]}, 3, 3),
        ({"trail": [1, 3, 2]}, 4, 4),
        ({"journey": [1, 2, 3, 50]}, 4, 1),
        ({"journey": [1, 2, 3], "trail": [2]}, 4, 3),
        ({"journey": [1, 2, 3], "trail": [4]}, 5, 5),
    ],
)
def test_levels_open_in_turn_and_the_first_journey_opens_as_many(won, last_open, following):
    progress = progress_after(**won)
    assert (progress["open"], progress["next"]) == (last_open, following)


def test_each_level_s_best_stars_count_toward_unlocks_and_so_do_old_ones():
    def earned(**won):
        unlocks = progress_after(**won)["unlocks"]
        return [unlock["name"] for unlock in unlocks if unlock["unlocked"] and unlock["stars"]]

    assert earned(trail=[1, 1, 2], journey=[1]) == []
    assert earned(trail=[1, 2], journey=[1, 2]) == ["candy"]
    best_first = [{"trail": 1, "stars": stars} for stars in (3, 1)]
    assert journey_progress(best_first)["won"] == [(1, 3)]


@pytest.mark.parametrize("series", ["trail", "journey"])
def test_a_level_from_a_link_earns_its_stars_and_sets_no_best(sessions, series):
    win(sessions, **{series: 6})
    assert series not in bests(sessions)
    win(sessions, **{series: 1})
    win(sessions, "tube", **{series: 2})
    statistics = sessions.tab().ask("statistics", game="sort")
    assert max(each["bests"].get(series, 0) for each in statistics["categories"]) == 1
    progress = sessions.tab().ask("progress", game="sort")
    assert (bests(sessions)[series], progress["open"], progress["stars"]) == (1, 3, 7)


def test_progress_is_whole_however_many_wins_repeat_and_follows_an_export(sessions, monkeypatch):
    monkeypatch.setattr("orbcade.sessions.progress.MAX_LEVEL_WINS", 3)
    for options in ({"trail": 1}, {"trail": 1}, {"colors": 4}, {"trail": 2}, {"journey": 1}):
        win(sessions, **options)
    other = sessions.new_profile()
    sessions.import_file(sessions.export(), other)
    progress = sessions.tab(other).ask("progress", game="sort")
    assert (progress["won"], progress["stars"]) == ([[1, 3], [2, 3]], 9)


def test_the_counted_daily_has_no_twist_and_no_extra_tube(sessions):
    tab = sessions.tab()
    options = {"trail": 1, "pour": True, "spares": 1}
    view = tab.ask("new", game="sort", daily="today", options=options)["view"]
    assert (len(view["tubes"]), view["pour"]) == (10, False)
    with refused("no_hints_in_daily"):
        tab.play("tube")
