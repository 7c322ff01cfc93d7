import json
import subprocess
import sys


def resolved(path):
    """Each case beside what `orbcade duel resolve` answers."""
    cases = [json.loads(line) for line in path.read_text().splitlines()]
    answers = subprocess.run(
        [sys.executable, "-m", "orbcade", "duel", "resolve", "--batch"],
        input="\n".join(case["start"] for case in cases),
        capture_output=True,
        text=True,
        check=True,
    )
    return list(zip(cases, map(json.loads, answers.stdout.splitlines()), strict=True))


def test_own_fields(shared_cases):
    answers = resolved(shared_cases / "own" / "duel-fields.jsonl")
    assert len(answers) == 200
    assert [case for case, answer in answers if not case.items() <= answer.items()] == []


def test_published_chains(shared_cases):
    answers = resolved(shared_cases / "published" / "duel-chains.jsonl")
    assert len(answers) == 60
    assert [case for case, answer in answers if case["chain"] != len(answer["steps"])] == []
