"""Driving the page from inside it: one call a step, in any language, and with no new document."""

from tests.support.browser import PATIENCE_MS

_GO = """async (path) => {
    const { routing } = await import("shell/router.js");
    const mounted = new Promise((resolve) => {
        const stop = routing.on("mounted", () => resolve(stop()));
    });
    const link = Object.assign(document.createElement("a"), { href: path });
    document.body.append(link);
    link.click();
    link.remove();
    await mounted;
}"""

_PRESS = """async (target) => {
    const { words, wordsOf } = await import("shell/text.js");
    const dialogs = () => [...document.querySelectorAll("dialog[open]")];
    const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
    const catalog = words.has(target) ? words : await wordsOf("shell/online");
    const label = catalog.has(target) && catalog.say(target);
    const isNamed = (each) =>
        each.ariaLabel === label ||
        [each, ...each.children].some(({ firstChild }) => firstChild?.data === label);
    const find = () =>
        [...(dialogs().at(-1) ?? document).querySelectorAll(label ? ".button" : target)].find(
            (each) => (!label || isNamed(each)) && each.checkVisibility() && !each.ariaDisabled,
        );
    while (!find()) await pause();
    const [control, before] = [find(), dialogs().at(-1)];
    control.click();
    // A button that asks a question stays busy until it is answered.
    while (control.ariaBusy && dialogs().at(-1) === before) await pause();
}"""

_SPEAK = """async (code) => {
    const { boot } = await import("shell/boot.js");
    const { prefer } = await import("shell/preferences.js");
    await Promise.all(boot.games.map(({ name }) => prefer(`${name}.tutorial-offered`, false)));
    (await import("shell/language.js")).chooseLanguage(code);
    const { dataset } = document.documentElement;
    while (document.documentElement.lang !== code || !("ready" in dataset)) {
        await new Promise((resolve) => setTimeout(resolve, 10));
    }
}"""

_UNPAINTED = """
    html, dialog, ::backdrop { opacity: 0 }
    .orb > *, svg :is(defs, use, path, circle, ellipse, rect, polygon) { display: none }
    body:has(> dialog[open]) > main, dialog:has(~ dialog[open]) { content-visibility: hidden }
    .orb, ::before, ::after { background: none !important }
    *, ::before, ::after {
        background-image: none !important; mask: none !important; filter: none !important;
        box-shadow: none !important; text-shadow: none !important; outline: none !important;
        color: red !important; border-color: red !important;
        fill: none !important; stroke: none !important;
    }
"""

_STOP_PAINTING = """async (rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets = [sheet];
    for (const name of ["fill", "stroke"]) CanvasRenderingContext2D.prototype[name] = () => {};
    // A drawing loop gets three frames a second. Any other request gets the next frame.
    const request = requestAnimationFrame;
    let isInFrame = false;
    window.requestAnimationFrame = (draw) => {
        const frame = (time) => {
            isInFrame = true;
            try { draw(time); } finally { isInFrame = false; }
        };
        return isInFrame ? setTimeout(request, 300, frame) : request(frame);
    };
    const { prefer } = await import("shell/preferences.js");
    await Promise.all(["music", "effects"].map((bus) => prefer(`volume.${bus}`, 0)));
}"""


def _run(page, script, argument):
    """As `page.evaluate`, which by itself would wait for ever."""
    limited = f"""(argument) => Promise.race([({script})(argument), new Promise((_, reject) =>
        setTimeout(reject, {PATIENCE_MS}, new Error(`The tour is stuck at ${{argument}}`)))])"""
    page.evaluate(limited, argument)


def stop_painting(page):
    """And playing sounds. Both are most of a screen's cost, and neither moves any text."""
    page.evaluate(_STOP_PAINTING, _UNPAINTED)


def go(page, path):
    _run(page, _GO, path)
    return path


def press(page, target):
    """`target` is the key of a button's label, or else a selector."""
    _run(page, _PRESS, target)


def speak(page, language):
    """Each game then offers its tutorial again."""
    go(page, "/replay")
    _run(page, _SPEAK, language)
