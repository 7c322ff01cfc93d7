"""A tour of every screen in one document, in whichever language the page speaks.

Each part of it is a generator that shows one thing after another, and yields a name for each.
"""

import base64
import io
import json
from functools import cache
from itertools import chain

from orbcade.games import GAMES
from orbcade.games.sort.search.solver import solve
from tests.battle.player import Player, give_up
from tests.duel.playing import STAIRS, WINNABLE, address
from tests.duel.records import two_idle_rounds
from tests.playthroughs.checking import EXPECTED, read
from tests.server.pages import guest_tab
from tests.shell.driving import go, press, speak
from tests.sort.skins import WATER_SEED, draw_shot
from tests.support.client import eventually
from tests.support.exports import export_of, exported

GAME_PAGES = [f"/{game.name}" for game in GAMES]
SHELL_PAGES = ["/", "/stats", "/replay", "/nowhere"]
# As wide as a nickname can be, with no place to break a line and with many.
NICKNAMES = ("W" * 20, "Ш" * 20, "Щи Жук Шум Юг Фю Мыш")

# Every run sees the same boards, and the Lab's bots are the quickest.
_SAME_DEAL = "seed=1&left=easy-1&right=easy-3"
_MODES = ".modes-button"
_OFFER = ".coach .primary"

_BACK = ".dialog-head .button"
_GAME_CHOICES = [f".by-game input[value='{number}']" for number in range(len(GAME_PAGES))]
_SIMULATOR = f"/lab/sim?v=1&field={STAIRS}&pairs=PB,GY&goal=chain:3&moves=4d"

# An address, and what to press there in turn.
SCENES = [
    ("/", "calendar"),
    ("/stats", *_GAME_CHOICES, ".achievements button", _BACK, "stats.erase"),
    ("/battle?daily=today&pace=relaxed", "daily", _BACK, _MODES, "seed.title"),
    ("/battle?seed=a&mode=gauntlet", "hint"),
    ("/battle/practice?seed=1", "practice.solve", "practice.options", _BACK, "practice.paste"),
    ("/sort/trail-12", "map", ".dialog-actions .button:last-child"),
    ("/sort/pour-hidden-12-hard-123", _MODES, "unfinished.title", _BACK, "home.ranking"),
    ("/sort/solver?level=ABCD/EFGH/BCDA/FGHE/CDAB/GHEF/DABC/HEFG/-/-", "solver.solve"),
    ("/sort/solver?level=??AB/??BA/-/-", "solver.solve", "walk.last"),
    ("/duel?mode=campaign", _MODES, "option.mode.quick", ".duel-custom summary"),
    ("/duel?rated=true&rules=tsu", _MODES, "high_scores", _BACK, "option.rated"),
    ("/lab?daily=today", _MODES, "daily.name", _BACK, "ladder.own"),
    ("/lab/lessons?lesson=counter_tower", "lessons.contents"),
    (f"/lab/watch?{_SAME_DEAL}", "[type=range]"),
    (_SIMULATOR, "paint", "ask", _BACK, "sim.position", "export", _BACK, "sim.position", "setup"),
]

# Of the recorded games, those with the most on their screens.
_FULLEST = (
    "battle-gauntlet",
    "duel-tsu",
    "duel-two-players",
    "lab",
    "sort-hidden",
    "trainer-drill",
)


_NEW_PARTS = """(start) => [...document.querySelectorAll(`a[href^="${start}/"]`)]
    .map((link) => link.pathname)"""

_HEADER_BUTTONS = """() => [...document.querySelectorAll(".page-header button:not([hidden])")]
    .map((button) => button.ariaLabel)"""

_CLOSE = "import('shell/dialog.js').then(({ closeDialogs }) => closeDialogs())"


_RENAME = """async (nickname) => {
    const { boot } = await import("shell/boot.js");
    const { request } = await import("shell/requests.js");
    boot.profile.nickname = await request("rename", { nickname });
}"""


