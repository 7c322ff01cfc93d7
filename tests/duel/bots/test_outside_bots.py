import json
import re
import shlex
import signal
import subprocess
import sys
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

import orbcade
from orbcade.cli import main
from orbcade.cli.arena import messages, outside_bot, rounds
from orbcade.cli.arena.process import Program, ProgramError, cause_in
from orbcade.games.chains.field import PLACEMENTS, UP, Placement
from orbcade.games.chains.rule_sets import RULE_SETS
from orbcade.games.duel.bot_ratings import BOT_RATINGS
from orbcade.games.duel.bots.arena import entrants, rounds_between
from orbcade.games.duel.bots.controller import Character
from tests.support.files import give_file

fcntl = pytest.importorskip("fcntl")

ROOT = Path(__file__).parents[3]


def python(*arguments):
    return shlex.join([sys.executable, "-S", *map(str, arguments)])


FIRST_BOT = python(ROOT / "examples" / "first_bot.py")


def faulty(fault, lock):
    return python(Path(__file__).with_name("faulty_bot.py"), fault, lock)


def arena(capsys, *arguments):
    assert main(["duel", "arena", "--jobs", "1", "--json", *map(str, arguments)]) == 0
    out, err = capsys.readouterr()
    return {row["bot"]: row for row in map(json.loads, out.splitlines())}, err


def wait_until(holds):
    deadline = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_free(lock):
    with lock.open() as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
    return True


@pytest.mark.parametrize("rules", ["standard", "tsu"])
def test_the_example_beats_easy_2_and_its_replays_say_so(capsys, tmp_path, rules):
    assert len((ROOT / "examples" / "first_bot.py").read_text().splitlines()) <= 30
    arguments = ("--games", 5, "--rules", rules, "--replays", tmp_path)
    (tmp_path / "0001-bot-1-vs-easy-2.bot-1.log").write_text("From an earlier run")
    rows, err = arena(capsys, "easy-2", "--bot", FIRST_BOT, *arguments)
    own = rows["bot-1"]
    assert (own["command"], own["forfeits"], err) == (FIRST_BOT, [], "")
    assert own["wins"]["easy-2"] >= 4
    assert own["on_ladder"]
    assert own["rating"] > rows["easy-2"]["rating"] == BOT_RATINGS[rules]["easy"][1]
    replays = [orbcade.load(path) for path in sorted(tmp_path.glob("*.json"))]
    assert [play.outcome.result for play in replays].count("won") == own["wins"]["easy-2"]
    assert {play.record.settings["opponent"] for play in replays} == {2}
    assert not list(tmp_path.glob("*.log"))


def test_the_ladder_does_not_apply_at_a_shared_pace(capsys):
    rows, _ = arena(capsys, "easy-2", "--bot", FIRST_BOT, "--games", 1, "--same-hand")
    assert not rows["bot-1"]["on_ladder"]
    assert rows["bot-1"]["rating"] + rows["easy-2"]["rating"] == 3000
    assert rows["bot-1"]["pairs_a_minute"] < 30


def test_every_kind_of_pairing_replays_to_its_result(capsys, tmp_path):
    bots = ("easy-1", "medium-1", "popper", "--bot", FIRST_BOT)
    rows, _ = arena(capsys, *bots, "--games", 2, "--replays", tmp_path)
    wins = dict.fromkeys(rows, 0)
    for path in tmp_path.glob("*.json"):
        names = path.stem.partition("-")[2].split("-vs-")
        wins[names[orbcade.load(path).view()["verdict"]["winner"]]] += 1
    assert wins == {name: sum(row["wins"].values()) for name, row in rows.items()}
    assert sum(wins.values()) == 12


def test_the_messages_are_those_of_the_manual_and_its_moves_land_as_told(capsys, tmp_path):
    echoing = shlex.join(["sh", "-c", f"tee /dev/stderr | {FIRST_BOT}"])
    arena(capsys, "medium-1", "--bot", echoing, "--games", 1, "--replays", tmp_path)
    (log,) = tmp_path.glob("*.bot-1.log")
    start, *moves, end = map(json.loads, log.read_text().splitlines())
    manual = (ROOT / "docs" / "outside-bots.md").read_text("utf-8")
    shown = [json.loads(line) for line in re.findall(r"^> (.*)", manual, re.MULTILINE)]
    assert shown == [start, {**moves[0], "legal": moves[0]["legal"][:1]}, end]
    for before, after in pairwise(moves):
        you = before["you"]
        assert (after["id"], after["you"]["pair"]) == (before["id"] + 1, you["next"][0])
        fields = [move["field"] for move in before["legal"]]
        assert after["you"]["field"] in fields or "#" in "".join(after["you"]["field"])
    assert any(move["you"]["incoming"] for move in moves)


