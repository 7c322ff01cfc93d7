"""Python measures a game once, and every screen is sent the same numbers."""

from dataclasses import replace

from orbcade.core.registry import Registry
from orbcade.sessions.remeasuring import remeasure
from tests.toys import climb


def with_effort(measures_version):
    return replace(
        climb.GAME,
        manifest=replace(climb.GAME.manifest, measures_version=measures_version),
        measures=lambda _state, counts: {"effort": counts.moves_made + 10 * counts.hints},
    )


def test_updates_frames_outcome_and_history_agree(start_sessions):
    tab = start_sessions(games=Registry(with_effort(1))).tab()
    game_id = tab.ask("new", game="climb")["id"]
    tab.ask("advice", name="line")
    assert tab.expect("update")["measures"] == {"effort": 10}
    last = tab.play("1", "restart", "3", "3")
    frames = tab.ask("frames", id=game_id, first=0, count=9)
    assert [frame["measures"]["effort"] for frame in frames] == [10, 11, 11, 12, 13]
    (stored,) = tab.ask("history")["games"]
    assert (last["outcome"]["measures"]["effort"], stored["measures"]["effort"]) == (13, 13)


def test_stored_results_are_measured_again_once_when_the_version_is_raised(start_sessions):
    before = start_sessions()
    before.tab().finish("222")
    (old,) = before.tab().ask("history")["games"]
    before.close()

    def stored_after_launch(game):
        sessions = start_sessions(games=Registry(game))
        sessions.run(remeasure(sessions.services.context))
        (stored,) = sessions.tab().ask("history")["games"]
        assert sessions.tab().ask("statistics", game="climb")["overall"]["played"] == 1
        sessions.close()
        return stored

    assert stored_after_launch(with_effort(1)) == old
    new = old | {"measures": old["measures"] | {"effort": 3}}
    assert stored_after_launch(with_effort(2)) == new
    assert stored_after_launch(replace(with_effort(2), measures=lambda *_: {})) == new


def test_a_match_between_two_people_at_one_screen_has_a_winner_and_is_nobodys_loss(sessions):
    tab = sessions.tab()
    tab.ask("new", game="race", options={"rival": "person", "length": 1})
    tab.ask("resume")
    tab.ask("input", text="step", at=0, seat=1)
    assert tab.expect("update")["outcome"]["result"] == "lost"
    (stored,) = tab.ask("history")["games"]
    assert (stored["result"], stored["measures"]["winner"]) == ("finished", 1)
    assert tab.ask("statistics", game="race")["overall"]["lost"] == 0
