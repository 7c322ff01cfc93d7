from dataclasses import replace

from orbcade.games import GAMES
from orbcade.sessions.repositories import OWNER
from tests.duel.records import record_of, two_idle_rounds
from tests.support.client import refused


def test_a_finished_match_is_reviewed_a_round_at_a_time(start_sessions):
    sessions = start_sessions(games=GAMES)
    tab = sessions.tab()

    def stored(record):
        upload = sessions.upload(record.to_json().encode())
        return sessions.run(sessions.services.files.open_record(OWNER, upload)).id

    game_id = stored(two_idle_rounds())
    last, first = tab.ask("review", id=game_id), tab.ask("review", id=game_id, section=0)
    assert [(each["section"], each["sections"]) for each in (first, last)] == [(0, 2), (1, 2)]
    assert [each["review"]["round"] for each in (first, last)] == [1, 2]
    assert [seat["seat"] for seat in first["review"]["seats"]] == [0, 1]
    assert first["review"]["seats"][0]["costliest"][0]["reason"]["kind"] == "topped_out"
    with refused("no_such_section"):
        tab.ask("review", id=game_id, section=2)
    match = two_idle_rounds()
    first_round = match.moves[: [move.text for move in match.moves].index("next")]
    between = stored(replace(match, moves=first_round))
    assert tab.ask("review", id=between)["review"] == first["review"]
    with refused("game_not_over"):
        tab.ask("review", id=stored(record_of(["1 up"], ends=False)))
    with refused("no_such_game"):
        sessions.tab(sessions.new_profile()).ask("review", id=game_id)
