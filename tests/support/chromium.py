"""Finding a browser for the tests. As a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # Without a real GPU, emulating one costs far more than plain software drawing.
    "--disable-gpu",
]

# Drawing in software is most of a moving screen's cost, and this leaves a quarter of the pixels.
HALF_RESOLUTION = "--force-device-scale-factor=0.5"

# Optimizing Pyodide in the background is half of a short visit's cost, and a test ends too soon
# to gain by it. The benchmarks, and the tests under Node.js, leave it on.
UNOPTIMIZED_WASM = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"

# A host other than localhost is needed, since a browser trusts that one even on plain http.
EVERY_HOST_ON_LOOPBACK = (
    "--host-resolver-rules=MAP * 127.0.0.1",
    "--no-proxy-server",
    "--ignore-certificate-errors",
)

# The headless shell is Chromium without its windows, which cost a third of the tests' time.
_COMMANDS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find(playwright):
    """The one named by ORBCADE_BROWSER, or the system's, or Playwright's own."""
    if chosen := os.environ.get("ORBCADE_BROWSER"):
        return chosen
    places = (*map(shutil.which, _COMMANDS), *_USUAL_PLACES, playwright.chromium.executable_path)
    return next((place for place in places if place and Path(place).exists()), None)


def launch(playwright, flags=()):
    path = find(playwright)
    if path is None:
        raise RuntimeError("No browser: install Chromium or Chrome, or set ORBCADE_BROWSER.")
    return playwright.chromium.launch(executable_path=path, args=[*QUIET_FLAGS, *flags])


def _installers():
    if shutil.which("apt-get") and os.geteuid() == 0:
        yield "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium"
    yield f'"{sys.executable}" -m playwright install chromium'


def main():
    with sync_playwright() as playwright:
        for installer in _installers():
            if find(playwright):
                break
            print(f"Installing a browser: {installer}", flush=True)
            subprocess.run(installer, shell=True)
        return 0 if find(playwright) else 1


if __name__ == "__main__":
    sys.exit(main())
