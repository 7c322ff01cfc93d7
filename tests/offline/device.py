"""A browser whose profile is on disk, so that it can be killed and started again."""

import os
import signal
import subprocess
from types import SimpleNamespace

from tests.support import chromium
from tests.support.browser import Tabs, accept_hint_cost
from tests.support.client import eventually
from tests.support.site import running


class Device:
    def __init__(self, browser_type, url, profile, *flags, is_drawn=True):
        self._browser_type = browser_type
        self.url = url
        self._profile = profile
        self._flags = flags
        self._process = None
        self._tabs = Tabs(None, url, is_drawn=is_drawn)
        self.errors = self._tabs.errors

    def new_tab(self):
        """The browser starts if it has to."""
        if self._process is None:
            self._start()
        return self._context.new_page()

    def open(self, address=""):
        """A new tab, with Python running in it."""
        page = self.new_tab()
        page.emulate_media(reduced_motion="reduce")
        page.goto(f"{self.url}#/{address}")
        accept_hint_cost(running(page))
        return page

    def kill(self):
        """Every process at once, with no chance to save anything."""
        if self._process:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._process = None

    def _start(self):
        port_file = self._profile / "DevToolsActivePort"
        port_file.unlink(missing_ok=True)
        program = chromium.find(SimpleNamespace(chromium=self._browser_type))
        flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", "--window-size=900,700"]
        flags += [*chromium.QUIET_FLAGS, *self._flags]
        self._process = subprocess.Popen(
            [program, *flags, f"--user-data-dir={self._profile}"],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        eventually(lambda: port_file.exists() and port_file.read_text("ascii"))
        port = port_file.read_text("ascii").split()[0]
        browser = self._browser_type.connect_over_cdp(f"http://127.0.0.1:{port}")
        self._context = self._tabs.adopt(browser.contexts[0])
