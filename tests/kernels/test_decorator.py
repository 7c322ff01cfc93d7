import re
from pathlib import Path

import numpy as np
import pytest
from numba.core.errors import NumbaError

import orbcade
from orbcade.kernels.decorator import KERNELS, kernel
from orbcade.kernels.stack import stack_array

pytestmark = pytest.mark.usefixtures("cache_folder")


@kernel
def transpose(rows, columns):
    scratch = stack_array((2, 3), np.int16)
    for row in range(2):
        for column in range(3):
            scratch[row, column] = rows[row, column]
    for column in range(scratch.shape[1]):
        for row, value in enumerate(scratch[:, column]):
            columns[column, row] = value


@kernel
def allocate(size):
    return np.zeros(size).sum()


@kernel
def double(number):
    return 2 * number


@kernel
def add_doubles(number):
    return double(1) + double(2) + double(number)


def test_a_stack_array_has_its_shape_and_strides():
    rows, columns = np.arange(6).reshape(2, 3), np.zeros((3, 2), np.int64)
    transpose(rows, columns)
    assert columns.tolist() == rows.T.tolist()


def test_a_kernel_that_allocates_is_refused():
    with pytest.raises(NumbaError, match="zeros"):
        allocate(3)


def test_a_kernel_that_another_calls_is_registered_and_compiled_once():
    assert (add_doubles(3), double(4)) == (12, 8)
    assert len(KERNELS[f"{__name__}:double"].signatures) == 1


def test_only_the_kernels_package_imports_numba():
    source = Path(orbcade.__file__).parent
    importers = [
        path.relative_to(source)
        for path in source.rglob("*.py")
        if re.search(r"^\s*(from|import) (numba|llvmlite)", path.read_text("utf-8"), re.MULTILINE)
    ]
    assert {path.parts[0] for path in importers} == {"kernels"}
