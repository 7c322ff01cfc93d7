"""The cache never answers with old machine code, and recompiles only when it must."""

import importlib
import os

import pytest

from orbcade.kernels import cache_files
from orbcade.kernels.policy import NotCompiledError, without_compiling
from tests.kernels.toy import ANSWER, answer_of

COMPILED, LOADED = True, False


@pytest.mark.parametrize(
    ("file", "old", "new", "answer"),
    [
        pytest.param("entry", "high - span", "high + span", 120, id="the kernel"),
        pytest.param("outer", "+ settings", "- settings", 96, id="a part"),
        pytest.param("inner", "* FACTOR", "+ FACTOR", 115, id="a part of a part"),
        pytest.param("inner", "100", "200", 216, id="a constant array"),
        pytest.param("constants", "2", "3", 119, id="an imported constant"),
        pytest.param("settings", "10", "20", 126, id="a module's attribute"),
        pytest.param(
            "shapes", "low: int\n    high", "high: int\n    low", 104, id="an argument's fields"
        ),
        pytest.param("inner", "kernel.subroutine", "kernel.inline", ANSWER, id="a decorator"),
    ],
)
def test_an_edit_to_what_a_kernel_is_made_of_recompiles_it(toy, file, old, new, answer):
    assert toy.answer() == (ANSWER, COMPILED)
    toy.edit(file, old, new)
    assert toy.answer() == (answer, COMPILED)
    assert toy.answer() == (answer, LOADED)
    toy.edit(file, new, old)
    assert toy.answer() == (ANSWER, LOADED)


def test_unrelated_edits_and_new_file_times_recompile_nothing(toy):
    toy.answer()
    toy.edit("unrelated", "one", "two")
    toy.edit("constants", "FACTOR", "UNUSED = 1\nFACTOR")
    for path in toy.folder.iterdir():
        os.utime(path, (1, 1))
    assert toy.answer() == (ANSWER, LOADED)


def test_a_process_with_old_source_stores_nothing_under_the_new(toy):
    importlib.import_module("toy_kernels.constants")
    toy.edit("constants", "2", "3")
    assert importlib.import_module("toy_kernels.entry").answer() == (ANSWER, COMPILED)
    assert toy.answer() == (119, COMPILED)


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"", id="empty"),
        pytest.param(lambda data: data[: len(data) // 2], id="half written"),
        pytest.param(lambda data: data[:500] + bytes([data[500] ^ 1]) + data[501:], id="one bit"),
    ],
)
def test_a_damaged_file_is_compiled_again_and_replaced(toy, cache_folder, damage):
    toy.answer()
    (file,) = cache_folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert toy.answer() == (ANSWER, COMPILED)
    assert toy.answer() == (ANSWER, LOADED)


def test_a_whole_file_that_does_not_load_is_compiled_again(toy, cache_folder):
    toy.answer()
    (file,) = cache_folder.iterdir()
    cache_files.write(file.stem, b"no kernel")
    assert toy.answer() == (ANSWER, COMPILED)


def test_processes_that_compile_at_once_leave_one_file_that_others_load(toy, cache_folder):
    racers = [toy.start_process(PYTHONHASHSEED=seed) for seed in (1, 2, 3)]
    assert [answer_of(racer)[0] for racer in racers] == [ANSWER] * 3
    assert len(list(cache_folder.iterdir())) == 1
    assert toy.answer() == (ANSWER, LOADED)


def test_the_least_recently_used_files_are_deleted(cache_folder):
    for number in range(cache_files.MOST_FILES):
        cache_files.write(f"file{number}", b"content")
        os.utime(cache_folder / f"file{number}.cached", (number, number))
    cache_files.read("file0")
    cache_files.write("newest", b"content")
    assert len(list(cache_folder.iterdir())) == cache_files.MOST_FILES
    assert cache_files.read("file1") is None
    assert cache_files.read("file0") == cache_files.read("newest") == b"content"


def test_a_process_that_may_not_compile_names_the_file_that_it_lacks(toy):
    with pytest.raises(NotCompiledError) as raised:
        without_compiling(toy.answer)
    assert cache_files.read(raised.value.entry) is None
    assert toy.answer() == (ANSWER, COMPILED)
    assert cache_files.read(raised.value.entry) is not None
    assert without_compiling(toy.answer) == (ANSWER, LOADED)
