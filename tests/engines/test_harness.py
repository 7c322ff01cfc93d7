"""The checks that the games' tests rely on can fail."""

import pytest

from tests.support.client import eventually

pytestmark = pytest.mark.engines


def test_each_kind_of_error_is_noticed(page):
    errors = []

    def all_are_noted():
        errors.extend(page.take_errors())
        kinds = ("logged", "rejected", "absent.png", "Blocked", "thrown")
        return all(kind in " ".join(errors) for kind in kinds)

    page.open("/")
    page.run("document.body.appendChild(document.createElement('script')).src = '/cause-errors.js'")
    eventually(all_are_noted)


@pytest.mark.parametrize(
    ("path", "part", "colors"),
    [
        ("/sort/4-easy-1", '[data-tube="6"] .glass', ["--edge", "--fill", "--streak"]),
        ("/lab/sim", ".lab-board .chain-well", ["--floor", "--rim"]),
    ],
    ids=["tube", "field"],
)
def test_a_part_whose_colors_are_not_understood_counts_as_unpainted(page, path, part, colors):
    page.open(path)
    for color in colors:
        page.read(part, f"element.style.setProperty('{color}', 'unknown(red, blue)')")
    eventually(lambda: page.painted_share(part) < 0.01)
