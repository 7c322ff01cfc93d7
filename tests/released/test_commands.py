import json
import shlex
import subprocess
import sys

import pytest

from orbcade.cli import main
from tests.released.files import FOLDER, assert_as_released, read_lines

CASES = read_lines("commands.jsonl")


def run(arguments):
    try:
        return main(arguments)
    except SystemExit as stop:
        return stop.code


def answers_in(output):
    """An error's sentence is meant for people, and may change."""
    answers = [json.loads(line) for line in output.splitlines()]
    return [{"error": True} if list(answer) == ["error"] else answer for answer in answers]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["command"][:60])
def test_a_command_answers_the_same(case, tmp_path, monkeypatch, capfd):
    given = tmp_path / "input"
    given.write_text(case.get("input", ""), case.get("encoding", "utf-8"))
    arguments = [str(given) if word == "INPUT" else word for word in shlex.split(case["command"])]
    monkeypatch.chdir(FOLDER)
    with given.open(encoding="utf-8") as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        status = run(arguments)
    output, complaint = capfd.readouterr()
    assert status == case["status"]
    assert_as_released(answers_in(output), case["answers"])
    if status == 2:
        assert len(complaint.splitlines()) == 1


def test_every_game_passes_its_self_test(capfd):
    assert run(["selftest", "--json"]) == 0
    claims = answers_in(capfd.readouterr().out)
    assert {claim["game"] for claim in claims} >= {"battle", "duel", "lab", "sort"}
    assert all(claim["claim"] and claim["holds"] is True for claim in claims)


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("serve", "--port --no-browser --data-dir --lan --public"),
        ("duel arena", "--ladder"),
    ],
)
def test_flags_that_are_not_run_here_are_still_offered(command, flags, capfd):
    assert run([*command.split(), "--help"]) == 0
    assert set(flags.split()) <= set(capfd.readouterr().out.split())


def test_a_process_reads_a_batch_from_a_pipe():
    (case,) = (case for case in CASES if case["command"] == "duel resolve --batch")
    command = [sys.executable, "-m", "orbcade", *case["command"].split()]
    done = subprocess.run(
        command, input=case["input"], capture_output=True, encoding="utf-8", check=True
    )
    assert_as_released(answers_in(done.stdout), case["answers"])
