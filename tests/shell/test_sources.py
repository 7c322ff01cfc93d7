"""What only one module of the page may do, so that screens unmount fully and the page can move."""

import re
from pathlib import Path

import pytest

import orbcade

PACKAGE = Path(orbcade.__file__).parent
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): re.sub(
        r"/\*.*?\*/|(?<!:)//[^\n]*", "", path.read_text("utf-8"), flags=re.DOTALL
    )
    for path in PACKAGE.rglob("*")
    if path.suffix in {".js", ".css", ".html", ".webmanifest"}
    # Workers are no part of the page.
    and path.parent.name != "workers"
    and path.name != "service-worker.js"
}

OWNERS = {
    r"\blocation\b": {"web/address.js"},
    r"\bhistory(\.(?!js)\w|\[)(?<!`history\.)": {"web/history.js"},
    r"\b(session|local)Storage\b": {"web/tab-storage.js", "offline/web/site.js"},
    r"\bWebSocket\b": {"web/socket-line.js"},
    r"\bfetch\(": {"web/socket-line.js", "web/post.js", "web/text.js", "web/dom.js"},
    r"\breloadDocument\b": {
        "web/address.js",
        "web/router.js",
        "web/socket-line.js",
        "web/online/invite.js",
        "web/online/profile.js",
        "offline/web/banners.js",
    },
    # The Lab's saved links begin with a slash, as they did when they were first stored.
    r"""["'`(]/(\w\w+[/.?"'`]|\$\{)|(href|src|to)[=:] ?"/""": {"games/lab/web/sim/position.js"},
}

OUTLIVES_A_SCREEN = re.compile(
    r"\b(setTimeout|setInterval|requestAnimationFrame|\w+Observer|transport\.(on|request))\b"
    r"|(?<![\w.])((window|document)\.)?addEventListener|document\.body\.append"
)


@pytest.mark.parametrize("pattern", OWNERS)
def test_only_its_owners_use_it(pattern):
    assert {name for name, text in SOURCES.items() if re.search(pattern, text)} == OWNERS[pattern]


def test_screens_start_nothing_that_would_outlive_them():
    """The shell's top folder and the offline edition's hold the page itself, not a screen."""
    page_folders = ("web", "offline/web")
    screens = {
        name: text for name, text in SOURCES.items() if name.rpartition("/")[0] not in page_folders
    }
    assert OUTLIVES_A_SCREEN.search(SOURCES["web/lifetime.js"])
    assert [name for name, text in screens.items() if OUTLIVES_A_SCREEN.search(text)] == []


def test_a_game_imports_only_packages_that_are_shared():
    imported = {
        other
        for name, text in SOURCES.items()
        for other in re.findall(r'(?:from |url\()"(?:games|\.\.)/(\w+)/', text)
        if (PACKAGE / "games" / other).is_dir() and not name.startswith(f"games/{other}/")
    }
    assert imported == {"chains"}


def test_no_has_rule_reaches_for_every_descendant():
    """One is enough for Chromium to restyle all that is under any `:has()` subject on a change."""
    reaching = re.compile(r":has\(.*[ >](\*|:not\([^)]*\))( \{|,)$", re.MULTILINE)
    assert reaching.search(".a:has(.b) > :not(.b) {")
    assert reaching.search(".a:has(.b) svg *,")
    assert [name for name, text in SOURCES.items() if reaching.search(text)] == []
