"""A person at Orb Battle's page, who plans with the solver."""

from playwright.sync_api import expect

from orbcade.games.battle.board import cascade, combos_of, dragged
from orbcade.games.battle.constants import Defense
from orbcade.games.battle.search.solver import solve
from tests.support.browser import Finger, open_game_id

KEYS = {-6: "ArrowUp", 6: "ArrowDown", -1: "ArrowLeft", 1: "ArrowRight"}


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
        box = self.grid.get_by_role("grid").bounding_box()
        return box["x"] + column * box["width"] / 6, box["y"] + row * box["height"] / 6

    def points(self, path):
        (left, top), (right, _) = self.point(0, 0), self.point(6, 0)
        side = (right - left) / 6
        return [(left + (cell % 6 + 0.5) * side, top + (cell // 6 + 0.5) * side) for cell in path]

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
        rows, columns = path[0] // 6 - cursor // 6, path[0] % 6 - cursor % 6
        walk = [KEYS[6]] * rows + [KEYS[-6]] * -rows + [KEYS[1]] * columns + [KEYS[-1]] * -columns
        swaps = [KEYS[path[step + 1] - path[step]] for step in range(len(path) - 1)]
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
