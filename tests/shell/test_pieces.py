"""Each game's pieces and the day's backdrop, as the browser paints them."""

import io
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.shell.screens import close_dialog, open_settings
from tests.support.browser import DESKTOP, screenshot
from tests.support.forked_server import ForkedServer

pytestmark = pytest.mark.full_resolution

SIZE = 32
# Two pieces differ if so many of their pixels are a fifth of the way from black to white apart.
CONTRAST, FEWEST_PIXELS = 51, 16

# A row for each set of pieces that can share a board. Returns the names in each.
_LAY_OUT = """async (size) => {
    const [{ h }, { useStyle }, { shapesAreBold }, { makeBall }, battle, chains] =
        await Promise.all([
            "shell/dom.js", "shell/styles.js", "shell/appearance.js", "games/sort/balls.js",
            "games/battle/orbs.js", "games/chains/field/balls.js",
        ].map((module) => import(module)));
    for (const game of ["sort/style.css", "battle/styles/board.css"]) {
        await useStyle(`games/${game}`);
    }
    const pictures = new chains.BallPictures(size);
    const painted = (mood) => (color) => {
        const canvas = h("canvas", { width: size, height: size });
        for (const part of [pictures.body(color), pictures.face(color, mood, shapesAreBold())]) {
            canvas.getContext("2d").drawImage(part, 0, 0);
        }
        return canvas;
    };
    const inSet = (set) => (letter) =>
        h("div", { "data-balls": set }, h("p", {}, makeBall(letter)));
    const poured = (letter) => h("div", { class: "liquid" }, makeBall(letter));
    const [sixteen, five] = [[..."ABCDEFGHIJKLMNOP?"], Object.keys(chains.ORB_OF)];
    const sets = {
        ...Object.fromEntries(
            ["glass", "candy", "gem", "neon", "planet"].map((set) => [set, [sixteen, inSet(set)]]),
        ),
        liquid: [sixteen, poured],
        elemental: [battle.ALL_LETTERS, battle.plainOrb],
        calm: [five, painted("calm")],
        panic: [five, painted("panic")],
        next: [five, chains.ballElement],
        bare: [["P", "B"], (color) => pictures.body(color)],
    };
    const [side, none] = [`${size}px`, "0px"];
    const cell = { position: "relative", width: side, height: side, overflow: "hidden" };
    const framed = (piece) => h("div", { style: cell }, piece);
    const rows = Object.values(sets).map(([names, draw]) =>
        h("div", { style: { display: "flex" } }, names.map((name) => framed(draw(name)))),
    );
    const sizes = { "--orb-size": side, "--ball": side, "--height": 0, "line-height": none };
    const style = { position: "fixed", inset: none, background: "gray", ...sizes };
    document.querySelector("#pieces")?.remove();
    document.body.append(h("div", { id: "pieces", style }, rows));
    return Object.entries(sets).map(([set, [names]]) => [set, names]);
}"""

_MOODS = """async ([field, waiting, beats]) => {
    const { withMoods } = await import("games/chains/field/moods.js");
    const { ballsOf, landingScene, popScene } = await import("games/chains/field/scenes.js");
    const moods = (balls, beat = null) =>
        withMoods(balls, waiting, beat).map(({ mood }) => mood[0]).join("");
    const cells = [[0, 0], [0, 1]];
    const step = { groups: [{ color: "P", cells }], cleared: [] };
    return {
        resting: [...new Set(beats.map((beat) => moods(ballsOf(field), beat)))],
        landing: moods(landingScene({ field, pivot: [0, 0], turn: 0, cells }).draw(0.5).balls),
        popping: moods(popScene(field, step, 1).draw(0.2).balls),
    };
}"""

# Leaves only the backdrop, and returns each color that text on it may have, as red, green and blue.
_TEXT_COLORS = """async () => {
    const { boot } = await import("shell/boot.js");
    const [root, pen] = [document.documentElement, new OffscreenCanvas(1, 1).getContext("2d")];
    for (const part of document.body.children) part.style.opacity = 0;
    return boot.games.flatMap(({ hue }) =>
        ["accent", "ink-soft", "good", "warn", "bad"].map((token) => {
            root.style.setProperty("--hue", hue);
            root.style.color = `var(--${token})`;
            pen.fillStyle = getComputedStyle(root).color;
            pen.fillRect(0, 0, 1, 1);
            return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
        }),
    );
}"""