def best_of(legal):
    return max(legal, key=lambda move: (move["garbage"], -max(map(len, move["field"]))))


class ScriptedProgram:
    """In place of a process. It keeps its requests."""

    log = b""

    def __init__(self, requests, command):
        self.requests = requests

    def ask(self, line, limit_ms):
        request = json.loads(line)
        if request["type"] == "start":
            return b'{"id": 0, "protocol": 1}'
        self.requests.append(request)
        return json.dumps({"id": request["id"], **best_of(request["legal"])}).encode()

    def finish(self, line):
        pass

    def kill(self):
        pass


@pytest.mark.parametrize("rules", ["standard", "tsu"])
def test_a_bot_is_asked_as_its_pair_appears_and_sees_what_the_library_shows(monkeypatch, rules):
    requests = []
    monkeypatch.setattr(outside_bot, "Program", partial(ScriptedProgram, requests))
    rule_set = RULE_SETS[rules]
    guests = {"bot-1": Character(entrants(rule_set)["easy-4"].pace)}
    (planned,) = rounds_between("bot-1", "easy-4", 1, "a", rules=rule_set, guests=guests)
    played = rounds.play({"bot-1": ""}, outside_bot.TimeLimits(1, 1), planned)
    duel = orbcade.Duel("easy-4", rules=rules, seed=planned.seed)
    countdown_ms = duel.time_ms
    for request in requests:
        assert request["time_ms"] == duel.time_ms - countdown_ms
        for seat, key in enumerate(("you", "rival")):
            side = json.loads(json.dumps(duel.side(seat)._asdict()))
            assert request[key] == {name: side[name] for name in request[key]}
        best = best_of(request["legal"])
        duel.move(f"{best['column']} {best['partner']}")
    assert any(request["you"]["incoming"] for request in requests)
    assert duel.outcome.result == ("won", "lost")[played.result.winner]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("crash", "It exited with status 1, after 'ZeroDivisionError: division by zero'."),
        ("kill", "It was ended by signal 9"),
        ("hang", "It did not answer within 700 ms (an answer must end in a newline, and be"),
        ("close", "It closed its standard output."),
        ("chatter", r"It wrote 'thinking\x1b[2J', which is not a JSON object"),
        ("endless-line", "It wrote a line of over 64,000 bytes."),
        ("endless-log", "It wrote over 4,000,000 bytes to standard error."),
        ("twice", "It answered request 4 with id 3."),
        ("illegal", "It played an illegal move, with column 1 and partner 'left' (copy both from"),
    ],
)
def test_a_fault_loses_the_round_and_leaves_no_process(capsys, tmp_path, fault, reason):
    lock, limit = tmp_path / "lock", 700 if fault == "hang" else 20_000
    arguments = ("--games", 1, "--move-ms", limit, "--replays", tmp_path)
    rows, err = arena(capsys, "popper", "--bot", faulty(fault, lock), *arguments)
    (forfeit,) = rows["bot-1"]["forfeits"]
    assert forfeit["reason"].startswith(reason)
    assert err == f"Round 1: bot-1 forfeits. {forfeit['reason']}\n"
    assert rows["popper"]["win_rate"] == 1
    verdict = orbcade.load(tmp_path / "0001-bot-1-vs-popper.json").view()["verdict"]
    assert (verdict["winner"], verdict["forfeit"]) == (1, True)
    wait_until(lambda: is_free(lock))


@pytest.mark.parametrize(
    ("before", "cause", "after"),
    [
        ("  throw err;\n", "Error: Cannot find module 'x'", "\n  at load\n}\n\nNode.js v20.1.0\n"),
        ("", 'Exception in thread "main" java.lang.Error', "\n\tat Bot.main(Bot.java:3)\n"),
        ("", "panic: index out of range", "\n\ngoroutine 1 [running]:\nexit status 2\n"),
        ("KeyError: 1\n\nTraceback:\n  raise TypeError\n", "ValueError: 2", "\n"),
        ("ValueError: long ago\n" + "thinking\n" * 50, "out of ideas", "\n"),
        ("", "", ""),
    ],
)
def test_a_crash_is_quoted_by_the_line_that_names_its_cause(before, cause, after):
    assert cause_in(before + cause + after) == cause


