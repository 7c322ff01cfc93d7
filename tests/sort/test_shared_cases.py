import json
import subprocess
import sys

import pytest

from orbcade.cli import main
from orbcade.games.sort.notation import parse_level
from orbcade.games.sort.rules import solves
from tests.sort.skins import relettered


@pytest.mark.parametrize("folder", ["own", "published"])
def test_solve_is_optimal(shared_cases, folder):
    lines = (shared_cases / folder / "sort-levels.jsonl").read_text().splitlines()
    cases = [json.loads(line) for line in lines]
    done = subprocess.run(
        [sys.executable, "-m", "orbcade", "sort", "solve", "--batch"],
        input="\n".join(case["level"] for case in cases),
        capture_output=True,
        text=True,
        check=True,
    )
    for case, answer in zip(cases, map(json.loads, done.stdout.splitlines()), strict=True):
        solvable = case["par"] is not None
        assert (answer["solvable"], answer["optimal"]) == (solvable, solvable), case
        assert len(answer["moves"]) == (case["par"] or 0), case
        steps = [(source - 1, target - 1) for source, target in answer["moves"]]
        assert solves(parse_level(case["level"]), steps) == solvable, case


def shape_of(level):
    return relettered(level.replace("-", "").split("/"))


def test_text_as_typed_reads_as_expected(shared_cases, capsys):
    def check(words, text, expected):
        status = main([*words, text, "--json"])
        out, err = capsys.readouterr()
        if "cause" in expected:
            assert (status, expected["cause"] in err) == (2, True)
            return
        answer = json.loads(out)
        if "tubes" in expected:
            assert shape_of(answer["level"]) == shape_of(expected["tubes"]), text
        assert len(answer["moves"]) == expected.get("shortest", len(answer["moves"])), text
        assert all(answer[key] == expected[key] for key in {"solvable", "hidden"} & set(expected))
        assert answer["notes"] or "note" not in expected, text
        for key in expected:
            if key.startswith("with "):
                check([*words, *key.split()[1:]], text, expected[key])

    lines = (shared_cases / "own/as-typed.jsonl").read_text("utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if case["command"].startswith("sort")]
    assert cases
    for case in cases:
        check(case["command"].split(), case["input"], case["expected"])
