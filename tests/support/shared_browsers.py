"""Browsers that one test module leaves running for the next, since starting one takes a second."""

from playwright.sync_api import sync_playwright

from tests.support import chromium


class SharedBrowsers:
    def __init__(self):
        self._playwright = None
        self._by_flags = {}

    def with_flags(self, *flags):
        self._playwright = self._playwright or sync_playwright().start()
        if not (flags in self._by_flags and self._by_flags[flags].is_connected()):
            self._by_flags[flags] = chromium.launch(self._playwright, flags)
        return self._by_flags[flags]

    def stop(self):
        while self._by_flags:
            self._by_flags.popitem()[1].close()
        if self._playwright:
            self._playwright.stop()
            self._playwright = None
