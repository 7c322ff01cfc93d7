"""Results, statistics and replays."""

from typing import Any

from orbcade.core.game import Game
from orbcade.core.moves import Event, View
from orbcade.core.timeline import settings_of
from orbcade.protocol import careers, replies, requests
from orbcade.protocol.errors import RequestError
from orbcade.sessions.careers import career_of
from orbcade.sessions.client_session import ClientSession
from orbcade.sessions.daily_calendar import calendar_of
from orbcade.sessions.handlers.table import HandlerTable
from orbcade.sessions.listing import listed
from orbcade.sessions.new_achievements import claim_achievements
from orbcade.sessions.pacing import Slices
from orbcade.sessions.progress import game_to_continue, level_wins, measures_of
from orbcade.sessions.queries import ask_advice, unknown_question
from orbcade.sessions.replays import LoadedReplay
from orbcade.sessions.statistics import statistics_of
from orbcade.sessions.summary import GameSummary

table = HandlerTable()


@table.answers(requests.OverviewRequest)
async def _overview(
    client: ClientSession, _request: requests.OverviewRequest
) -> replies.ProfileOverview:
    games = {game.name: await _overview_of(client, game) for game in client.games}
    return replies.ProfileOverview(*client.services.dailies.calendar(), games)


async def _overview_of(client: ClientSession, game: Game[Any]) -> replies.GameOverview:
    profile, dailies = client.profile, client.services.dailies
    unfinished = await game_to_continue(client.store.history, profile, game)
    totals = await client.store.statistics.totals(profile, game.name)
    return replies.GameOverview(
        open=listed(client.games, unfinished) if unfinished else None,
        played=totals.played,
        won=totals.won,
        daily=await dailies.standing(profile, game) if game.manifest.daily else None,
    )


@table.answers(requests.UnfinishedRequest)
async def _unfinished(
    client: ClientSession, request: requests.UnfinishedRequest
) -> list[replies.GameInfo]:
    game = None if request.game is None else client.games[request.game].name
    found = await client.store.history.unfinished(client.profile, game, request.limit)
    return await _list(client, found)


@table.answers(requests.GiveUpRequest)
async def _give_up(client: ClientSession, request: requests.GiveUpRequest) -> replies.GameInfo:
    return (await client.services.open_games.give_up(client.profile, request.id)).info()


@table.answers(requests.DailyRequest)
async def _daily(client: ClientSession, request: requests.DailyRequest) -> replies.DailyArchive:
    return await client.services.dailies.archive(client.profile, client.games[request.game])


@table.answers(requests.CalendarRequest)
async def _calendar(
    client: ClientSession, request: requests.CalendarRequest
) -> careers.DailyCalendar:
    context, dailies = client.services.context, client.services.dailies
    last = dailies.day_named(request.last)
    return await calendar_of(context, client.profile, last, request.days, dailies.today())


@table.answers(requests.CareerRequest)
async def _career(client: ClientSession, _request: requests.CareerRequest) -> careers.PlayerCareer:
    return await career_of(client.services, client.profile)


@table.answers(requests.AchievementsRequest)
async def _achievements(
    client: ClientSession, request: requests.AchievementsRequest
) -> list[careers.MilestoneStanding]:
    game, with_streak = client.games[request.game], True
    if request.is_after_game:
        ended = client.require_game()
        with_streak = ended.audience.counted
        if ended.has_unsaved_moves:
            await ended.save()
    async with client.services.achievement_locks[client.profile]:
        return await claim_achievements(client.store, client.profile, game, with_streak=with_streak)


@table.answers(requests.LeaderboardRequest)
async def _leaderboard(
    client: ClientSession, request: requests.LeaderboardRequest
) -> replies.DailyLeaderboard:
    game = client.games[request.game]
    return await client.services.leaderboards.of_day(client.profile, game, request.day)


