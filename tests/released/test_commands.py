import json
import re
import shlex
import subprocess
import sys

from orbcade.cli import main
from tests.released.files import FIRST, assert_as_released, for_each

FIRST_FLAGS = {"serve": "--port --no-browser --data-dir --lan --public", "duel arena": "--ladder"}
"""Those that none of the first release's commands uses."""


def run(arguments):
    try:
        return main(arguments)
    except SystemExit as stop:
        return stop.code


def answers_in(output):
    """An error's sentence is meant for people, and may change."""
    answers = [json.loads(line) for line in output.splitlines()]
    return [{"error": True} if list(answer) == ["error"] else answer for answer in answers]


@for_each(lambda release: release.read_lines("commands.jsonl"), lambda case: case["command"][:60])
def test_a_command_answers_the_same(release, case, tmp_path, monkeypatch, capfd):
    given = tmp_path / "input"
    given.write_text(case.get("input", ""), case.get("encoding", "utf-8"))
    arguments = [str(given) if word == "INPUT" else word for word in shlex.split(case["command"])]
    monkeypatch.chdir(release.folder)
    with given.open(encoding="utf-8") as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        status = run(arguments)
    output, complaint = capfd.readouterr()
    assert status == case["status"]
    assert_as_released(answers_in(output), case["answers"])
    # Sentences and a tuned search's choices may change, so only their keys are held.
    assert all(answer.keys() >= set(case.get("keys", ())) for answer in answers_in(output))
    if status == 2:
        assert len(complaint.splitlines()) == 1


def test_every_game_passes_its_self_test(capfd):
    assert run(["selftest", "--json"]) == 0
    claims = answers_in(capfd.readouterr().out)
    assert {claim["game"] for claim in claims} >= {"battle", "duel", "lab", "sort"}
    assert all(claim["claim"] and claim["holds"] is True for claim in claims)


@for_each(lambda release: release.library.get("flags", FIRST_FLAGS).items(), lambda case: case[0])
def test_every_flag_is_still_offered(release, case, capfd):
    command, flags = case
    assert run([*command.split(), "--help"]) == 0
    assert set(flags.split()) <= set(re.findall(r"--[a-z-]+", capfd.readouterr().out))


def test_a_process_reads_a_batch_from_a_pipe():
    cases = FIRST.read_lines("commands.jsonl")
    (case,) = (case for case in cases if case["command"] == "duel resolve --batch")
    command = [sys.executable, "-m", "orbcade", *case["command"].split()]
    done = subprocess.run(
        command, input=case["input"], capture_output=True, encoding="utf-8", check=True
    )
    assert_as_released(answers_in(done.stdout), case["answers"])
