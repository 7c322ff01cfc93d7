"""Two gamepads with the standard layout, in place of the browser's."""

from playwright.sync_api import expect

A, B, START, DOWN, RIGHT = 0, 1, 9, 13, 15

_MOST_PRESSES = 12

_PLUG_IN = """() => {
  const pad = () => ({ axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({})) });
  window.pads = [pad(), pad()];
  navigator.getGamepads = () => [pads[0], null, pads[1]];
  dispatchEvent(new Event("gamepadconnected"));
}"""

_TAP = """async ([pad, button]) => {
  for (const pressed of [true, false]) {
    pads[pad].buttons[button].pressed = pressed;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  }
}"""


def plug_in(page):
    page.evaluate(_PLUG_IN)


def tap(page, button, pad=0):
    page.evaluate(_TAP, [pad, button])


def press_until(page, button, control):
    """Move the focus one way until it is on the control."""
    for _ in range(_MOST_PRESSES):
        if control.evaluate("(control) => control === document.activeElement"):
            break
        tap(page, button)
    expect(control).to_be_focused()
