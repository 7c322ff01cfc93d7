"""What each request does. A server adds those that sign devices in and out."""

from orbcade.sessions.handlers import matches, playing, profile, rooms, stored_games
from orbcade.sessions.handlers.table import HandlerTable

HANDLERS = HandlerTable(
    playing.table | stored_games.table | profile.table | rooms.table | matches.table
)
