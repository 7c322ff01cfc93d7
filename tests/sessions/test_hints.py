"""Help is marked in the record once for each position that it was asked about."""

from orbcade.core.moves import HOUSE, Move
from orbcade.core.timeline import HINT, Timeline, new_record
from tests.toys import climb


def hints_after_asking(tab):
    tab.ask("advice", name="line")
    return tab.ask("resume")["hints"]


def test_asking_again_before_the_next_move_is_the_same_hint(start_sessions):
    before = start_sessions()
    tab = before.tab()
    game_id = tab.ask("new", game="climb")["id"]
    assert [hints_after_asking(tab) for _ in range(3)] == [1, 1, 1]
    before.close()

    tab = start_sessions().tab()
    tab.ask("open", game="climb", id=game_id)
    assert hints_after_asking(tab) == 1
    tab.inbox.clear()
    tab.play("1")
    assert [hints_after_asking(tab) for _ in range(2)] == [2, 2]


def test_a_stored_record_keeps_every_mark_that_it_has():
    record = new_record(climb.GAME, {}, "old")
    timeline = Timeline.begin(climb.GAME, record.settings, record.seed)
    for _ in range(3):
        timeline, _ = timeline.after(Move(HINT, 0, HOUSE))
    assert timeline.hints == 3
