"""The offline edition's searches, cache and storage, in Firefox and WebKit."""

import pytest

from tests.support.client import eventually

pytestmark = [pytest.mark.engines, pytest.mark.parametrize("url", ["offline"], indirect=True)]

ENTER = "\ue007"


def test_a_hint_is_followed_and_the_move_is_there_with_no_network(page, engine, noting_host):
    page.open("/sort/8-hard-1")
    page.press("h")
    page.wait_for("dialog[open]")
    page.press(ENTER)
    page.click(".hinted")
    eventually(lambda: page.text(".score-moves") == "1")
    page.wait_for("html[data-offline-ready]")
    assert page.take_errors() == []

    engine.visit("about:blank")
    noting_host.stop()
    try:
        page.open("/sort")
    finally:
        noting_host.start()
    assert page.text(".score-moves") == "1"
