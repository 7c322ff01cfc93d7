"""The platform's own commands, run as a user runs them."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from orbcade import cli
from orbcade.core.registry import Registry
from orbcade.games import GAMES
from tests.fourth_game import GAME
from tests.playthroughs.checking import EXPECTED, FOLDER, read


def orbcade(*arguments):
    command = [sys.executable, "-m", "orbcade", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_selftest_covers_every_game():
    run = orbcade("selftest", "--json")
    claims = [json.loads(line) for line in run.stdout.splitlines()]
    assert run.returncode == 0
    assert {claim["game"] for claim in claims} == {game.name for game in GAMES}


def test_selftest_fails_if_one_claim_does(monkeypatch, capsys):
    broken = replace(GAME, selftest=lambda: {"sound": True, "unsound": False})
    monkeypatch.setattr(cli, "GAMES", Registry(broken))
    assert cli.main(["selftest"]) == 1
    assert "FAILED heap: unsound" in capsys.readouterr().out


@pytest.mark.parametrize("name", EXPECTED)
def test_replay_tells_how_a_record_ends(name, capsys):
    assert cli.main(["replay", str(FOLDER / f"{name}.json"), "--json"]) == 0
    told, record = json.loads(capsys.readouterr().out), read(name)
    assert (told["game"], told["moves"]) == (record.game, len(record.moves))
    assert told["outcome"] == EXPECTED[name]["result"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "no-such-file"], "Cannot read no-such-file"),
        (["replay", __file__], "not an Orbcade record"),
        (["serve", "--port", "70000"], "from 0 to 65535"),
        (["chess"], "invalid choice"),
    ],
)
def test_bad_input_exits_2_with_one_line(arguments, cause):
    run = orbcade(*arguments)
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (2, "", 1)
    assert cause in run.stderr


def test_the_server_and_the_library_never_import_numba():
    probe = (
        "import sys, orbcade.cli, orbcade.server.serve; orbcade.cli.build_parser();"
        "print(*{'numba', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == ""
