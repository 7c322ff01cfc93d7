import json
import subprocess
import sys

import pytest

from orbcade.games.sort.notation import parse_level
from orbcade.games.sort.rules import solves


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