@table.answers(requests.ResultsRequest)
async def _results(
    client: ClientSession, request: requests.ResultsRequest
) -> list[replies.GameInfo]:
    game = client.games[request.game]
    measures = {measure.name: measure for measure in game.manifest.measures}
    if not measures.keys() >= set(request.ranked_by):
        raise RequestError("unknown_measure", "This game has no such measure.")
    found = await client.store.history.results(
        client.profile,
        game.name,
        where=request.where,
        result=request.result,
        ranked_by=[measures[name] for name in request.ranked_by],
        limit=request.limit,
    )
    return [summary.info() for summary in found]


@table.answers(requests.StatisticsRequest)
async def _statistics(
    client: ClientSession, request: requests.StatisticsRequest
) -> replies.GameStatistics:
    return await statistics_of(client.store, client.profile, client.games[request.game])


@table.answers(requests.ProgressRequest)
async def _progress(client: ClientSession, request: requests.ProgressRequest) -> object:
    game = client.games[request.game]
    if game.progress is None:
        raise unknown_question()
    wins = await level_wins(client.store.history, client.profile, game)
    return game.progress.answer(measures_of(wins))


@table.answers(requests.LaddersRequest)
async def _ladders(
    client: ClientSession, request: requests.LaddersRequest
) -> list[replies.LadderStanding]:
    return await client.services.ladders.standings(client.profile, client.games[request.game])


@table.answers(requests.HistoryRequest)
async def _history(client: ClientSession, request: requests.HistoryRequest) -> replies.HistoryPage:
    game = None if request.game is None else client.games[request.game].name
    history = client.store.history
    found = await history.finished(client.profile, game, request.before, request.limit + 1)
    page = found[: request.limit]
    return replies.HistoryPage(
        games=await _list(client, page),
        next=(page[-1].touched_at, page[-1].id) if len(found) > len(page) else None,
    )


@table.answers(requests.ReplayRequest)
async def _replay(
    client: ClientSession, request: requests.ReplayRequest
) -> replies.ReplayInfo[View]:
    return (await _load_replay(client, request.id)).info()


@table.answers(requests.FramesRequest)
async def _frames(
    client: ClientSession, request: requests.FramesRequest
) -> list[replies.Frame[View, Event]]:
    return await (await _load_replay(client, request.id)).frames(request.first, request.count)


@table.answers(requests.AskRequest)
async def _ask(client: ClientSession, request: requests.AskRequest) -> object:
    replay = await _load_replay(client, request.id)
    if replay.end.outcome is None:
        raise _not_over()
    timeline = replay.end if request.upto is None else await replay.after(request.upto)
    answer = ask_advice(timeline, request.name, request.args)
    return await client.services.jobs.settle(client.profile, answer)


@table.answers(requests.ReviewRequest)
async def _review(
    client: ClientSession, request: requests.ReviewRequest
) -> replies.ReviewedSection:
    replay = await _load_replay(client, request.id)
    reviewer, sections = replay.end.game.reviewer, len(replay.section_starts)
    number = sections - 1 if request.section is None else request.section
    if reviewer is None:
        raise unknown_question()
    if number >= sections:
        raise RequestError(
            "no_such_section", "This game's review ends at part {last}.", last=sections
        )
    if replay.end.outcome is None and not reviewer.is_between_rounds(replay.end.state):
        raise _not_over()
    job = reviewer.answer(await replay.section(number))
    review = await client.services.jobs.run(client.profile, job)
    settings = settings_of(replay.end.game, replay.summary.settings)
    return replies.ReviewedSection(replay.summary.info(), settings, number, sections, review)


async def _list(client: ClientSession, summaries: list[GameSummary]) -> list[replies.GameInfo]:
    rows, slices = [], Slices(client.services.context.clock)
    for summary in summaries:
        if slices.is_spent():
            await slices.pause()
        rows.append(listed(client.games, summary))
    return rows


def _not_over() -> RequestError:
    return RequestError("game_not_over", "A game can be reviewed once it is over.")


async def _load_replay(client: ClientSession, game_id: str) -> LoadedReplay:
    summary = await client.services.leaderboards.watchable(client.profile, game_id)
    return await client.services.replays.get(summary)
