"""SQLite's tables. A change here needs the same in `postgres/schema.py`.

A released migration stays as it is, comments too: SQLite stores its text.
"""

MIGRATIONS = (
    """
    CREATE TABLE profiles (
        id            INTEGER PRIMARY KEY AUTOINCREMENT,
        nickname      TEXT NOT NULL,
        transfer_hash BLOB UNIQUE,                -- SHA-256 of the code that moves this profile
        transfer_ends INTEGER,                    -- Unix time in milliseconds, as all times here
        seen_at       INTEGER NOT NULL
    );
    INSERT INTO profiles (id, nickname, seen_at) VALUES (1, 'Orb-1', 0);

    CREATE TABLE devices (
        token_hash BLOB PRIMARY KEY,              -- SHA-256 of the cookie
        profile    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE INDEX devices_by_profile ON devices (profile);

    CREATE TABLE games (
        id            TEXT PRIMARY KEY,
        record_id     TEXT NOT NULL,              -- the same in every profile that holds the game
        profile       INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game          TEXT NOT NULL,
        kind          TEXT NOT NULL,              -- played, practice, copy or round
        rules_version INTEGER NOT NULL,
        seed          TEXT NOT NULL,
        options       TEXT NOT NULL,              -- JSON: what the player picked
        settings      TEXT NOT NULL,              -- JSON: what the record holds
        category      TEXT NOT NULL,              -- JSON: the settings that statistics group by
        fingerprint   TEXT,
        daily         TEXT,                       -- the date, if this is a daily
        counted       INTEGER NOT NULL,           -- 1 for the first attempt at a daily, on its day
        imported      INTEGER NOT NULL,           -- 1 if a file, not this server, timed its moves
        seat          INTEGER,                    -- the player's seat, if this was in a room
        created_at    INTEGER NOT NULL,
        touched_at    INTEGER NOT NULL,
        turn          INTEGER NOT NULL,
        hints         INTEGER NOT NULL,
        clock_ms      INTEGER NOT NULL,
        result        TEXT,                       -- NULL until the game is over
        measures      TEXT NOT NULL               -- JSON
    );
    CREATE INDEX games_by_time ON games (profile, kind, game, touched_at);
    CREATE INDEX games_by_seed ON games (profile, game, seed);
    CREATE INDEX games_by_record ON games (profile, record_id);
    CREATE INDEX puzzles_had ON games (profile, game, options, fingerprint)
        WHERE fingerprint IS NOT NULL;
    CREATE INDEX history ON games (profile, touched_at, id)
        WHERE kind = 'played' AND result IS NOT NULL;
    CREATE INDEX trends ON games (profile, game, category, touched_at)
        WHERE kind = 'played' AND result IS NOT NULL;
    CREATE INDEX dailies ON games (profile, game, daily) WHERE daily IS NOT NULL;
    CREATE UNIQUE INDEX one_counted_attempt ON games (game, daily, profile) WHERE counted;
    CREATE INDEX short_lived ON games (touched_at) WHERE kind != 'played';

    CREATE TABLE moves (
        game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        first   INTEGER NOT NULL,                 -- how many moves come before this batch
        batch   TEXT NOT NULL,                    -- JSON: moves, as a record file lists them
        PRIMARY KEY (game_id, first)
    ) WITHOUT ROWID;

    CREATE TABLE tallies (                        -- running totals, derived from `games`
        profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game     TEXT NOT NULL,
        category TEXT NOT NULL,                   -- empty for the game as a whole
        tally    TEXT NOT NULL,                   -- JSON
        PRIMARY KEY (profile, game, category)
    ) WITHOUT ROWID;

    CREATE TABLE preferences (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        name    TEXT NOT NULL,
        value   TEXT NOT NULL,                    -- JSON, read only by the page
        PRIMARY KEY (profile, name)
    ) WITHOUT ROWID;

    CREATE TABLE rooms (
        code       TEXT PRIMARY KEY,
        touched_at INTEGER NOT NULL,
        room       TEXT NOT NULL                  -- JSON
    ) WITHOUT ROWID;
    """,
    """
    -- JSON: if the game was a round in a room, the nickname of each seat
    ALTER TABLE games ADD COLUMN names TEXT NOT NULL DEFAULT '[]';
    -- `touched_at`, or more, so that it rises with each touch even if the clock steps back
    ALTER TABLE games ADD COLUMN touch_order INTEGER NOT NULL DEFAULT 0;
    -- Bytes: 1000 for the row and its indexes, and its options, settings and moves
    ALTER TABLE games ADD COLUMN size INTEGER NOT NULL DEFAULT 0;
    -- Sorts ranked attempts at a daily, the best first. It is filled in when a board is asked for.
    ALTER TABLE games ADD COLUMN standing TEXT;
    -- The sum of its games' sizes, each in whole kilobytes so that few moves change it
    ALTER TABLE profiles ADD COLUMN stored_kb INTEGER NOT NULL DEFAULT 0;
    -- Rises when games are erased, imported or merged in, so that a recount under way starts over
    ALTER TABLE profiles ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

    DROP INDEX games_by_time;
    UPDATE games SET touch_order = touched_at, size = 1000 + length(options) + length(settings)
        + (SELECT coalesce(sum(length(batch)), 0) FROM moves WHERE game_id = games.id);
    UPDATE profiles SET stored_kb =
        (SELECT coalesce(sum(size / 1000), 0) FROM games WHERE profile = profiles.id);
    CREATE INDEX games_by_touch ON games (profile, kind, game, touch_order);
    CREATE INDEX unfinished ON games (profile, touch_order)
        WHERE kind = 'played' AND result IS NULL AND turn > 0;
    CREATE INDEX history_by_game ON games (profile, game, touched_at, id)
        WHERE kind = 'played' AND result IS NOT NULL;
    CREATE INDEX board ON games (game, daily, category, standing, touched_at, profile)
        WHERE standing IS NOT NULL;
    CREATE INDEX not_yet_on_board ON games (game, daily)
        WHERE counted AND NOT imported AND result != 'lost' AND standing IS NULL;

    CREATE TABLE chores (                         -- work in many transactions that is not yet done
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        chore   TEXT NOT NULL,                    -- see `Chore` in sessions/repositories.py
        target  INTEGER REFERENCES profiles ON DELETE CASCADE,  -- of a merge
        PRIMARY KEY (profile, chore)
    ) WITHOUT ROWID;

    CREATE TABLE staged (                         -- an import's games, on their way to `games`
        id      INTEGER PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        size    INTEGER NOT NULL,
        batch   BLOB NOT NULL                     -- see sessions/import_export/batches.py
    );
    CREATE INDEX staged_by_profile ON staged (profile);

    CREATE TABLE spent_dailies (                  -- counted attempts that were begun, then erased
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game    TEXT NOT NULL,
        daily   TEXT NOT NULL,
        PRIMARY KEY (profile, game, daily)
    ) WITHOUT ROWID;

    CREATE TABLE measured (                       -- the `measures_version` of each game's results
        game    TEXT PRIMARY KEY,
        version INTEGER NOT NULL
    ) WITHOUT ROWID;
    """,
    """
    -- JSON: if the game is a win on a numbered level, the measures that `Progress` names
    ALTER TABLE games ADD COLUMN level_win TEXT;
    UPDATE games SET level_win = json_object(
        'journey', json_extract(measures, '$.journey'),
        'stars', coalesce(json_extract(measures, '$.stars'), 1))
    WHERE game = 'sort' AND result = 'won'
        AND CASE WHEN json_valid(measures) THEN json_extract(measures, '$.journey') END;
    CREATE INDEX level_wins ON games (profile, game, level_win, category, hints)
        WHERE kind = 'played' AND level_win IS NOT NULL;

    -- Options and settings are compared as text, so older games get the new ones, in sorted place.
    UPDATE games SET
        options = replace(options, ',"speed":', ',"rules":"standard","speed":'),
        settings = replace(settings, ',"soft_ms":', ',"rules":"standard","soft_ms":')
    WHERE game = 'duel' AND instr(settings, '"rules":') = 0;
    UPDATE games SET
        options = replace(options, '"}', '","puzzle":"","rules":"standard"}'),
        settings = replace(
            settings, ',"waiting":', ',"pasted":false,"puzzle":"","rules":"standard","waiting":')
    WHERE game = 'lab' AND instr(settings, '"rules":') = 0;

    -- 1 if the game is on a ladder
    ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX rated_under_way ON games (profile, game, category, created_at)
        WHERE rated AND result IS NULL;

    CREATE TABLE ratings (                        -- Glicko-2, from rated matches
        profile    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game       TEXT NOT NULL,
        rating     REAL NOT NULL,
        deviation  REAL NOT NULL,
        volatility REAL NOT NULL,
        matches    INTEGER NOT NULL,
        won        INTEGER NOT NULL,
        standing   REAL NOT NULL,                 -- sorts the leaderboard, the best last
        PRIMARY KEY (profile, game)
    ) WITHOUT ROWID;
    CREATE INDEX rating_board ON ratings (game, standing);

    CREATE TABLE seekers (                        -- players who want a rated match, or are in one
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game    TEXT NOT NULL,
        picked  TEXT NOT NULL,                    -- the options that a rival must share, as JSON
        rating  INTEGER NOT NULL,
        since   INTEGER NOT NULL,                 -- when the wait began
        seen_at INTEGER NOT NULL,                 -- when the page last asked, or was paired
        room    TEXT REFERENCES rooms ON DELETE CASCADE,  -- once paired
        barred_until INTEGER NOT NULL,            -- not paired before then, for missing a match
        PRIMARY KEY (profile, game)
    ) WITHOUT ROWID;
    CREATE INDEX seekers_by_room ON seekers (room, game, seen_at);
    """,
    """
    DROP INDEX board;
    CREATE INDEX board ON games
        (game, daily, rules_version, category, standing, touched_at, profile)
        WHERE standing IS NOT NULL;

    CREATE TABLE recent_matches (                 -- the last day's that changed ratings
        game     TEXT NOT NULL,
        winner   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        loser    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        ended_at INTEGER NOT NULL
    );
    CREATE INDEX matches_won ON recent_matches (winner, loser);
    CREATE INDEX matches_lost ON recent_matches (loser);
    """,
)
"""Append only. The schema's version, in `PRAGMA user_version`, is how many of these have run."""
