"""All of the sessions' repositories, over one database."""

from orbcade.sessions.repositories import Repositories
from orbcade.storage.database import Database
from orbcade.storage.games import SqlGames
from orbcade.storage.history import SqlHistory
from orbcade.storage.imports import SqlImports
from orbcade.storage.measures import SqlMeasures
from orbcade.storage.preferences import SqlPreferences
from orbcade.storage.profiles import SqlProfiles
from orbcade.storage.ratings import SqlRatings
from orbcade.storage.rooms import SqlRooms
from orbcade.storage.seekers import SqlSeekers
from orbcade.storage.statistics import SqlStatistics


def sql_repositories(database: Database) -> Repositories:
    return Repositories(
        games=SqlGames(database),
        history=SqlHistory(database),
        statistics=SqlStatistics(database),
        preferences=SqlPreferences(database),
        profiles=SqlProfiles(database),
        imports=SqlImports(database),
        measures=SqlMeasures(database),
        rooms=SqlRooms(database),
        ratings=SqlRatings(database),
        seekers=SqlSeekers(database),
    )
