"""`orbcade site`: what it refuses, and what it leaves in the folder."""

import json
import re
import zipfile

import pytest

from orbcade import cli
from orbcade.games import GAMES
from orbcade.offline.site import contents as site_contents
from orbcade.offline.site import toolchain
from orbcade.offline.site.folder import write_site
from tests.support.server import ROOT


def refusal(capsys, *arguments):
    assert cli.main(["site", *map(str, arguments)]) != 0
    return capsys.readouterr().err


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_without_node_it_says_what_to_install(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "needs Node.js 20 or later" in refusal(capsys, tmp_path / "site")


@pytest.mark.offline
def test_without_the_registry_it_says_so_and_keeps_no_half_download(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(toolchain, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    assert "Could not fetch Pyodide from the npm registry" in refusal(capsys, tmp_path / "site")
    assert list((tmp_path / "cache").iterdir()) == []


def test_it_replaces_nobody_elses_page(capsys, tmp_path):
    (page := tmp_path / "index.html").write_text("mine")
    assert "already holds another site" in refusal(capsys, tmp_path)
    assert "is a file" in refusal(capsys, page)
    assert contents(tmp_path) == {"index.html": b"mine"}


@pytest.mark.parametrize(
    "server", ["", "ftp://a.example", "a.example/orbcade", "a b", "https://a.example:x", "me@a.b"]
)
def test_a_server_must_be_an_origin(capsys, tmp_path, server):
    assert "--server takes an address" in refusal(capsys, tmp_path, "--server", server)


def test_a_new_site_replaces_only_the_last_ones_files(tmp_path):
    mine = {"CNAME": b"games.example", "app-store/badge.svg": b"<svg/>"}
    older = {"index.html": b"1", "service-worker.js": b"1", "app-000000000000/a.js": b"1"}
    write_site(tmp_path, mine | older)
    newer = {"index.html": b"2", "service-worker.js": b"2", "app-111111111111/a.js": b"2"}
    write_site(tmp_path, newer)
    assert contents(tmp_path) == mine | newer


def test_the_browser_gets_the_versions_that_are_tested_here():
    tested = json.loads((ROOT / "package.json").read_text("utf-8"))["devDependencies"]
    assert tested["pyodide"] == toolchain.PYODIDE_VERSION
    pins = (ROOT / "constraints.txt").read_text("utf-8").split()
    assert f"msgspec=={toolchain.MSGSPEC_VERSION}" in pins


@pytest.mark.offline
def test_the_same_sources_give_the_same_site_and_it_names_no_path_of_the_builder(
    site, tmp_path, monkeypatch
):
    files = contents(site)
    monkeypatch.setattr("orbcade.offline.site.bundle.cache_folder", lambda: tmp_path)
    assert cli.main(["site", str(tmp_path / "site")]) == 0
    assert contents(tmp_path / "site") == files
    with zipfile.ZipFile(*site.glob("app-*/python.zip")) as bundle:
        files |= {name: bundle.read(name) for name in bundle.namelist()}
    assert [name for name, data in files.items() if str(ROOT).encode() in data] == []


@pytest.mark.offline
def test_a_change_to_the_page_alone_is_a_new_version(monkeypatch):
    def version():
        files = site_contents.site_files(GAMES, toolchain.fetch_toolchain(print), b"", None)
        return re.search(rb'version\\": \\"(\w+)', files["service-worker.js"])[1]

    before = version()
    monkeypatch.setattr(site_contents, "_POLICY", site_contents._POLICY + "; frame-src 'none'")
    assert version() != before