_FIELD_PICTURE = "document.querySelector('.chain-field canvas').toDataURL()"


@pytest.fixture
def server(tmp_path):
    with ForkedServer(tmp_path / "data") as running:
        yield running


def alike_in_grayscale(page):
    sets = page.evaluate(_LAY_OUT, SIZE)
    shot = screenshot(page, clip={"x": 0, "y": 0, "width": 17 * SIZE, "height": len(sets) * SIZE})
    page.evaluate("document.querySelector('#pieces').remove()")
    gray = np.asarray(Image.open(io.BytesIO(shot)).convert("L"), dtype=int)
    cells = gray.reshape(len(sets), SIZE, -1, SIZE).swapaxes(1, 2)
    return [
        f"{name} {names[one]}{names[other]}"
        for (name, names), row in zip(sets, cells, strict=True)
        for one, other in combinations(range(len(names)), 2)
        if (abs(row[one] - row[other]) >= CONTRAST).sum() < FEWEST_PIXELS
    ]


def luminance(colors):
    """As WCAG defines it."""
    levels = np.arange(256) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return linear[np.asarray(colors)] @ [0.2126, 0.7152, 0.0722]


def wait_for_another_picture(page, than):
    page.wait_for_function(f"(than) => {_FIELD_PICTURE} !== than", arg=than, polling=40)


def test_colors_differ_in_grayscale_and_the_setting_applies_at_once(tabs):
    """The two bare bodies differ only in hue, and show that the comparison can fail."""
    page = tabs.open("/lab/sim?field=PBGYOP", DESKTOP, motion=False)
    expect(page.locator("html")).to_have_attribute("data-shapes", "subtle")
    assert alike_in_grayscale(page) == ["bare PB"]

    settings = open_settings(page)
    subtle = page.evaluate(_FIELD_PICTURE)
    settings.get_by_role("radio", name="Bold").check()
    wait_for_another_picture(page, subtle)
    close_dialog(page)
    assert alike_in_grayscale(page) == ["bare PB"]


@pytest.mark.parametrize("path", ["/replay", "/lab/sim"])
def test_text_is_readable_anywhere_on_the_days_backdrop(tabs, path):
    """axe-core cannot judge text over a picture. This size shows the whole width of the art."""
    page = tabs.open(path, (900, 300), theme="light")
    lightest_text = luminance(page.evaluate(_TEXT_COLORS)).max()
    page.wait_for_load_state("networkidle")
    ground = luminance(Image.open(io.BytesIO(screenshot(page))).convert("RGB"))
    assert (ground.min() + 0.05) / (lightest_text + 0.05) >= 4.5


def test_duel_balls_blink_squint_and_panic(tabs):
    page = tabs.open("/lab/sim?field=PBGYOP/GYOPBG/PBGYOP/GYOPBG")

    def moods(field, waiting=0, beats=(None,)):
        return page.evaluate(_MOODS, [field, waiting, list(beats)])

    low, tall = ["PP", "B", "", "", "", ""], "PBPBPBPBP"
    assert moods(low) == {"resting": ["ccc"], "landing": "ssc", "popping": "ppc"}
    assert {"ccc", "bcc", "cbc", "ccb"} <= set(moods(low, beats=range(200))["resting"])
    assert moods(["", "", tall, "", "", ""])["resting"] == ["ccccppppp"]
    assert moods([tall + "G", "", "", "", "", ""])["resting"] == ["cccccccccp"]
    assert moods(["", "", tall[:6], "", "", ""], waiting=17)["resting"] == ["cccccc"]
    assert moods(["", "", tall[:6], "", "", ""], waiting=18)["resting"] == ["ccccpp"]
    for _ in range(2):
        wait_for_another_picture(page, page.evaluate(_FIELD_PICTURE))
