BEGIN TRANSACTION;
CREATE TABLE chores (                         -- work in many transactions that is not yet done
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        chore   TEXT NOT NULL,                    -- see `Chore` in sessions/repositories.py
        target  INTEGER REFERENCES profiles ON DELETE CASCADE,  -- of a merge
        PRIMARY KEY (profile, chore)
    ) WITHOUT ROWID;
CREATE TABLE devices (
        token_hash BLOB PRIMARY KEY,              -- SHA-256 of the cookie
        profile    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE
    ) WITHOUT ROWID;
INSERT INTO "devices" VALUES(X'154953E7CDEE8178DF64B736B7173826B5D57457FD323E2EA9304E5D15E60AE8',2);
INSERT INTO "devices" VALUES(X'0F1CF61D5C44927AF23C2A7106786209475E9D3FA20E79F9E152BDA7FD2E4F63',3);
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
    , names TEXT NOT NULL DEFAULT '[]', touch_order INTEGER NOT NULL DEFAULT 0, size INTEGER NOT NULL DEFAULT 0, standing TEXT, level_win TEXT, rated INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('339c24bcda1b5bac','339c24bcda1b5bac',1,'sort','played',1,'1','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0,"trail":1}','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0,"level":"ADDD/BBAD/CBAA/CCCB/-/-","mix":"trail","par":10,"place":"meadow","trail":1}','{"mix":"trail","place":"meadow"}','AAAB/ABCC/BBCD/CDDD',NULL,0,0,NULL,1773111601000,1773111604000,10,0,2700,'won','{"hints":0,"moves":10,"moves_made":10,"over_par":0,"stars":3,"time_ms":2700,"trail":1}','[]',1773111604000,1382,NULL,'{"stars":3,"trail":1}',0);
