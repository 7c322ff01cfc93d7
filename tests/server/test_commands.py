"""`orbcade serve` and `orbcade backup`, as real processes."""

import contextlib
import json
import re
import shutil
import signal
import socket
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from orbcade.cli import main
from orbcade.core.rng import Rng
from orbcade.server.access import Local, Public
from orbcade.server.serve import DEFAULT_PORT, listen, ports_for
from orbcade.storage.data_folder import DATABASE_NAME
from orbcade.storage.file_lock import take_lock
from tests.support.client import PATIENCE, Browser
from tests.support.forked_server import ForkedServer
from tests.support.server import ROOT, Server

TOYS = "tests.toys"
KILLS = 50


def serve_and_exit(data_dir, *flags):
    command = [sys.executable, "-m", TOYS, "serve", "--no-browser", "--data-dir", data_dir, *flags]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)


def test_the_default_port_steps_past_those_that_are_taken():
    with socket.create_server(("127.0.0.1", 0)) as held:
        taken = held.getsockname()[1]
        with listen([taken, 0]) as listener:
            assert listener.getsockname()[1] != taken
    assert ports_for(None, Local())[:2] == (DEFAULT_PORT, DEFAULT_PORT + 1)
    assert ports_for(None, Public("example.org")) == (DEFAULT_PORT,)


def test_a_port_that_was_asked_for_is_not_stepped_past(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as held:
        port = str(held.getsockname()[1])
        refusal = serve_and_exit(tmp_path, "--port", port)
    assert refusal.returncode == 2
    assert re.fullmatch(f"orbcade: Cannot listen on port {port}: .*\n", refusal.stderr)


def test_a_second_launch_points_to_the_first(tmp_path):
    with Server(tmp_path, module=TOYS) as server:
        second = serve_and_exit(tmp_path, "--port", "0")
        widened = serve_and_exit(tmp_path, "--port", "0", "--public", "example.org")
    assert (second.returncode, second.stdout) == (
        0,
        f"Orbcade is already running at {server.url}/\n",
    )
    assert (widened.returncode, "stop it" in widened.stderr) == (2, True)


def test_a_server_starts_though_its_address_cannot_be_written(tmp_path):
    (tmp_path / "address.new").mkdir()
    with Server(tmp_path, module=TOYS) as server:
        assert Browser(server.port).get("/healthz").status == 200


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_saves_and_stops_cleanly_in_mid_search(tmp_path, capfd):
    with Server(tmp_path, module=TOYS) as server:
        tab = Browser(server.port).tab()
        tab.ask("tool", game="climb", name="worker")
        tab.send("tool", game="climb", name="wait", args={"path": str(tmp_path / "never")})
        tab.ask("new", game="race")
        tab.ask("resume")
        tab.ask("input", text="wave", at=0, seat=0)
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
    assert capfd.readouterr().err == ""
    with server, contextlib.closing(Browser(server.port)) as browser:
        assert browser.tab().ask("open", game="race")["turn"] == 1


def test_lan_prints_a_qr_code_and_a_link_that_works(tmp_path):
    with Server(tmp_path, "--lan", module=TOYS) as server:
        site, link = re.search(r"(http://\S+)(/pair/\S+)", server.greeting).groups()
        assert len(server.greeting.splitlines()) > 20
        phone = Browser(server.port, site)
        assert not phone.get("/").boot["profile"]["owner"]
        assert phone.get(link).status == 303
        assert phone.get("/").boot["profile"]["owner"]


def test_an_invitation_opens_a_local_server_to_the_network_on_the_same_port(tmp_path):
    with Server(tmp_path, module=TOYS) as server, contextlib.closing(Browser(server.port)) as owner:
        tab = owner.tab()
        tab.ask("new", game="climb")
        tab.play("1")
        tab.ask("invite")
        while "Ctrl-C" not in server.process.stdout.readline():
            assert server.process.poll() is None
        boot = owner.get("/").boot
        assert (boot["access"], boot["profile"]["owner"]) == ("lan", True)
        assert owner.tab().ask("open", game="climb")["turn"] == 1


def test_a_guest_of_a_public_server_cannot_open_it_to_the_network(public):
    assert public.state.invite is None
    public.guest().tab().ask("invite")
    assert public.guest().get("/").boot["access"] == "public"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--database postgresql:///site", "only with --public"),
        ("--listen 10.0.0.5 --proxy 10.0.0.1", "only with --public"),
        ("--public example.org --listen 10.0.0.5", "needs --proxy"),
        ("--public example.org --listen 0.0.0.0", "private network"),
        ("--public example.org --listen 10.0.0.0/8", "private network"),
        ("--public example.org --proxy nginx", "IP address"),
        ("--public example.org --database=", "is empty"),
    ],
)
def test_flags_for_several_servers_that_do_not_fit_are_refused(flags, cause, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        sys.exit(main(["serve", "--data-dir", str(tmp_path), *flags.split()]))
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("flags", "is_logged"), [((), True), (("--log-level", "warning"), False)])
def test_a_public_server_logs_at_the_level_asked_for(flags, is_logged, tmp_path, capfd):
    with Server(tmp_path, "--public", "example.org", *flags, module=TOYS) as server:
        assert Browser(server.port).get("/readyz").status == 200
    assert bool(re.search(r"INFO .*is serving on port", capfd.readouterr().err)) is is_logged


