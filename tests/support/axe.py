"""axe-core on a page as it stands. A test that uses it is marked `axe`."""

from pathlib import Path

from tests.support.browser import show_pixels

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

# axe's default run leaves out the rule on target sizes, which is new in 2.2.
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

_AUDIT = """async (values) => {
    const ending = (animation) => animation.effect.getComputedTiming().endTime !== Infinity;
    for (const animation of document.getAnimations().filter(ending)) animation.finish();
    const options = { runOnly: { type: "tag", values }, preload: false };
    const { violations } = await axe.run(document, options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


def violations(page):
    # axe would pass over the contrast of transparent text.
    show_pixels(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(_AUDIT, WCAG_22_AA)
