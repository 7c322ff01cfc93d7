"""axe-core on a page as it stands. A test that uses it is marked `axe`."""

from pathlib import Path

from tests.support.browser import pixels_shown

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
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    # axe would pass over the contrast of transparent text.
    with pixels_shown(page):
        return page.evaluate(_AUDIT, WCAG_22_AA)
