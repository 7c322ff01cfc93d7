"""The page's types are Python's."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

import pytest

from scripts.protocol_types import ALL_GAMES, generate
from scripts.typescript import Declarations

GENERATED = generate(ALL_GAMES)


class Cell(NamedTuple):
    column: int
    row: int


class Sample(TypedDict):
    """A sample."""

    type: Literal["a", "b"]
    cells: tuple[Cell | None, ...]
    note: NotRequired[dict[str, bool]]


@pytest.mark.parametrize("path", GENERATED, ids=lambda path: path.parents[1].name)
def test_the_committed_file_is_up_to_date(path):
    assert path.read_text("utf-8") == GENERATED[path], "Run: python -m scripts.protocol_types"


def test_types_are_declared_as_the_json_that_is_sent():
    file = Declarations("sample.d.ts", lambda _cls: file)
    assert file.type_of(list[Sample]) == "Sample[]"
    assert file.blocks["Cell"] == "export type Cell = [column: number, row: number];"
    assert file.blocks["Sample"].splitlines() == [
        "/** A sample. */",
        "export type Sample = {",
        '  type: "a" | "b";',
        "  cells: (Cell | null)[];",
        "  note?: Record<string, boolean>;",
        "};",
    ]
    with pytest.raises(TypeError, match="no TypeScript form"):
        file.type_of(set[int])
