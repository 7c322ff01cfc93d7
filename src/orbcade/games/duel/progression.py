"""What happens between rounds: counting wins, moving the handicap, and ending the match."""

from orbcade.core.moves import Counts, Outcome
from orbcade.core.options import Settings
from orbcade.core.rng import Stream
from orbcade.games.chains.field import HEIGHT
from orbcade.games.duel import campaign
from orbcade.games.duel.match import Match, MatchResult, Verdict, begin_round
from orbcade.games.duel.modes import PLAYER, RIVAL
from orbcade.games.duel.settings import rules_of

ROUNDS_STREAM = "duel rounds"


def start(settings: Settings, seed: str) -> Match:
    rules = rules_of(settings)
    stream = Stream.named(seed, ROUNDS_STREAM)
    handicap = rules.lead if rules.handicap else 0
    return next_round(Match(rules, stream, rules.opponent, handicap=handicap), 0)


def next_round(match: Match, at: int) -> Match:
    if match.rules.mode.is_campaign:
        match = campaign.at_next_stage(match)
    return begin_round(match, at)


def judged(match: Match, verdict: Verdict) -> Match:
    """End the round, and the match if that decides it."""
    mode = match.rules.mode
    match = match._replace(verdict=verdict)
    if len(match.sides) == 1 or (verdict.winner is None and mode.is_room_round):
        return match._replace(result="finished")
    if verdict.winner is None:
        return match
    player_won = verdict.winner == PLAYER
    match = match._replace(
        wins=(match.wins[PLAYER] + player_won, match.wins[RIVAL] + (not player_won)),
        handicap=match.handicap + (1 if player_won else -1) if match.rules.handicap else 0,
    )
    if not (verdict.forfeit or _is_decided(match)):
        return match
    if not mode.people:
        return match._replace(result="finished")
    if mode.is_campaign and player_won:
        match = campaign.with_finish_bonus(match)
    return match._replace(result="won" if player_won else "lost")


def result_if_stopped(match: Match) -> MatchResult:
    mode = match.rules.mode
    if mode.stopping_loses:
        return "lost"
    lead = match.wins[PLAYER] - match.wins[RIVAL]
    if lead == 0 or not mode.people:
        return "finished"
    return "won" if lead > 0 else "lost"


def stopped(match: Match) -> Match:
    """End the match where it stands."""
    return match._replace(result=result_if_stopped(match))


def measures(match: Match, _counts: Counts) -> dict[str, int]:
    score, best_chain, sent, pairs = match.sides[PLAYER].stats
    wins = match.wins[PLAYER]
    return {"score": score, "best_chain": best_chain, "sent": sent, "pairs": pairs, "wins": wins}


def outcome(match: Match) -> Outcome | None:
    if match.result is None:
        return None
    lead = max(-HEIGHT, min(match.handicap, HEIGHT))
    return Outcome(match.result, {"lead": lead} if match.rules.mode.is_room_round else {})


def _is_decided(match: Match) -> bool:
    if match.rules.mode.is_campaign:
        return campaign.is_over(match)
    return 0 < match.rules.first_to <= max(match.wins)
