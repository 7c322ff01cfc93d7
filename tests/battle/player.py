"""A person at Orb Battle's page, who plans with the solver."""

from itertools import pairwise

from playwright.sync_api import expect

from orbcade.games.battle.board import cascade, combos_of, dragged
from orbcade.games.battle.constants import Defense
from orbcade.games.battle.search.solver import solve
from orbcade.games.battle.sizes import size_of
from tests.support.browser import Finger, open_game_id

KEYS = {(0, -1): "ArrowUp", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft", (1, 0): "ArrowRight"}


def give_up(page):
    """The open game, as the list of unfinished games would."""
    page.evaluate(
        "(id) => import('shell/requests.js').then(({ request }) => request('giveup', { id }))",
        open_game_id(page),
    )


class Player:
    def __init__(self, page):
        self.page = page
        self.grid = page.locator(".battle .board")
        self.moves = page.locator(".score dd").first
        self.held = page.locator(".held")
        self.dialog = page.get_by_role("dialog")

    @property
    def board(self):
        return self.grid.get_attribute("data-board")

    def expect_board(self, board):
        expect(self.grid).to_have_attribute("data-board", board)

    def point(self, column, row):
        box, size = self.grid.get_by_role("grid").bounding_box(), size_of(self.board)
        return (
            box["x"] + column * box["width"] / size.width,
            box["y"] + row * box["height"] / size.height,
        )

    def points(self, path):
        size = size_of(self.board)
        (left, top), (right, bottom) = self.point(0, 0), self.point(1, 1)
        return [
            (left + (column + 0.5) * (right - left), top + (row + 0.5) * (bottom - top))
            for row, column in (divmod(cell, size.width) for cell in path)
        ]

    def press(self, *path):
        first, *rest = self.points(path)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)

    def by_mouse(self, path):
        self.press(*path)
        self.page.mouse.up()

    def by_touch(self, path):
        Finger(self.page).drag(*self.points(path))

    def by_taps(self, path):
        for point in self.points([*path, path[-1]]):
            self.page.touchscreen.tap(*point)

    def by_keys(self, path):
        cursor = int(self.grid.locator("[tabindex='0']").get_attribute("data-cell"))
        size = size_of(self.board)
        columns, rows = size.offset(cursor, path[0])
        walk = [KEYS[0, 1]] * rows + [KEYS[0, -1]] * -rows
        walk += [KEYS[1, 0]] * columns + [KEYS[-1, 0]] * -columns
        swaps = [KEYS[size.offset(here, there)] for here, there in pairwise(path)]
        for key in [*walk, "Space", *swaps, "Enter"]:
            self.page.keyboard.press(key)

    def plan(self, swaps=12):
        return solve(self.board, swaps, "damage", Defense(), "fast")

    def cut_animation_short(self):
        """Lifting an orb does so, and putting it back costs nothing."""
        for code in ("Space", "Escape"):
            self.grid.dispatch_event("keydown", {"code": code})

    def move(self, how, path):
        made = int(self.moves.inner_text())
        how(path)
        expect(self.moves).to_have_text(str(made + 1))
        self.cut_animation_short()

    def finish_run(self, how, swaps=12):
        while not self.page.locator(".tools").get_by_text("Result").is_visible():
            self.move(how, self.plan(swaps))
        expect(self.dialog).to_be_visible()

    def lose(self):
        """Make moves that pop nothing."""
        while not self.page.locator(".tools").get_by_text("Result").is_visible():
            board = self.board
            swaps = ((cell, cell + 6) for cell in range(30) if board[cell] != board[cell + 6])
            idle = next(path for path in swaps if not combos_of(cascade(dragged(board, path))))
            self.move(self.by_mouse, idle)
        expect(self.dialog).to_be_visible()
