"""Orb Battle's achievements."""

from orbcade.core.career import Milestone

ACHIEVEMENTS = (
    Milestone("first_win", 1, lambda career: career.won),
    Milestone("combos", 7, lambda career: career.most("combos")),
    Milestone("gauntlet", 10, lambda career: career.most("stages")),
    Milestone("week", 7, lambda career: career.longest_streak, source="streak"),
)
