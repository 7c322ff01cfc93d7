"""WebSocket close codes, which the page acts on."""

TRY_AGAIN_LATER = 1013
NO_PROFILE = 4401
PROFILE_CHANGED = 4409
PAST_A_LIMIT = 4429