INSERT INTO "games" VALUES('18200bde6711b3d8','18200bde6711b3d8',1,'sort','played',1,'2','{"classic":false,"colors":4,"custom":"","difficulty":"easy","hidden":true,"journey":0,"pour":true}','{"classic":false,"colors":4,"custom":"","difficulty":"easy","hidden":true,"journey":0,"level":"CCBB/DCDA/DDAA/ABCB/-/-","mix":"steered","par":9,"pour":true}','{"colors":4,"difficulty":"easy","hidden":true,"mix":"steered","pour":true}','AABB/ACAB/BDCD/CCDD',NULL,0,0,NULL,1773111605000,1773111607700,9,0,2400,'won','{"hints":0,"moves":9,"moves_made":9,"stars":3,"time_ms":2400}','[]',1773111607700,1383,NULL,NULL,0);
INSERT INTO "games" VALUES('dd52a0b54a0b89a3','dd52a0b54a0b89a3',1,'sort','played',1,'daily-2026-03-10','{"classic":false,"colors":8,"custom":"","difficulty":"hard","journey":0}','{"classic":false,"colors":8,"custom":"","difficulty":"hard","journey":0,"level":"CCDA/AHAE/CEDF/FDFC/BBBA/GEGH/DFEB/HGHG/-/-","mix":"steered","par":26}','{"colors":8,"difficulty":"hard","mix":"steered"}','AAAB/BCBD/CECE/EDEC/FDGH/FFGB/GHDA/HGHF','2026-03-10',1,0,NULL,1773111608700,1773111609000,1,0,0,'lost','{"given_up":1,"hints":0,"moves":1,"moves_made":1,"stars":0,"time_ms":0}','[]',1773111609001,1252,NULL,NULL,0);
INSERT INTO "games" VALUES('6c1a223f28ffcbed','6c1a223f28ffcbed',1,'lab','played',1,'412124803','{"difficulty":"easy","kind":"any","puzzle":"","rules":"standard"}','{"difficulty":"easy","field":"...O../..OOGO/..GGYO","goal":"chain:2","kind":"any","opponent_rating":421,"pairs":"GO","pasted":false,"puzzle":"","rated":true,"rules":"standard","waiting":0}','{"rated":true}',NULL,NULL,0,0,NULL,1773111610000,1773111610300,1,0,0,'won','{"hints":0,"moves_made":1,"opponent_rating":421,"rated_win":1,"time_ms":0,"tries":1}','[]',1773111610300,1269,NULL,NULL,1);
INSERT INTO "games" VALUES('d47c4e4ec31ee141','d47c4e4ec31ee141',1,'lab','played',1,'2998813730','{"difficulty":"normal","kind":"any","puzzle":"","rules":"standard"}','{"difficulty":"normal","field":".Y..../YB..../YY..../PB..../YYY...","goal":"chain:3","kind":"any","opponent_rating":910,"pairs":"BB,BY","pasted":false,"puzzle":"","rated":true,"rules":"standard","waiting":0}','{"rated":true}',NULL,NULL,0,0,NULL,1773111611300,1773111611600,1,0,0,'lost','{"hints":0,"moves_made":1,"opponent_rating":910,"rated_win":0,"time_ms":0,"tries":0}','[]',1773111611600,1289,NULL,NULL,1);
INSERT INTO "games" VALUES('7d4413fadd57a5be','7d4413fadd57a5be',1,'trainer','played',1,'3','{"drill":"row","seconds":0,"size":"5x4"}','{"boards":"ELDVELTLSDLDSLLVLLDD:7,12,17,16,11 LLVLLSELLTDESEVDLLEL:4,3,2,7,8,3 DSTSSSESETVLTLTVLDTD:5,0,1,2,7,6,1 VETDETVETTVEETTDDTSE:17,16,11,6,7,2,1,6 DETSTLSLVTLLESLSLLVD:17,12,7,2,3,4,9,8,13 VTTLLDDTSSDSDDLESLDL:13,18,17,16,11,6,7,8,9,14 SELSTVESETSSLTLTLTLS:3,4,9,14,19,18,17,12,7,8,13 ETSLLSEVSSESSLDTTSES:9,8,3,2,7,12,13,8,3,2,1,6 SVSELESVVSDSEDDDTTVE:0,5,6,11,10,15,16,17,12,7,2,3,8 EEVESTSELLLVLSSVELDD:16,17,12,13,18,19,14,9,4,3,2,7,8,3","drill":"row","seconds":0,"size":"5x4"}','{"drill":"row","seconds":0,"size":"5x4"}',NULL,NULL,0,0,NULL,1773111612600,1773111613200,2,0,300,'finished','{"boards":1,"cut_short":1,"hints":0,"moves_made":2,"passed_percent":100,"time_ms":300}','[]',1773111613200,1567,NULL,NULL,0);
INSERT INTO "games" VALUES('4bf5cf2388e59882','4bf5cf2388e59882',1,'duel','played',1,'2447439204','{"challenger":1,"challenger_difficulty":"auto","colors":5,"difficulty":"easy","field":"","first_to":0,"handicap":true,"hard_drop":false,"lead":0,"mode":"quick","opponent":1,"preview":1,"queue":"","rival_field":"","rules":"tsu","speed":"auto","waiting":0}','{"challenger":1,"challenger_difficulty":"auto","colors":5,"countdown_ms":2400,"custom":false,"difficulty":"easy","faster_every_ms":40000,"fastest_row_ms":267,"field":"","first_row_ms":267,"first_to":0,"garbage_ms":400,"handicap":true,"hard_drop":false,"lead":0,"lock_ms":500,"mode":"quick","next_pair_ms":200,"opponent":1,"opponent_rating":514,"preview":1,"queue":"","rated":true,"rival_field":"","rules":"tsu","soft_ms":33,"speed":"auto","step_ms":1167,"waiting":0}','{"rated":true,"rules":"tsu"}',NULL,NULL,0,0,NULL,1773111614200,1773111616900,1,0,2700,'lost','{"best_chain":0,"given_up":1,"hints":0,"moves_made":1,"opponent_rating":514,"pairs":0,"rated_win":0,"score":0,"sent":0,"time_ms":2700,"wins":0}','[]',1773111616900,1756,NULL,NULL,1);
INSERT INTO "games" VALUES('e7d263c5e1497466','e7d263c5e1497466',1,'duel','played',1,'4','{"all_clear":true,"challenger":1,"challenger_difficulty":"auto","colors":5,"difficulty":"auto","elapsed_ms":100000,"field":".OGYP./OGYPB./OGYPB./OGYPB.","first_to":0,"handicap":true,"hard_drop":false,"lead":0,"mode":"practice","opponent":1,"preview":1,"queue":"BO","rival_field":"-","rival_waiting":6,"rules":"tsu","speed":"auto","waiting":40}','{"all_clear":true,"challenger":1,"challenger_difficulty":"auto","colors":5,"countdown_ms":2400,"custom":false,"difficulty":"easy","elapsed_ms":100000,"faster_every_ms":40000,"fastest_row_ms":267,"field":".OGYP./OGYPB./OGYPB./OGYPB.","first_row_ms":267,"first_to":0,"garbage_ms":400,"handicap":true,"hard_drop":false,"lead":0,"lock_ms":500,"mode":"practice","next_pair_ms":200,"opponent":1,"preview":1,"queue":"BO","rival_field":"-","rival_waiting":6,"rules":"tsu","soft_ms":33,"speed":"auto","step_ms":1167,"waiting":40}','{"custom":false,"difficulty":"easy","mode":"practice","rules":"tsu"}',NULL,NULL,0,0,NULL,1773111617900,1773111621500,1,0,2600,NULL,'{}','[]',1773111621500,1879,NULL,NULL,0);
INSERT INTO "games" VALUES('5cb426dc8cbdf6cf','5cb426dc8cbdf6cf',1,'sort','played',1,'5','{"capacity":5,"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0,"pour":true}','{"capacity":5,"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0,"level":"DDCBA/BBDDC/ADCCA/CBABA/-/-","mix":"steered","par":14,"pour":true}','{"capacity":5,"colors":4,"difficulty":"easy","mix":"steered","pour":true}','AABBC/BBCAD/CADAD/DBCCD',NULL,0,0,NULL,1773111621500,1773111626100,12,0,4300,NULL,'{}','[]',1773111626101,1431,NULL,NULL,0);
INSERT INTO "games" VALUES('093e41bf0e8571e7','093e41bf0e8571e7',1,'trainer','played',1,'6','{"drill":"row","seconds":0,"size":"5x4"}','{"boards":"VTDLESLDLSLLSDLETTLV:8,13,18,17,12 ELTTVDTDESDESTVTTDTT:2,7,6,11,12,17 ESVLSVVSVVSDDVVVLSDS:15,10,11,16,17,12,7 SESEEEEDTTELSLELLVSD:4,9,14,13,8,3,2,7 VEETETEVLTSVTLTVESDV:14,13,8,3,2,7,12,11,6 LLSLLLLELSSDLVTSSLES:17,18,19,14,9,4,3,8,7,2 DDLDDSTDEVVSSLDESEVS:14,13,18,17,16,15,10,11,12,7,2 SVESVSEESSDVSDSSLEDV:9,8,7,12,17,18,13,8,3,2,1,6 LVVESDVDDETDLTDELTDS:8,13,18,17,16,15,10,5,0,1,2,7,12 LVVESEEVSTLTLLVLLSLT:18,17,12,7,2,3,4,9,14,19,18,13,14,19","drill":"row","seconds":0,"size":"5x4"}','{"drill":"row","seconds":0,"size":"5x4"}',NULL,NULL,0,0,NULL,1773111626100,1773111626400,1,0,0,NULL,'{}','[]',1773111626402,1565,NULL,NULL,0);
INSERT INTO "games" VALUES('f192434bcba52a7a.0','f192434bcba52a7a',1,'duel','played',1,'906758457','{"challenger":1,"challenger_difficulty":"auto","colors":5,"difficulty":"auto","field":"","first_to":0,"handicap":true,"hard_drop":false,"lead":0,"mode":"rated","opponent":1,"preview":1,"queue":"","rival_field":"","rules":"tsu","speed":"auto","waiting":0}','{"challenger":1,"challenger_difficulty":"auto","colors":5,"countdown_ms":0,"custom":false,"difficulty":"medium","faster_every_ms":30000,"fastest_row_ms":267,"field":"","first_row_ms":267,"first_to":0,"garbage_ms":400,"handicap":true,"hard_drop":false,"lead":0,"lock_ms":500,"mode":"rated","next_pair_ms":200,"opponent":1,"preview":1,"queue":"","rival_field":"","rules":"tsu","soft_ms":33,"speed":"auto","step_ms":1167,"waiting":0}','{"custom":false,"mode":"rated","rules":"tsu"}',NULL,NULL,0,0,0,1773111630400,1773111634100,1,0,700,'lost','{"time_ms":700}','["Orb-1","Bora"]',1773111634100,1721,NULL,NULL,0);
INSERT INTO "games" VALUES('f192434bcba52a7a.1','f192434bcba52a7a',2,'duel','played',1,'906758457','{"challenger":1,"challenger_difficulty":"auto","colors":5,"difficulty":"auto","field":"","first_to":0,"handicap":true,"hard_drop":false,"lead":0,"mode":"rated","opponent":1,"preview":1,"queue":"","rival_field":"","rules":"tsu","speed":"auto","waiting":0}','{"challenger":1,"challenger_difficulty":"auto","colors":5,"countdown_ms":0,"custom":false,"difficulty":"medium","faster_every_ms":30000,"fastest_row_ms":267,"field":"","first_row_ms":267,"first_to":0,"garbage_ms":400,"handicap":true,"hard_drop":false,"lead":0,"lock_ms":500,"mode":"rated","next_pair_ms":200,"opponent":1,"preview":1,"queue":"","rival_field":"","rules":"tsu","soft_ms":33,"speed":"auto","step_ms":1167,"waiting":0}','{"custom":false,"mode":"rated","rules":"tsu"}',NULL,NULL,0,0,1,1773111630400,1773111634100,1,0,700,'won','{"time_ms":700}','["Orb-1","Bora"]',1773111634100,1721,NULL,NULL,0);
INSERT INTO "games" VALUES('7ead575ee202569e','7ead575ee202569e',3,'duel','round',1,'3872987319','{"challenger":1,"challenger_difficulty":"auto","colors":5,"difficulty":"auto","field":"","first_to":0,"handicap":true,"hard_drop":false,"lead":0,"mode":"online","opponent":1,"preview":1,"queue":"","rival_field":"","rules":"tsu","speed":"auto","waiting":0}','{"challenger":1,"challenger_difficulty":"auto","colors":5,"countdown_ms":0,"custom":false,"difficulty":"medium","faster_every_ms":30000,"fastest_row_ms":267,"field":"","first_row_ms":267,"first_to":0,"garbage_ms":400,"handicap":true,"hard_drop":false,"lead":0,"lock_ms":500,"mode":"online","next_pair_ms":200,"opponent":1,"preview":1,"queue":"","rival_field":"","rules":"tsu","soft_ms":33,"speed":"auto","step_ms":1167,"waiting":0}','{"custom":false,"mode":"online","rules":"tsu"}',NULL,NULL,0,0,NULL,1773111634200,1773111637900,1,0,700,NULL,'{}','[]',1773111637900,1699,NULL,NULL,0);
CREATE TABLE measured (                       -- the `measures_version` of each game's results
        game    TEXT PRIMARY KEY,
        version INTEGER NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "measured" VALUES('duel',3);
INSERT INTO "measured" VALUES('sort',2);
CREATE TABLE moves (
        game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        first   INTEGER NOT NULL,                 -- how many moves come before this batch
        batch   TEXT NOT NULL,                    -- JSON: moves, as a record file lists them
        PRIMARY KEY (game_id, first)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('093e41bf0e8571e7',0,'[[0,0,"8,13,18,17,12"]]');
INSERT INTO "moves" VALUES('18200bde6711b3d8',0,'[[0,0,"4-5"]]');
INSERT INTO "moves" VALUES('18200bde6711b3d8',1,'[[300,0,"1-5"]]');
INSERT INTO "moves" VALUES('18200bde6711b3d8',2,'[[600,0,"4-1"]]');
INSERT INTO "moves" VALUES('18200bde6711b3d8',3,'[[900,0,"4-5"]]');
INSERT INTO "moves" VALUES('18200bde6711b3d8',4,'[[1200,0,"3-4"]]');
INSERT INTO "moves" VALUES('18200bde6711b3d8',5,'[[1500,0,"2-4"]]');
INSERT INTO "moves" VALUES('18200bde6711b3d8',6,'[[1800,0,"2-3"]]');
INSERT INTO "moves" VALUES('18200bde6711b3d8',7,'[[2100,0,"2-1"]]');
INSERT INTO "moves" VALUES('18200bde6711b3d8',8,'[[2400,0,"2-3"]]');
INSERT INTO "moves" VALUES('339c24bcda1b5bac',0,'[[0,0,"2-5"]]');
INSERT INTO "moves" VALUES('339c24bcda1b5bac',1,'[[300,0,"1-5"]]');
INSERT INTO "moves" VALUES('339c24bcda1b5bac',2,'[[600,0,"1-5"]]');
INSERT INTO "moves" VALUES('339c24bcda1b5bac',3,'[[900,0,"1-5"]]');
INSERT INTO "moves" VALUES('339c24bcda1b5bac',4,'[[1200,0,"3-1"]]');
INSERT INTO "moves" VALUES('339c24bcda1b5bac',5,'[[1500,0,"3-1"]]');
INSERT INTO "moves" VALUES('339c24bcda1b5bac',6,'[[1800,0,"2-1"]]');
INSERT INTO "moves" VALUES('339c24bcda1b5bac',7,'[[2100,0,"4-2"]]');
INSERT INTO "moves" VALUES('339c24bcda1b5bac',8,'[[2400,0,"3-2"]]');
INSERT INTO "moves" VALUES('339c24bcda1b5bac',9,'[[2700,0,"3-4"]]');
INSERT INTO "moves" VALUES('4bf5cf2388e59882',0,'[[2500,0,"left"],[2700,-1,"give_up"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',0,'[[0,0,"3-5"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',1,'[[300,0,"2-3"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',2,'[[600,0,"1-5"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',3,'[[900,0,"4-5"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',4,'[[1200,0,"1-4"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',5,'[[1500,0,"4-6"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',6,'[[1800,0,"4-5"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',7,'[[2100,0,"4-6"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',8,'[[2400,0,"3-4"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',9,'[[2700,0,"3-2"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',10,'[[3000,0,"3-5"]]');
INSERT INTO "moves" VALUES('5cb426dc8cbdf6cf',11,'[[3300,0,"1-4"]]');
INSERT INTO "moves" VALUES('6c1a223f28ffcbed',0,'[[0,0,"4 right"]]');
INSERT INTO "moves" VALUES('7d4413fadd57a5be',0,'[[0,0,"7,12,17,16,11"]]');
INSERT INTO "moves" VALUES('7d4413fadd57a5be',1,'[[300,0,"finish"]]');
INSERT INTO "moves" VALUES('7ead575ee202569e',0,'[[300,0,"cw"]]');
INSERT INTO "moves" VALUES('d47c4e4ec31ee141',0,'[[0,0,"resign"]]');
INSERT INTO "moves" VALUES('dd52a0b54a0b89a3',0,'[[0,0,"8-9"]]');
INSERT INTO "moves" VALUES('dd52a0b54a0b89a3',1,'[[0,-1,"give_up"]]');
INSERT INTO "moves" VALUES('e7d263c5e1497466',0,'[[2500,0,"left"]]');
INSERT INTO "moves" VALUES('f192434bcba52a7a.0',0,'[[300,1,"left"],[700,-1,"forfeit 0"]]');
INSERT INTO "moves" VALUES('f192434bcba52a7a.1',0,'[[300,1,"left"],[700,-1,"forfeit 0"]]');
CREATE TABLE preferences (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        name    TEXT NOT NULL,
        value   TEXT NOT NULL,                    -- JSON, read only by the page
        PRIMARY KEY (profile, name)
    ) WITHOUT ROWID;
INSERT INTO "preferences" VALUES(1,'achievements.sort','["par"]');
INSERT INTO "preferences" VALUES(1,'lab.rated','true');
INSERT INTO "preferences" VALUES(1,'language','"es"');
CREATE TABLE profiles (
        id            INTEGER PRIMARY KEY AUTOINCREMENT,
        nickname      TEXT NOT NULL,
        transfer_hash BLOB UNIQUE,                -- SHA-256 of the code that moves this profile
        transfer_ends INTEGER,                    -- Unix time in milliseconds, as all times here
        seen_at       INTEGER NOT NULL
    , stored_kb INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0);
INSERT INTO "profiles" VALUES(1,'Orb-1',NULL,NULL,0,11,0);
INSERT INTO "profiles" VALUES(2,'Bora',NULL,NULL,1773111626400,1,0);
INSERT INTO "profiles" VALUES(3,'Carmen',NULL,NULL,1773111626400,1,0);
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
INSERT INTO "ratings" VALUES(1,'duel',1.25837557517161417307e+03,3.96811819776048253071e+02,8.99983263171372227517e-02,1,0,-9.87416244248283910597e+04);
INSERT INTO "ratings" VALUES(2,'duel',1.74162442482838582692e+03,3.96811819776048253071e+02,8.99983263171372227517e-02,1,1,-9.82583755751716089472e+04);
CREATE TABLE recent_matches (                 -- the last day's that changed ratings
        game     TEXT NOT NULL,
        winner   INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        loser    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        ended_at INTEGER NOT NULL
    );
INSERT INTO "recent_matches" VALUES('duel',2,1,1773111634100);
CREATE TABLE rooms (
        code       TEXT PRIMARY KEY,
        touched_at INTEGER NOT NULL,
        room       TEXT NOT NULL                  -- JSON
    ) WITHOUT ROWID;
INSERT INTO "rooms" VALUES('2SXS47',1773111634200,'{"code":"2SXS47","game":"duel","picked":{"mode":"rated","rules":"tsu"},"carried":{"lead":0},"people":[{"profile":1,"key":"o","nickname":"Orb-1"},{"profile":2,"key":"Bora","nickname":"Bora"}],"wins":[0,1],"round_id":null,"last_round":{"winner":1,"by_forfeit":true,"copy_ids":["f192434bcba52a7a.0","f192434bcba52a7a.1"],"both_left":false},"last_profiles":[1,2],"first_to":2,"rated":{"ratings":[{"value":1258,"is_provisional":true,"change":-242},{"value":1742,"is_provisional":true,"change":242}],"has_begun":true,"is_settled":true,"winner":1,"is_repeat":false},"saved_at":1773111634200,"rounds":[["f192434bcba52a7a.0","f192434bcba52a7a.1"]]}');
INSERT INTO "rooms" VALUES('XRQQ58',1773111637200,'{"code":"XRQQ58","game":"duel","picked":{"rules":"tsu","difficulty":"auto","handicap":true,"colors":5,"preview":1,"hard_drop":false},"carried":{},"people":[{"profile":3,"key":"Carmen","nickname":"Carmen"},{"profile":2,"key":"Bora","nickname":"Bora"}],"wins":[0,0],"round_id":"7ead575ee202569e","last_round":null,"last_profiles":[3,2],"first_to":2,"rated":null,"saved_at":1773111637200,"rounds":[]}');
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
INSERT INTO "seekers" VALUES(1,'duel','{"rules":"tsu"}',1500,1773111626400,0,NULL,0);
INSERT INTO "seekers" VALUES(2,'duel','{"rules":"tsu"}',1500,1773111626400,0,NULL,0);
CREATE TABLE spent_dailies (                  -- counted attempts that were begun, then erased
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game    TEXT NOT NULL,
        daily   TEXT NOT NULL,
        PRIMARY KEY (profile, game, daily)
    ) WITHOUT ROWID;
CREATE TABLE staged (                         -- an import's games, on their way to `games`
        id      INTEGER PRIMARY KEY,
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        size    INTEGER NOT NULL,
        batch   BLOB NOT NULL                     -- see sessions/import_export/batches.py
    );
CREATE TABLE tallies (                        -- running totals, derived from `games`
        profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game     TEXT NOT NULL,
        category TEXT NOT NULL,                   -- empty for the game as a whole
        tally    TEXT NOT NULL,                   -- JSON
        PRIMARY KEY (profile, game, category)
    ) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(1,'duel','','{"played":2,"won":0,"lost":2,"helped":0,"streak":0,"best_streak":0,"time_ms":3400,"least":{},"most":{"moves_made":1,"time_ms":2700,"hints":0,"score":0,"best_chain":0,"sent":0,"pairs":0,"wins":0,"given_up":1,"opponent_rating":514,"rated_win":0},"ladder":null}');
INSERT INTO "tallies" VALUES(1,'duel','{"custom":false,"mode":"rated","rules":"tsu"}','{"played":1,"won":0,"lost":1,"helped":0,"streak":0,"best_streak":0,"time_ms":700,"least":{},"most":{"time_ms":700},"ladder":null}');
INSERT INTO "tallies" VALUES(1,'duel','{"rated":true,"rules":"tsu"}','{"played":1,"won":0,"lost":1,"helped":0,"streak":0,"best_streak":0,"time_ms":2700,"least":{},"most":{"moves_made":1,"time_ms":2700,"hints":0,"score":0,"best_chain":0,"sent":0,"pairs":0,"wins":0,"given_up":1,"opponent_rating":514,"rated_win":0},"ladder":{"standing":[[123.13570211701744,493.02028076368055,0.09009351817305689],1,0,-1],"best":123,"recent":[{"rating":123,"is_win":false}]}}');
INSERT INTO "tallies" VALUES(1,'lab','','{"played":2,"won":1,"lost":1,"helped":0,"streak":0,"best_streak":1,"time_ms":0,"least":{"moves_made":1,"time_ms":0,"hints":0,"tries":1,"opponent_rating":421,"rated_win":1},"most":{"moves_made":1,"time_ms":0,"hints":0,"tries":1,"opponent_rating":910,"rated_win":1},"ladder":null}');
INSERT INTO "tallies" VALUES(1,'lab','{"rated":true}','{"played":2,"won":1,"lost":1,"helped":0,"streak":0,"best_streak":1,"time_ms":0,"least":{"moves_made":1,"time_ms":0,"hints":0,"tries":1,"opponent_rating":421,"rated_win":1},"most":{"moves_made":1,"time_ms":0,"hints":0,"tries":1,"opponent_rating":910,"rated_win":1},"ladder":{"standing":[[655.0,442.8424019143284,0.09005663387928294],2,1,-1],"best":655,"recent":[{"rating":655,"is_win":false}]}}');
INSERT INTO "tallies" VALUES(1,'sort','','{"played":3,"won":2,"lost":1,"helped":0,"streak":0,"best_streak":2,"time_ms":5100,"least":{"moves_made":9,"time_ms":2400,"hints":0,"moves":9,"stars":3,"over_par":0,"trail":1},"most":{"moves_made":10,"time_ms":2700,"hints":0,"moves":10,"stars":3,"over_par":0,"trail":1,"given_up":1},"ladder":null}');
INSERT INTO "tallies" VALUES(1,'sort','{"colors":4,"difficulty":"easy","hidden":true,"mix":"steered","pour":true}','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":2400,"least":{"moves_made":9,"time_ms":2400,"hints":0,"moves":9,"stars":3},"most":{"moves_made":9,"time_ms":2400,"hints":0,"moves":9,"stars":3},"ladder":null}');
INSERT INTO "tallies" VALUES(1,'sort','{"colors":8,"difficulty":"hard","mix":"steered"}','{"played":1,"won":0,"lost":1,"helped":0,"streak":0,"best_streak":0,"time_ms":0,"least":{},"most":{"moves_made":1,"time_ms":0,"hints":0,"moves":1,"stars":0,"given_up":1},"ladder":null}');
INSERT INTO "tallies" VALUES(1,'sort','{"mix":"trail","place":"meadow"}','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":2700,"least":{"moves_made":10,"time_ms":2700,"hints":0,"moves":10,"stars":3,"over_par":0,"trail":1},"most":{"moves_made":10,"time_ms":2700,"hints":0,"moves":10,"stars":3,"over_par":0,"trail":1},"ladder":null}');
INSERT INTO "tallies" VALUES(1,'trainer','','{"played":1,"won":0,"lost":0,"helped":0,"streak":0,"best_streak":0,"time_ms":300,"least":{},"most":{},"ladder":null}');
INSERT INTO "tallies" VALUES(1,'trainer','{"drill":"row","seconds":0,"size":"5x4"}','{"played":1,"won":0,"lost":0,"helped":0,"streak":0,"best_streak":0,"time_ms":300,"least":{},"most":{},"ladder":null}');
INSERT INTO "tallies" VALUES(2,'duel','','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":700,"least":{"time_ms":700},"most":{"time_ms":700},"ladder":null}');
INSERT INTO "tallies" VALUES(2,'duel','{"custom":false,"mode":"rated","rules":"tsu"}','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":700,"least":{"time_ms":700},"most":{"time_ms":700},"ladder":null}');
CREATE INDEX devices_by_profile ON devices (profile);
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
CREATE INDEX games_by_touch ON games (profile, kind, game, touch_order);
CREATE INDEX unfinished ON games (profile, touch_order)
        WHERE kind = 'played' AND result IS NULL AND turn > 0;
CREATE INDEX history_by_game ON games (profile, game, touched_at, id)
        WHERE kind = 'played' AND result IS NOT NULL;
CREATE INDEX not_yet_on_board ON games (game, daily)
        WHERE counted AND NOT imported AND result != 'lost' AND standing IS NULL;
CREATE INDEX staged_by_profile ON staged (profile);
CREATE INDEX level_wins ON games (profile, game, level_win, category, hints)
        WHERE kind = 'played' AND level_win IS NOT NULL;
CREATE INDEX rated_under_way ON games (profile, game, category, created_at)
        WHERE rated AND result IS NULL;
CREATE INDEX rating_board ON ratings (game, standing);
CREATE INDEX seekers_by_room ON seekers (room, game, seen_at);
CREATE INDEX board ON games
        (game, daily, rules_version, category, standing, touched_at, profile)
        WHERE standing IS NOT NULL;
CREATE INDEX matches_won ON recent_matches (winner, loser);
CREATE INDEX matches_lost ON recent_matches (loser);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('profiles',3);
COMMIT;
PRAGMA user_version = 4;
