"""Each game is played in Firefox and WebKit, by real input, on boards that are really painted."""

import pytest

from orbcade.games.battle.board import cascade, combos_of, dragged
from orbcade.games.battle.constants import Defense
from orbcade.games.battle.search import solver as battle_solver
from orbcade.games.sort.levels import Recipe, make_level
from orbcade.games.sort.search import solver as sort_solver
from tests.engines.page import ARROW_DOWN, ARROW_LEFT
from tests.support.client import eventually

pytestmark = [
    pytest.mark.engines,
    pytest.mark.parametrize("url", ["server", "offline"], indirect=True),
]


def expect_painted(page, selector, share):
    eventually(lambda: page.painted_share(selector) > share)


def test_a_ball_sort_level_is_won(page):
    page.open("/sort/4-easy-1")
    expect_painted(page, '[data-tube="1"] .orb', 0.5)
    expect_painted(page, '[data-tube="6"] .glass', 0.1)
    for turn, step in enumerate(sort_solver.solve(make_level(Recipe(4, "easy"), "1").tubes).steps):
        source, target = (f'[data-tube="{tube + 1}"]' for tube in step)
        if turn % 2:
            page.drag(page.center(source), page.center(target))
        else:
            page.click(source)
            page.click(target)
    eventually(lambda: "Perfect!" in page.text("dialog[open]"))


def test_an_orb_battle_drag_resolves(page):
    def board():
        return page.read(".battle .board", "element.dataset.board")[0]

    page.open("/battle?seed=drag&pace=relaxed")
    expect_painted(page, ".battle .board", 0.5)
    expect_painted(page, ".battle .board .orb", 0.4)
    before = board()
    path = battle_solver.solve(before, 8, "damage", Defense(), "fast")
    assert combos_of(cascade(dragged(before, path)))
    left, top, width, _ = page.box(".battle .board [role=grid]")
    side = width / 6
    page.drag(*((left + (cell % 6 + 0.5) * side, top + (cell // 6 + 0.5) * side) for cell in path))
    eventually(lambda: page.read(".score dd", "element.innerText")[0] == "1")
    eventually(lambda: board() not in (before, dragged(before, path)))


def test_duel_pairs_are_steered_and_lock(page):
    def pair():
        """Its number and column."""
        (pose,) = page.read(".near .duel-frame", "element.dataset.pair ?? ''")
        return [int(part) for part in pose.split()[:2]] or [-1, -1]

    page.open("/duel?mode=practice&seed=1")
    page.click(".duel-pause-overlay button")
    eventually(lambda: pair()[0] >= 0)
    first, column = pair()
    page.press(ARROW_LEFT)
    eventually(lambda: pair()[1] == column - 1)
    page.key_down(ARROW_DOWN)
    eventually(lambda: pair()[0] >= first + 3)
    page.key_up(ARROW_DOWN)
    expect_painted(page, ".near .chain-well", 0.1)
    # Four balls cover 3% of the field's canvas.
    expect_painted(page, ".near .chain-field canvas", 0.025)


def test_a_pair_is_placed_in_the_lab(page):
    page.open("/lab/sim?pairs=PB,GY")
    expect_painted(page, ".lab-board .chain-well", 0.1)
    left, top, width, height = page.box(".lab-board .chain-field")
    page.drag((left + width / 12, top + height / 2))
    eventually(lambda: page.read(".lab-board", "element.dataset.field") == ["PB,,,,,"])
    # Two balls are on the field's canvas, and the next two on the pair's.
    expect_painted(page, ".lab-board .chain-field canvas", 0.01)
    expect_painted(page, ".lab-board .chain-field canvas + canvas", 0.01)