def test_the_arena_goes_on_after_bots_that_never_play(capsys, tmp_path):
    not_a_program = tmp_path / "bot"
    not_a_program.write_text("print()")
    not_a_program.chmod(0o755)
    newer = python("-c", 'print(\'{"id": 0, "protocol": 2}\')')
    rows, _ = arena(capsys, "popper", "--bot", not_a_program, "--bot", newer, "--games", 2)
    assert rows["popper"]["wins"] == {"bot-1": 2, "bot-2": 2}
    assert [forfeit["round"] for forfeit in rows["bot-1"]["forfeits"]] == [1, 3, 4]
    assert "could not be started" in rows["bot-1"]["forfeits"][0]["reason"]
    assert "protocol 2, and this arena speaks 1" in rows["bot-2"]["forfeits"][0]["reason"]


def test_a_program_given_as_an_opponent_is_pointed_to_the_flag(capsys):
    assert main(["duel", "arena", "my_bot.py", "easy-2"]) == 2
    assert 'your own with --bot "COMMAND"' in capsys.readouterr().err


def test_a_program_that_never_reads_cannot_block_the_arena():
    program = Program("sleep 60")
    try:
        with pytest.raises(ProgramError, match="did not answer"):
            program.ask(b"more than a pipe holds" * 100_000, 20)
    finally:
        program.kill()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_bot_ends_with_the_arena_however_that_ends(tmp_path, ending):
    lock = tmp_path / "lock"
    command = ["duel", "arena", "popper", "--bot", faulty("hang", lock), "--move-ms", "60000"]
    # A test run in the background inherits an ignored SIGINT.
    hear_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    program = [sys.executable, "-m", "orbcade", *command]
    with subprocess.Popen(program, preexec_fn=hear_interrupts) as running:
        try:
            wait_until(lambda: lock.exists() and lock.read_text())
            assert not is_free(lock)
            running.send_signal(ending)
            wait_until(lambda: is_free(lock))
        finally:
            running.kill()


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"[1]",
        b"\xff\xfe",
        b"[" * 60_000,
        b'{"id": true, "column": 3, "partner": "up"}',
        b'{"id": 1, "column": "3", "partner": "up"}',
        b'{"id": 1, "column": 3.5, "partner": "up"}',
        b'{"id": 1, "column": NaN, "partner": "up"}',
        b'{"id": 1, "column": 0, "partner": "up"}',
        b'{"id": 1, "column": 3, "partner": ["up"]}',
        b'{"id": 1, "column": 3}',
        b'{"id": 1, "column": %s}' % (b"9" * 9000),
    ],
    ids=range(12),
)
def test_a_reply_that_names_no_placement_is_a_fault(line):
    with pytest.raises(ProgramError):
        messages.placement_in(messages.decode(line, 1), PLACEMENTS)


def test_a_reply_may_be_written_as_other_languages_write_it():
    line = '\ufeff {"partner":"up", "column":3.0, "id":1e0, "note":"é"}\r\n'.encode()
    assert messages.placement_in(messages.decode(line, 1), PLACEMENTS) == Placement(2, UP)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--bot", ""), "needs a command"),
        (("--bot", "python 'bot.py"), "unclosed quote"),
        (("--bot", "./no-such-bot --fast"), "no program './no-such-bot'"),
        (("--bot", FIRST_BOT, "--pace", "fast"), "no bot 'fast'"),
        (("--bot", FIRST_BOT, "--replays", __file__), "Cannot write replays"),
        (("--seed", "x" * 62, "--games", "11"), "at most 61 characters"),
    ],
)
def test_bad_input_is_refused_before_any_round(capsys, arguments, cause):
    assert main(["duel", "arena", *arguments]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err


@pytest.mark.slow
@pytest.mark.one_edition
def test_the_browser_plays_a_replay_to_its_forfeit(capsys, tmp_path, tabs):
    bot = faulty("illegal", tmp_path / "lock")
    arena(capsys, "easy-2", "--bot", bot, "--games", 1, "--replays", tmp_path)
    page = tabs.open("/replay", motion=False)
    give_file(page, "Choose a file", (tmp_path / "0001-bot-1-vs-easy-2.json").read_bytes())
    expect(page.get_by_text("Mallow").first).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(page.get_by_text("Forfeit")).to_be_visible()
