"""How a run that is over compares with par."""

from orbcade.games.battle.state import RunResult, State
from orbcade.games.battle.view_types import Medal, Verdict


def judge(end: State, par: RunResult) -> Verdict:
    """Like golf: fewest moves, then most HP. In the Gauntlet, most stages."""
    run = end.result
    if end.gauntlet:
        lead = run.stages - par.stages
        if lead < 0:
            return {"kind": "shallower", "count": -lead, "medal": None}
        return {"kind": "deeper" if lead else "even", "count": lead, "medal": _medal(lead)}
    if not end.won:
        return {"kind": "lost", "count": par.moves, "medal": None}
    if lead := par.moves - run.moves:
        return {"kind": "under" if lead > 0 else "over", "count": abs(lead), "medal": _medal(lead)}
    if lead := run.hp - par.hp:
        return {"kind": "more_hp" if lead > 0 else "less_hp", "count": abs(lead), "medal": "silver"}
    return {"kind": "even", "count": 0, "medal": "silver"}


def _medal(lead: int) -> Medal:
    if lead == 0:
        return "silver"
    return "gold" if lead > 0 else "bronze"
