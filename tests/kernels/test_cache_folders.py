"""Kernels run wherever the cache can or cannot go, and never from a file that is not ours.

Permissions do not stop root, so a folder is made unwritable by putting a file in its way.
"""

import os
import shutil
import sys
from pathlib import Path

import pytest

import orbcade
from orbcade.kernels import cache_files
from tests.kernels.toy import ANSWER, answer_of

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="owners and modes are POSIX's")


@pytest.fixture
def run_installed(tmp_path, toy):
    """Runs the toy on a copy of Orbcade whose folder takes no cache."""
    install = tmp_path / "install" / "orbcade"
    unneeded = shutil.ignore_patterns("web", "machine-code")
    shutil.copytree(Path(orbcade.__file__).parent, install, ignore=unneeded)
    shutil.rmtree(install / "kernels" / "__pycache__", ignore_errors=True)
    (install / "kernels" / "__pycache__").touch()
    (tmp_path / "temp").mkdir()

    def run(home=os.devnull):
        unset = {"NUMBA_CACHE_DIR": None, "XDG_CACHE_HOME": None}
        places = {"paths": [install.parent], "HOME": home, "TMPDIR": tmp_path / "temp"}
        return answer_of(toy.start_process(**places, **unset))

    return run


def test_a_read_only_install_caches_in_the_home_folder(run_installed, tmp_path):
    assert run_installed(home=tmp_path / "home") == (ANSWER, True)
    assert len(list((tmp_path / "home").rglob("compute-*"))) == 1
    assert list((tmp_path / "temp").iterdir()) == []


def test_with_no_home_it_caches_in_temp_unless_others_could_write_there(run_installed, tmp_path):
    assert run_installed() == (ANSWER, True)
    assert run_installed() == (ANSWER, False)
    (folder,) = (tmp_path / "temp").iterdir()
    folder.chmod(0o777)
    assert run_installed() == (ANSWER, True)


def test_a_full_disk_costs_only_the_cache(toy, cache_folder):
    files_of_1_kb = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))"
    assert answer_of(toy.start_process(prelude=files_of_1_kb)) == (ANSWER, True)
    assert list(cache_folder.iterdir()) == []


def give_away(path, monkeypatch):
    if os.geteuid() == 0:
        os.chown(path, 12345, -1)
    else:
        monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)


def let_others_write(path, _monkeypatch):
    path.chmod(0o777)


def turn_into_a_link(path, _monkeypatch):
    path.symlink_to(path.rename(path.with_name("elsewhere")))


@pytest.mark.parametrize("change", [give_away, let_others_write, turn_into_a_link])
class TestWhatAnotherUserCouldHavePlanted:
    def test_a_folder_is_neither_read_nor_written(self, cache_folder, monkeypatch, change):
        assert cache_files.write("kernel", b"code")
        change(cache_folder, monkeypatch)
        assert cache_files.read("kernel") is None
        assert not cache_files.is_writable()

    def test_a_file_is_not_read(self, cache_folder, monkeypatch, change):
        assert cache_files.write("kernel", b"code")
        change(cache_folder / "kernel.cached", monkeypatch)
        assert cache_files.read("kernel") is None