def test_no_acknowledged_move_is_lost_to_a_kill(tmp_path):
    rng = Rng.named("kills", "moment")
    acknowledged = {"climb": 0, "race": 0}
    for life in range(KILLS + 1):
        with (
            ForkedServer(tmp_path, module=TOYS) as server,
            contextlib.closing(Browser(server.port)) as browser,
        ):
            climber, racer = browser.tab(), browser.tab()
            if life == 0:
                climber.ask("new", game="climb", options={"goal": 99_999})
                racer.ask("new", game="race", options={"length": 99_999})
            for game, tab in (("climb", climber), ("race", racer)):
                assert tab.ask("open", game=game)["turn"] >= acknowledged[game]
            racer.ask("resume")
            for ahead in range(20):
                climber.send("move", text="1", turn=climber.turn + ahead)
                racer.send("input", text="step", at=0, seat=0)
            climber.expect("update", turn=climber.turn + 1 + rng.below(10))
            server.kill()
            for game, tab, receipt in (("climb", climber, "update"), ("race", racer, "saved")):
                with contextlib.suppress(ConnectionClosed):
                    while True:
                        acknowledged[game] = max(acknowledged[game], tab.expect(receipt)["turn"])
    assert min(acknowledged.values()) > KILLS


def test_a_backup_made_in_mid_play_restores(start_app, app, tab, tmp_path, capsys):
    tab.ask("new", game="climb", options={"goal": 9999})
    tab.play("1")
    for turn in range(1, 200):
        tab.send("move", text="1", turn=turn)
    assert main(["backup", str(tmp_path), "--data-dir", str(app.data_dir), "--json"]) == 0
    copy = json.loads(capsys.readouterr().out)["path"]
    (restored := tmp_path / "restored").mkdir()
    shutil.copy(copy, restored / DATABASE_NAME)
    again = start_app(restored).tab()
    (listed,) = again.ask("results", game="climb", result="open")
    assert again.ask("open", game="climb")["view"]["height"] == listed["turn"] >= 1


@pytest.mark.parametrize("ending", ["/", "/."])
def test_a_backup_makes_the_folder_that_a_slash_names(app, tmp_path, ending):
    assert main(["backup", f"{tmp_path}/nightly{ending}", "--data-dir", str(app.data_dir)]) == 0
    (copy,) = (tmp_path / "nightly").iterdir()
    assert re.fullmatch(r"orbcade-\d{8}-\d{6}\.sqlite3", copy.name)


def test_a_backup_removes_the_draft_of_a_killed_one_but_not_of_one_under_way(app, tmp_path):
    killed, running = (tmp_path / "nightly" / f".orbcade-{name}" for name in ("killed", "running"))
    for folder in (killed, running):
        folder.mkdir(parents=True)
        (folder / "draft").write_text("half")
    with contextlib.closing(take_lock(running / "lock")):
        assert main(["backup", str(killed.parent), "--data-dir", str(app.data_dir)]) == 0
    assert (killed.exists(), running.exists()) == (False, True)


def test_a_backup_that_fails_makes_no_folder(app, tmp_path):
    (tmp_path / "file").write_text("mine")
    mistakes = {"file/": app.data_dir, "unmounted/nightly/": app.data_dir, "new/": tmp_path}
    before = set(tmp_path.iterdir())
    for target, data_dir in mistakes.items():
        assert main(["backup", f"{tmp_path}/{target}", "--data-dir", str(data_dir)]) == 2
    assert set(tmp_path.iterdir()) == before


def test_a_backup_replaces_no_file_and_names_what_is_missing(app, tmp_path, capsys):
    (precious := tmp_path / "precious").write_text("mine")
    mistakes = {
        "exists": (precious, app.data_dir),
        "no games": (tmp_path / "copy", tmp_path / "nowhere"),
        "Cannot copy": (tmp_path / "nowhere" / "copy", app.data_dir),
    }
    for cause, (target, data_dir) in mistakes.items():
        assert main(["backup", str(target), "--data-dir", str(data_dir)]) == 2
        assert cause in capsys.readouterr().err
    assert precious.read_text() == "mine"
