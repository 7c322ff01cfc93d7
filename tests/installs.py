"""Install from a wheel and from git, and play each game from there: python -m tests.installs

It is apart from the tests because installing needs the network, and git sees only commits.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect

from orbcade.games import GAMES
from tests.support.browser import Tabs, running_browser

ROOT = Path(__file__).parents[1]

NO_NETWORK = """
import sys

def refuse(event, arguments):
    address = arguments[1] if event == "socket.connect" else arguments
    if event in ("socket.connect", "socket.getaddrinfo") and isinstance(address, tuple):
        assert address[0] in ("127.0.0.1", "localhost", "::1"), f"{event} to {address}"

sys.addaudithook(refuse)
"""


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


def install(source, place):
    """In place of any earlier Orbcade. The dependencies and the compiled kernels stay."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", place], check=True)
    (packages,) = place.glob("lib/*/site-packages")
    guard, target = packages / "sitecustomize.py", ("--python", place / "bin" / "python")
    if guard.exists():
        guard.unlink()
        pip(*target, "uninstall", "--yes", "orbcade")
        assert not list(packages.glob("orbcade/**/*.js"))
    pip(*target, "install", "--no-compile", "-c", ROOT / "constraints.txt", source)
    guard.write_text(NO_NETWORK)


def try_out(place, browser):
    # The path holds only the installed commands, so there is no Node and no checkout.
    outside = {"cwd": place, "env": {"PATH": str(place / "bin"), "HOME": str(place)}, "text": True}
    subprocess.run(["orbcade", "selftest"], check=True, stdout=subprocess.DEVNULL, **outside)
    answer = subprocess.check_output(
        ["orbcade", "sort", "solve", "ABAB/BABA/-", "--json"], **outside
    )
    assert '"optimal": true' in answer, answer

    serve = ["orbcade", "serve", "--no-browser", "--port", "0", "--data-dir", "data"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **outside) as server:
        try:
            tabs = Tabs(browser, server.stdout.readline().split()[-1])
            for path in ["/", *(f"/{game.name}" for game in GAMES)]:
                page = tabs.open(path, motion=False)
                expect(page.locator("main > :not(.notice-page) :visible").first).to_be_visible()
                tabs.close()
            assert tabs.errors == [], tabs.errors
        finally:
            server.terminate()


def main():
    os.environ["PIP_DISABLE_PIP_VERSION_CHECK"] = "1"
    with tempfile.TemporaryDirectory() as name, running_browser() as browser:
        scratch = Path(name)
        pip("wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
        (wheel,) = scratch.glob("orbcade-*.whl")
        for way, source in {"wheel": wheel, "git": f"git+{ROOT.as_uri()}"}.items():
            install(source, scratch / "venv")
            try_out(scratch / "venv", browser)
            print(f"Installed from {way}, every game opens.", flush=True)


if __name__ == "__main__":
    main()
