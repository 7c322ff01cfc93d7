"""Levels beyond the 16 standard settings: more colors, taller tubes, one spare, pouring, hiding.

Everything here decides what an ID deals, so no number or order of steps may change once released.
That is why it has its own small search and bots, and uses none of the solver's.
"""
