"""Debian's Firefox ESR and WebKitGTK, each behind the same few calls.

Playwright drives only its own builds of them. Selenium drives WebKit here, and Mozilla's own client
drives Firefox, since Debian has no geckodriver. Both are imported late: they are in the `engines`
extra, and pytest imports this file without it.
"""

import contextlib
import io
import os
import shutil
import socket
import subprocess
from pathlib import Path

from tests.support.client import PATIENCE

WIDTH, HEIGHT = 1280, 900

_FIREFOX_PREFERENCES = {
    # The tests use an address, so Firefox has no reason to look up any name.
    "network.dns.disabled": True,
    # With no GPU, each frame is slow to draw.
    "layout.frame_rate": 20,
    # As `UNOPTIMIZED_WASM` in Chromium.
    "javascript.options.wasm_optimizingjit": False,
}


def _program(name, package):
    path = shutil.which(name)
    assert path, f"There is no {name}: install {package}, as .ci/run does."
    return path


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Firefox:
    def __init__(self, folder, stack):
        from marionette_driver.marionette import Marionette

        self._client = Marionette(
            app="fxdesktop",
            bin=os.path.realpath(_program("firefox-esr", "firefox-esr")),
            port=_free_port(),
            headless=True,
            prefs=_FIREFOX_PREFERENCES,
            gecko_log=str(folder / "firefox.log"),
            workspace=str(folder),
        )
        stack.callback(self._client.cleanup)
        # The profile goes with the folder. Its own finalizer would run too late, and print errors.
        self._client.instance.profile.restore = False
        self._client.start_session()
        self._client.set_window_rect(width=WIDTH, height=HEIGHT)

    def visit(self, url):
        self._client.navigate(url)

    def run(self, script, *arguments):
        return self._client.execute_script(script, arguments, sandbox=None)

    def perform(self, source):
        self._client.actions.perform([source])

    def screenshot(self):
        from PIL import Image

        return Image.open(io.BytesIO(self._client.screenshot(format="binary", full=False)))


class WebKit:
    def __init__(self, folder, stack):
        from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

        driver = _program("WebKitWebDriver", "webkit2gtk-driver")
        self._display = stack.enter_context(_virtual_display())
        options = WebKitGTKOptions()
        options.binary_location = str(max(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        environment = os.environ | {
            "DISPLAY": self._display,
            "HOME": str(folder),
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "JSC_useOMGJIT": "0",
        }
        service = WebKitGTKService(driver, service_args=["--host=127.0.0.1"], env=environment)
        self._driver = stack.enter_context(WebKitGTK(options, service))
        self._driver.set_window_rect(0, 0, WIDTH, HEIGHT)

    def visit(self, url):
        self._driver.get(url)

    def run(self, script, *arguments):
        return self._driver.execute_script(script, *arguments)

    def perform(self, source):
        self._driver.execute("actions", {"actions": [source]})

    def screenshot(self):
        """Taken from the display, since WebDriver's own can hang on a page that is still."""
        from PIL import ImageGrab

        toolbar = self.run("return outerHeight - innerHeight")
        return ImageGrab.grab((0, toolbar, WIDTH, HEIGHT), xdisplay=self._display)


@contextlib.contextmanager
def _virtual_display():
    command = [_program("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    command += ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()
            xvfb.wait(PATIENCE)
