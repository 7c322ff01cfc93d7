import sys

import pytest

from tests.kernels.toy import Toy


@pytest.fixture
def cache_folder(tmp_path, monkeypatch):
    """An empty kernel cache, for this process and any that it starts."""
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / "orbcade-kernels"


@pytest.fixture
def toy(tmp_path, monkeypatch, cache_folder):
    package = Toy(tmp_path / "source")
    monkeypatch.syspath_prepend(package.root)
    # Python's own cache goes by time and size, and would miss the edits.
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    yield package
    package.forget()
