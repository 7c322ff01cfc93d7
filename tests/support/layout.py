"""Cut, broken and covered text, and small touch targets, on a page as it stands."""

from pathlib import Path

_SOURCE = (
    Path(__file__).with_suffix(".js").read_text("utf-8").replace("export function", "function")
)

# Some screens fit their parts in a resize observer, which runs after a frame's callbacks.
_FIND = """async (crowded) => {
    if (!window.layoutFaults) return null;
    await document.fonts.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return layoutFaults(crowded);
}"""


def layout_faults(page, crowded=()):
    """`crowded` has the selectors of controls that may be under 44 px, though never under 24."""
    while (faults := page.evaluate(_FIND, list(crowded))) is None:
        page.evaluate(f"() => {{ {_SOURCE}; window.layoutFaults = layoutFaults; }}")
    return faults
