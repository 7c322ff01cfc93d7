"""The written music. `python -m benchmarks.music` checks how it sounds."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from orbcade.page import web_folder

pytestmark = pytest.mark.node

WORDS = json.loads((web_folder("orbcade.games.duel") / "text/en.json").read_text("utf-8"))
STAGES = [WORDS[f"option.opponent.{level}"].lower() for level in range(1, 9)]
PIECES = ["battle", "sort", "lab", *STAGES]
MODES = {
    "major": (0, 2, 4, 5, 7, 9, 11),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
    "lydian": (0, 2, 4, 6, 7, 9, 11),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
    "minor": (0, 2, 3, 5, 7, 8, 10),
    "harmonic minor": (0, 2, 3, 5, 7, 8, 11),
    "lydian dominant": (0, 2, 4, 6, 7, 9, 10),
}
RANGES = {"lead": (55, 96), "second": (48, 91), "part": (36, 96)}


def arranged(*arguments):
    command = [shutil.which("node"), Path(__file__).with_name("scores.js"), *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture(scope="module")
def scores():
    result = arranged()
    assert result.stderr == ""
    return json.loads(result.stdout)


@pytest.fixture(params=PIECES)
def score(request, scores):
    return scores[request.param]


def pitch_class(name):
    return ("C D EF G A B".index(name[0]) + name.count("#") - name.count("b")) % 12


def test_it_plays_three_minutes_and_no_passage_twice(score):
    assert sum(map(len, score["passages"])) * score["barSeconds"] >= 180
    openings = [json.dumps([bar["notes"] for bar in bars[:4]]) for bars in score["passages"]]
    assert len(set(openings)) == len(openings)
    assert len({passage["lead"] for passage in score["form"] if "lead" in passage}) >= 4


def test_all_that_is_written_is_played(score):
    assert {passage["play"] for passage in score["form"]} == set(score["sections"])
    parts = " ".join(f"{passage['over']} {passage.get('fill', '')}" for passage in score["form"])
    assert set(parts.split()) == set(score["parts"])


def test_its_notes_are_in_key_and_in_range(score):
    tonic, mode = score["key"].split(" ", 1)
    key = {(pitch_class(tonic) + step) % 12 for step in MODES[mode]}
    key |= set(map(pitch_class, score.get("accidentals", "").split()))
    strays = [
        (passage["play"], number, note["instrument"], note["pitch"])
        for passage, bars in zip(score["form"], score["passages"], strict=True)
        for number, bar in enumerate(bars, 1)
        for note in bar["notes"]
        if note["role"] != "drum"
        if (note["pitch"] - passage.get("transpose", 0)) % 12 not in key
        or not RANGES[note["role"]][0] <= note["pitch"] <= RANGES[note["role"]][1]
    ]
    assert strays == []


def test_no_long_melody_note_is_a_semitone_above_its_chord(score):
    clashes = [
        (passage["play"], number, note["pitch"])
        for passage, bars in zip(score["form"], score["passages"], strict=True)
        for number, bar in enumerate(bars, 1)
        for note in bar["notes"]
        if note["role"] == "lead" and (note["length"] > 2.5 or note["at"] == 0)
        if (note["pitch"] - bar["chord"]["root"] - 1) % 12 in bar["chord"]["intervals"]
        and (note["pitch"] - bar["chord"]["root"]) % 12 not in bar["chord"]["intervals"]
    ]
    assert clashes == []


def test_each_stage_has_its_own_tonic_mode_tempo_and_first_lead(scores):
    assert list(scores) == PIECES
    traits = [
        (*score["key"].split(" ", 1), score["beatsAMinute"], score["form"][1]["lead"])
        for score in map(scores.get, STAGES)
    ]
    assert [len(set(values)) for values in zip(*traits, strict=True)] == [8, 8, 8, 8]


@pytest.mark.parametrize(
    ("bar", "error"),
    [
        ("[Em] E4 G4 B4", '"E4 G4 B4" does not fill a bar of 8 eighths.'),
        ("[Em] E4 H4", '"H4" is not a note.'),
        ("[Em13] E4", '"Em13" is not a chord.'),
    ],
)
def test_a_slip_in_a_score_is_named(bar, error):
    assert error in arranged(json.dumps({"sections": {"question": bar}})).stderr
