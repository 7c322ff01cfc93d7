from datetime import UTC, datetime, timedelta

from tests.support.client import refused

DAY = timedelta(days=1)


def test_the_daily_turns_at_midnight_in_korea(app, tab):
    app.clock.now = datetime(2026, 3, 10, 14, 59, 59, tzinfo=UTC)
    assert tab.ask("daily", game="climb")["ends_in_ms"] == 1000
    assert tab.ask("new", game="climb", daily="today")["seed"] == "daily-2026-03-10"
    app.clock.now += timedelta(seconds=1)
    assert tab.ask("new", game="climb", daily="today")["seed"] == "daily-2026-03-11"


def test_the_first_attempt_counts_has_no_hints_and_is_continued(app, tab):
    first = tab.ask("new", game="climb", daily="today", options={"goal": 1})
    assert (first["counted"], first["settings"]["goal"]) == (True, 6)
    with refused("no_hints_in_daily"):
        tab.ask("advice", name="line")
    tab.play("3")
    reloaded = app.tab().ask("new", game="climb", daily="today", options={"roped": True})
    assert reloaded["id"] == first["id"]
    tab.play("3")
    assert tab.ask("advice", name="line") == [0, 3, 6]
    assert not tab.ask("new", game="climb", daily="today")["counted"]


def test_changing_how_to_play_before_the_first_move_leaves_no_spare_copy(app, tab):
    first = tab.ask("new", game="climb", daily="today")["id"]
    second = app.tab().ask("new", game="climb", daily="today", options={"roped": True})
    assert (second["counted"], second["settings"]["roped"]) == (True, True)
    with refused("no_such_game"):
        tab.play("1")
    with refused("no_such_game"):
        tab.ask("open", game="climb", id=first)


def test_free_play_cannot_spoil_a_daily(tab):
    assert tab.ask("new", game="climb", seed="daily-2026-03-09")
    with refused("seed_is_daily"):
        tab.ask("new", game="climb", seed="daily-2026-03-10")
    tab.finish("33", daily="today")
    assert tab.ask("new", game="climb", seed="daily-2026-03-10")
    with refused("seed_is_daily"):
        tab.ask("new", game="climb", seed="daily-2026-03-11")
    with refused("daily_in_future"):
        tab.ask("new", game="climb", daily="2026-03-11")


def test_a_streak_lasts_until_a_day_is_missed_and_the_archive_cannot_mend_it(app, tab):
    for _ in range(2):
        tab.finish("33", daily="today")
        app.clock.now += DAY
    assert tab.ask("daily", game="climb")["streak"] == 2
    app.clock.now += DAY
    tab.finish("33", daily="2026-03-12")
    assert tab.ask("daily", game="climb")["streak"] == 0


def player(app, nickname, steps, **options):
    tab = app.guest().tab()
    tab.ask("rename", nickname=nickname)
    tab.finish(steps, daily="today", options=options)
    return tab


def test_the_board_ranks_first_attempts_by_category(public):
    slow = player(public, "Slow", "1113")
    slow.finish("33", daily="today")
    player(public, "Quick", "222")
    player(public, "Fell", "323")
    player(public, "Roped", "33", roped=True)
    boards = slow.ask("leaderboard", game="climb")["boards"]
    assert [[(e["rank"], e["nickname"], e["own"]) for e in b["entries"]] for b in boards] == [
        [(1, "Quick", False), (2, "Slow", True)],
        [(1, "Roped", False)],
    ]


def test_ones_own_place_shows_below_the_cut(public, monkeypatch):
    monkeypatch.setattr("orbcade.sessions.leaderboards.SHOWN", 1)
    last = [player(public, "P", steps) for steps in ("33", "222", "1113")][-1]
    (board,) = last.ask("leaderboard", game="climb")["boards"]
    assert (board["count"], [entry["rank"] for entry in board["entries"]]) == (3, [1, 3])


def test_others_replays_open_once_that_daily_is_finished(public):
    game_id = player(public, "Ann", "33").ask("history")["games"][0]["id"]
    browser = public.guest()
    late = browser.tab()
    assert late.ask("leaderboard", game="climb")["boards"][0]["entries"][0]["id"] is None
    with refused("finish_daily_first"):
        late.ask("frames", id=game_id, first=0, count=1)
    assert browser.get(f"/records/{game_id}").refusal == (403, "finish_daily_first")
    late.finish("222", daily="today")
    assert late.ask("leaderboard", game="climb")["boards"][0]["entries"][0]["id"] == game_id
    assert len(late.ask("replay", id=game_id)["times"]) == 2
    with refused("no_such_game"):
        late.ask("open", game="climb", id=game_id)


def test_an_imported_daily_is_not_ranked(app, tab, public):
    tab.finish("33", daily="today")
    guest = public.guest()
    assert guest.post("/import", app.browser().get("/export").body).json()["added"] == 1
    assert guest.tab().ask("leaderboard", game="climb")["boards"] == []


def test_a_daily_played_before_going_public_stays_private(app, tab, start_public):
    game_id = tab.finish("33", daily="today")
    app.stop()
    guest = player(start_public(app.data_dir), "Guest", "222")
    (board,) = guest.ask("leaderboard", game="climb")["boards"]
    assert [entry["nickname"] for entry in board["entries"]] == ["Guest"]
    with refused("no_such_game"):
        guest.ask("replay", id=game_id)