_PASTE_PICTURE = """(packed) => {
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    clipboardData.items.add(new File([bytes], "image.png", { type: "image/png" }));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""

# A real call-out is gone in a moment, and no one round has the wordiest.
_CALL_OUT = """async (side) => {
    const { OPPONENTS } = await import("games/duel/board/characters.js");
    const { Stand } = await import("games/duel/board/stand.js");
    const calls = OPPONENTS.flatMap((character) => [5, 12].map((step) => {
        const stand = new Stand(character, "");
        stand.followChain(step);
        return stand.element.querySelector(".duel-call-out").cloneNode(true);
    }));
    calls.sort((one, other) => other.textContent.length - one.textContent.length);
    for (const call of document.querySelectorAll(".duel-call-out")) call.hidden = true;
    document.querySelector(`.${side} .duel-call-out`)?.replaceWith(calls[0]);
}"""


def linked_screens(page):
    """Each page, each of its header's dialogs, and each of its parts that a link leads to."""
    for start in SHELL_PAGES + GAME_PAGES:
        yield go(page, f"{start}?{_SAME_DEAL}")
        parts = set(page.evaluate(_NEW_PARTS, start))
        # The shell's other pages have the same dialogs as its first.
        for label in [] if start in SHELL_PAGES[1:] else page.evaluate(_HEADER_BUTTONS):
            press(page, f'.page-header [aria-label="{label}"]')
            page.wait_for_selector("dialog[open]")
            yield f"{start}, {label}"
            parts.update(page.evaluate(_NEW_PARTS, start))
            page.evaluate(_CLOSE)
        seen = set()
        while parts - seen:
            seen.add(part := min(parts - seen))
            yield go(page, f"{part}?{_SAME_DEAL}")
            parts.update(page.evaluate(_NEW_PARTS, start))


def replays(page, names=_FULLEST):
    for name in names:
        copy = page.request.post("/records", data=read(name).to_json()).json()
        go(page, f"/replay/{copy['id']}")
        page.keyboard.press("End")
        yield f"replay of {name}"


def scenes(page):
    for path, *presses in SCENES:
        yield go(page, path)
        for target in presses:
            press(page, target)
            if target not in (_BACK, _MODES):
                yield f"{path}, {target}"


def tutorials(page):
    for game in GAMES:
        if not game.manifest.tutorial:
            continue
        go(page, f"/{game.name}?seed=1")
        press(page, "help")
        press(page, "tutorial.play")
        page.wait_for_selector(".coach-step")
        yield f"tutorial of {game.name}"
        if page.locator(_OFFER).count():
            press(page, _OFFER)
            yield f"tutorial of {game.name}, step 2"
        press(page, "tutorial.skip")
        page.wait_for_selector(".coach", state="detached")


@cache
def _screenshot():
    file = io.BytesIO()
    draw_shot(WATER_SEED).image.save(file, "PNG", compress_level=1)
    return base64.b64encode(file.getvalue()).decode()


def screenshot_reader(page):
    go(page, "/sort/solver?level=-/-")
    page.evaluate(_PASTE_PICTURE, _screenshot())
    page.wait_for_selector(".shot canvas")
    yield "a screenshot, read"


def duels(page):
    for options in (WINNABLE, {"mode": "versus", "rules": "tsu"}, {"mode": "solo"}):
        go(page, address(**options))
        for side in ("near", "far")[: page.locator(".duel-side").count()]:
            page.evaluate(_CALL_OUT, side)
            yield f"duel, {options['mode']}, a call-out of the {side} side"
    press(page, "play")
    page.wait_for_selector(".duel-frame[data-pair]")
    page.keyboard.press("Escape")
    page.wait_for_selector(".duel-pause-overlay")
    yield "duel, paused"


