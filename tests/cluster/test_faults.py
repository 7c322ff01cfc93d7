"""A frozen server, a database that restarts, and servers that are restarted one by one."""

import contextlib
import os
import signal

import pytest

from tests.cluster.sites import Racer, metric, racing, readiness
from tests.support.client import Browser, eventually, refused

pytestmark = pytest.mark.postgres


@pytest.fixture
def racers(site):
    return racing([site.guest(), site.guest()])


def reconnect(racers):
    for racer in racers:
        racer.connect()
    resumed, _ = (racer.until_playing() for racer in racers)
    return resumed["view"]["steps"]


@contextlib.contextmanager
def frozen(server):
    os.kill(server.process.pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(server.process.pid, signal.SIGCONT)


def directly(server, guest):
    """Past nginx, which would give up on the socket while the server is frozen."""
    return Browser(server.port, guest.site, headers=guest.headers)


def test_a_server_that_was_frozen_cannot_write_when_it_wakes(site, racers):
    ann, bob = racers
    owner = site.who_answers(ann.tab, "profile")
    guest = site.guests_on_each_server()[site.servers.index(owner)]
    stale_game = directly(owner, guest).tab()
    game_id = stale_game.ask("new", game="climb")["id"]
    stale_game.play("1")
    stale_ann = Racer(directly(owner, ann.browser), ann.code)
    stale_ann.until_playing()
    with frozen(owner):
        stale_ann.step()
        stale_game.send("move", text="3", turn=1)
        assert reconnect(racers) == [0, 0]
        bob.step()
        bob.until_saved(1)
        tab = guest.tab("?heartbeat", pulses=True)
        tab.ask("open", game="climb", id=game_id)
    stale_ann.until_closed()
    eventually(lambda: stale_game.link.close_code)
    assert metric(owner, 'log_lines_total{level="warning"}') >= 2
    assert guest.get(f"/records/{game_id}").json()["moves"][1:] == []
    assert reconnect(racers) == [0, 1]


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_a_round_plays_on_while_the_database_is_down(site, racers, postgres, mode):
    ann, bob = racers
    climber = site.guest().tab("?heartbeat", pulses=True)
    climber.ask("new", game="climb")
    postgres.stop(mode)
    try:
        ann.step()
        assert bob.tab.expect("update")["view"]["steps"] == [1, 0]
        climber.send("move", text="1", turn=0)
        assert readiness(site.servers[0]) == 503
        assert (
            ann.tab.expect("problem")["code"] == climber.expect("error")["code"] == "store_failed"
        )
    finally:
        postgres.start()
    assert ann.until_saved(1) == 1
    assert climber.play("3", "3")["outcome"]
    for server in site.servers:
        eventually(lambda server=server: readiness(server) == 200)
    with refused("no_such_room"):
        site.guest().tab().ask("findroom", code="BBBBBB")


def test_a_rolling_restart_loses_not_even_an_unsaved_move(site, racers):
    ann, bob = racers
    first_owner = site.who_answers(ann.tab, "profile")

    def wave():
        ann.tab.ask("input", text="wave", at=0, seat=0)

    wave()
    first_owner.stop()
    reconnect(racers)
    wave()
    first_owner.start()
    # The proxy sends a newcomer to the first server again, which asks the second for the room.
    fan = Racer(site.guest(), ann.code)
    ann.until_closed(), bob.until_closed()
    reconnect(racers)
    assert fan.until_playing()["turn"] == 2
    assert site.who_answers(ann.tab, "profile") is first_owner