def trainer(page):
    go(page, "/trainer?seed=a&size=7x6&seconds=0")
    Player(page).by_keys([1, 2])
    page.wait_for_selector(".goal-card dd")
    yield "trainer, a drag judged"
    press(page, "watch")
    page.wait_for_selector(".lesson")
    yield "trainer, the solution"
    give_up(page)
    page.wait_for_selector("dialog.result")
    yield "trainer, a set ended"


def results(page):
    """Of the games that `fill_profile` stored."""
    for name in _FULLEST:
        record = read(name)
        if record.settings.get("mode") == "watch":
            continue
        go(page, f"/{record.game}?game={record.id}")
        if record.game == "duel":
            press(page, "see_result")
        page.wait_for_selector("dialog.result")
        yield f"result of {name}"
        if record.game == "battle":
            press(page, "review")
            yield "review of battle"
    go(page, f"/duel/review?id={_reviewed_duel().id}")
    page.wait_for_selector(".duel-mistake-card")
    yield "review of duel"


_reviewed_duel = cache(two_idle_rounds)


def fill_profile(page, app):
    """The owner gets a long nickname and finished games, and the daily board gets a guest."""
    records = [*map(read, EXPECTED), _reviewed_duel()]
    games = [
        {**exported(record.id, record.game, {}), "record": json.loads(record.to_json())}
        for record in records
    ]
    assert app.browser().post("/import", export_of(*games)).json()["added"] == len(games)
    page.evaluate(_RENAME, NICKNAMES[0])
    guest = _guest(app, NICKNAMES[1])
    tubes = guest.ask("new", game="sort", daily="today")["view"]["tubes"]
    guest.play(*(f"{source + 1}-{target + 1}" for source, target in solve(tuple(tubes)).steps))


def _guest(app, nickname):
    guest = guest_tab(app)
    guest.ask("rename", nickname=nickname)
    return guest


def _phase(page, phase):
    page.wait_for_selector(f".room-overlay[data-phase={phase}]", state="attached")


def rooms(page, app):
    one, other = (_guest(app, nickname) for nickname in NICKNAMES[1:])
    yield go(page, "/match/duel")
    code = eventually(lambda: one.ask("seek", game="duel")["room"])
    one.ask("join", code=code, key="one")
    _phase(page, "playing")
    yield "a rated match"
    one.ask("here", here=False)
    _phase(page, "paused")
    yield "a rated match, waiting"
    one.ask("leave")
    press(page, "nickname")
    yield "a new nickname"
    page.evaluate(_CLOSE)
    yield "a rated match, won"
    yield go(page, page.locator(".lobby a[href^='/replay/']").get_attribute("href"))

    code = other.ask("host", game="duel", options={"rules": "tsu"}, first_to=10)["code"]
    other.ask("join", code=code, key="other")
    yield go(page, f"/room/{code}")
    other.ask("leave")
    page.wait_for_selector(".vacancy")
    yield "a room with a free seat"
    press(page, "leave")
    page.wait_for_selector(".host-or-join")

    one.ask("seek", game="duel")
    code = eventually(lambda: other.ask("seek", game="duel")["room"])
    for guest, key in ((one, "one"), (other, "other")):
        guest.ask("join", code=code, key=key)
    go(page, "/room")
    page.wait_for_selector(".live-matches a")
    press(page, ".host-panel summary")
    yield "/room"
    press(page, "ratings")
    yield "ratings"
    go(page, f"/room/{code}")
    other.ask("leave")
    page.wait_for_selector(".lobby h2 .user-text")
    yield "a watched match, over"


def whole_tour(page, app, languages):
    for language in languages:
        speak(page, language)
        for path in ("/", "/stats", "/lab/mistakes"):
            yield f"{language}, a newcomer's {go(page, path)}"
    fill_profile(page, app)
    alone = (linked_screens, scenes, tutorials, screenshot_reader, duels, trainer, results, replays)
    for language in languages:
        speak(page, language)
        for name in chain(rooms(page, app), *(part(page) for part in alone)):
            yield f"{language}, {name}"
