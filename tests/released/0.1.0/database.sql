BEGIN TRANSACTION;
CREATE TABLE devices (
        token_hash BLOB PRIMARY KEY,              -- SHA-256 of the cookie
        profile    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE
    ) WITHOUT ROWID;
INSERT INTO "devices" VALUES(X'87ACED33D9E5A23A5071CB4DADDE22934055FCBAE17FBBC862CE3FE0EAAF9482',2);
INSERT INTO "devices" VALUES(X'1F66BDE575C79B768A0CAEA9EB96667620B58A9864034E26709979A0A8D34376',3);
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
INSERT INTO "games" VALUES('2eff3fffae65aaa2','2eff3fffae65aaa2',1,'sort','played',1,'1','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0}','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0,"level":"BACD/CCCD/AAAD/BBBD/-/-","mix":"steered","par":7}','{"colors":4,"difficulty":"easy","mix":"steered"}','AAAB/ACDB/CCCB/DDDB',NULL,0,0,NULL,1741575600287,1741575600591,12,0,8,'won','{"hints":0,"moves":7,"moves_made":10,"over_par":0,"time_ms":8}');
INSERT INTO "games" VALUES('e58dbd99619000d8','e58dbd99619000d8',1,'sort','played',1,'2','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0}','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0,"level":"DDDC/DBAC/BBBC/AAAC/-/-","mix":"steered","par":7}','{"colors":4,"difficulty":"easy","mix":"steered"}','AAAB/ACDB/CCCB/DDDB',NULL,0,0,NULL,1741575600599,1741575601226,7,1,3,'won','{"hints":1,"moves":7,"moves_made":7,"over_par":0,"time_ms":3}');
INSERT INTO "games" VALUES('c7046a074b821e07','c7046a074b821e07',1,'sort','played',1,'3430739802','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":1}','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":1,"level":"AAAC/BDCC/DDDC/BBBA/-/-","mix":"steered","par":7}','{"colors":4,"difficulty":"easy","mix":"steered"}','AAAB/ACDD/BBBD/CCCD',NULL,0,0,NULL,1741575601233,1741575601239,7,0,3,'won','{"hints":0,"journey":1,"moves":7,"moves_made":7,"over_par":0,"stars":3,"time_ms":3}');
INSERT INTO "games" VALUES('648f48561eee7837','648f48561eee7837',1,'sort','played',1,'443338505','{"classic":false,"colors":4,"custom":"AB/BA/-","difficulty":"easy","journey":0}','{"classic":false,"colors":4,"custom":"AB/BA/-","difficulty":"easy","journey":0,"level":"AB/BA/-","mix":"custom","par":3}','{"mix":"custom"}','AB/BA/-',NULL,0,0,NULL,1741575601246,1741575601249,3,0,1,'won','{"hints":0,"moves":3,"moves_made":3,"over_par":0,"time_ms":1}');
INSERT INTO "games" VALUES('7d3d876fb08e6218','7d3d876fb08e6218',1,'sort','played',1,'daily-2025-03-10','{"classic":false,"colors":8,"custom":"","difficulty":"hard","journey":0}','{"classic":false,"colors":8,"custom":"","difficulty":"hard","journey":0,"level":"HHBD/EGAE/CCCE/AGAG/FBDF/GACE/BHDH/FFBD/-/-","mix":"steered","par":24}','{"colors":8,"difficulty":"hard","mix":"steered"}','AAAB/BCDB/CDAB/DCDC/EEFG/EFGE/FHGH/HHFG','2025-03-10',1,0,NULL,1741575603267,1741575603290,24,0,16,'won','{"hints":0,"moves":24,"moves_made":24,"over_par":0,"time_ms":16}');
INSERT INTO "games" VALUES('b059db5d4cfad6e1','b059db5d4cfad6e1',1,'battle','played',1,'daily-2025-03-10','{"mode":"run","pace":"timed"}','{"drag_ms":5000,"mode":"run","pace":"timed"}','{"mode":"run","pace":"timed"}',NULL,'2025-03-10',1,0,NULL,1741575603295,1741575603542,10,0,244,'won','{"combos":13,"hints":0,"hp":300,"moves":9,"moves_made":10,"time_ms":244}');
INSERT INTO "games" VALUES('e78c988c6e09fb41','e78c988c6e09fb41',1,'battle','played',1,'1','{"mode":"run","pace":"relaxed"}','{"drag_ms":5000,"mode":"run","pace":"relaxed"}','{"mode":"run","pace":"relaxed"}',NULL,NULL,0,0,NULL,1741575603548,1741575603650,37,0,98,'lost','{"combos":10,"hints":0,"hp":0,"moves":36,"moves_made":37,"time_ms":98}');
INSERT INTO "games" VALUES('145ed6fb60193941','145ed6fb60193941',1,'battle','played',1,'2','{"mode":"gauntlet","pace":"timed"}','{"drag_ms":5000,"mode":"gauntlet","pace":"timed"}','{"mode":"gauntlet","pace":"timed"}',NULL,NULL,0,0,NULL,1741575603655,1741575603923,15,0,265,'finished','{"combos":6,"hints":0,"moves_made":15,"stages":1,"time_ms":265}');
INSERT INTO "games" VALUES('13f2f60c1077f5aa','13f2f60c1077f5aa',1,'lab','played',1,'daily-2025-03-10','{"difficulty":"hard","kind":"any"}','{"difficulty":"hard","field":"...B../...Y../...P../...O../...O../..PO../..PY../#POBP.","goal":"chain:4","kind":"any","pairs":"BP,YY,OB","waiting":0}','{"difficulty":"hard"}',NULL,'2025-03-10',1,0,NULL,1741575604451,1741575604496,5,0,5,'won','{"hints":0,"moves_made":5,"time_ms":5,"tries":2}');
INSERT INTO "games" VALUES('ad111d0338f7f8f1','ad111d0338f7f8f1',1,'lab','played',1,'1','{"difficulty":"easy","kind":"any"}','{"difficulty":"easy","field":".Y..../.O..../.Y..../.G..../.G..../GO.O../GOOG.G","goal":"chain:2","kind":"any","pairs":"OY","waiting":0}','{"difficulty":"easy"}',NULL,NULL,0,0,NULL,1741575604512,1741575604523,1,0,0,'won','{"hints":0,"moves_made":1,"time_ms":0,"tries":1}');
INSERT INTO "games" VALUES('62345004773f565f','62345004773f565f',1,'lab','played',1,'2','{"difficulty":"easy","kind":"any"}','{"difficulty":"easy","field":".B...B/.OBO.O/OOBBOO","goal":"chain:3","kind":"any","pairs":"OY","waiting":0}','{"difficulty":"easy"}',NULL,NULL,0,0,NULL,1741575604532,1741575604538,1,0,0,'lost','{"hints":0,"moves_made":1,"time_ms":0,"tries":0}');
INSERT INTO "games" VALUES('baae246d79a1bdd9','baae246d79a1bdd9',1,'duel','played',1,'1','{"challenger":1,"challenger_difficulty":"auto","colors":5,"difficulty":"auto","field":"","first_to":0,"handicap":true,"hard_drop":true,"lead":0,"mode":"quick","opponent":1,"preview":1,"queue":"","rival_field":"","speed":"auto","waiting":0}','{"challenger":1,"challenger_difficulty":"auto","colors":5,"countdown_ms":2400,"custom":true,"difficulty":"easy","faster_every_ms":40000,"fastest_row_ms":440,"field":"","first_row_ms":1200,"first_to":0,"garbage_ms":400,"handicap":true,"hard_drop":true,"lead":0,"lock_ms":500,"mode":"quick","next_pair_ms":200,"opponent":1,"preview":1,"queue":"","rival_field":"","soft_ms":40,"speed":"auto","step_ms":700,"waiting":0}','{"custom":true,"difficulty":"easy","mode":"quick"}',NULL,NULL,0,0,NULL,1741575604543,1741575609223,11,0,4652,'lost','{"best_chain":0,"hints":0,"moves_made":11,"pairs":7,"score":700,"sent":0,"time_ms":4652,"wins":0}');
INSERT INTO "games" VALUES('b35edbdb3900d8b0','b35edbdb3900d8b0',1,'sort','played',1,'daily-2025-03-11','{"classic":false,"colors":8,"custom":"","difficulty":"hard","journey":0}','{"classic":false,"colors":8,"custom":"","difficulty":"hard","journey":0,"level":"CBCB/HEHG/AADG/DCDB/FFFE/EEFA/GHAH/DBCG/-/-","mix":"steered","par":25}','{"colors":8,"difficulty":"hard","mix":"steered"}','AAAB/BBAC/CCDE/DFDG/DGFE/EHCH/FGFG/HBHE','2025-03-11',1,0,NULL,1741662009764,1741662009775,3,0,2,NULL,'{}');
INSERT INTO "games" VALUES('debf1ccabbca629b','debf1ccabbca629b',1,'sort','played',1,'3','{"classic":true,"colors":6,"custom":"","difficulty":"easy","journey":0}','{"classic":true,"colors":6,"custom":"","difficulty":"easy","journey":0,"level":"CCFD/AAAF/BBBA/-/EEEC/-/DBCF/EDFD","mix":"classic","par":13}','{"colors":6,"difficulty":"easy","mix":"classic"}','AAAB/ACDC/BBDC/CEBD/EEEF/FFFD',NULL,0,0,NULL,1741662009781,1741662009791,2,1,1,NULL,'{}');
INSERT INTO "games" VALUES('87ff539221d5e99a','87ff539221d5e99a',1,'battle','played',1,'3','{"mode":"run","pace":"timed"}','{"drag_ms":5000,"mode":"run","pace":"timed"}','{"mode":"run","pace":"timed"}',NULL,NULL,0,0,NULL,1741662009794,1741662009835,3,0,38,NULL,'{}');
INSERT INTO "games" VALUES('d243b26d06917c23','d243b26d06917c23',1,'lab','played',1,'3','{"difficulty":"hard","kind":"any"}','{"difficulty":"hard","field":"....#./...BB./...GO./...BO./G..PG./G.PPGO","goal":"clear","kind":"any","pairs":"GO,GB,PG","waiting":0}','{"difficulty":"hard"}',NULL,NULL,0,0,NULL,1741662009844,1741662009853,3,0,2,NULL,'{}');
INSERT INTO "games" VALUES('599d5720f4bc4383','599d5720f4bc4383',1,'duel','played',1,'2','{"challenger":1,"challenger_difficulty":"auto","colors":5,"difficulty":"medium","field":"","first_to":0,"handicap":true,"hard_drop":false,"lead":0,"mode":"campaign","opponent":1,"preview":1,"queue":"","rival_field":"","speed":"auto","waiting":0}','{"challenger":1,"challenger_difficulty":"auto","colors":5,"countdown_ms":2400,"custom":false,"difficulty":"medium","faster_every_ms":30000,"fastest_row_ms":240,"field":"","first_row_ms":1000,"first_to":0,"garbage_ms":400,"handicap":true,"hard_drop":false,"lead":0,"lock_ms":500,"mode":"campaign","next_pair_ms":200,"opponent":1,"preview":1,"queue":"","rival_field":"","soft_ms":40,"speed":"auto","step_ms":700,"waiting":0}','{"custom":false,"difficulty":"medium","mode":"campaign"}',NULL,NULL,0,0,NULL,1741662009855,1741662022961,26,0,13102,NULL,'{}');
INSERT INTO "games" VALUES('ae7a5ee6d3f79045','ae7a5ee6d3f79045',2,'sort','played',1,'1','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0}','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0,"level":"BACD/CCCD/AAAD/BBBD/-/-","mix":"steered","par":7}','{"colors":4,"difficulty":"easy","mix":"steered"}','AAAB/ACDB/CCCB/DDDB',NULL,0,0,NULL,1741662022991,1741662022999,7,0,4,'won','{"hints":0,"moves":7,"moves_made":7,"over_par":0,"time_ms":4}');
INSERT INTO "games" VALUES('bd8e6c0a2e413280','bd8e6c0a2e413280',3,'sort','played',1,'1','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0}','{"classic":false,"colors":4,"custom":"","difficulty":"easy","journey":0,"level":"BACD/CCCD/AAAD/BBBD/-/-","mix":"steered","par":7}','{"colors":4,"difficulty":"easy","mix":"steered"}','AAAB/ACDB/CCCB/DDDB',NULL,0,0,NULL,1741662023009,1741662023014,1,0,0,NULL,'{}');
INSERT INTO "games" VALUES('7365ff580aaf66e6.0','7365ff580aaf66e6',1,'duel','played',1,'3850705003','{"challenger":1,"challenger_difficulty":"auto","colors":5,"difficulty":"auto","field":"","first_to":0,"handicap":true,"hard_drop":true,"lead":0,"mode":"online","opponent":1,"preview":1,"queue":"","rival_field":"","speed":"auto","waiting":0}','{"challenger":1,"challenger_difficulty":"auto","colors":5,"countdown_ms":0,"custom":true,"difficulty":"medium","faster_every_ms":30000,"fastest_row_ms":240,"field":"","first_row_ms":1000,"first_to":0,"garbage_ms":400,"handicap":true,"hard_drop":true,"lead":0,"lock_ms":500,"mode":"online","next_pair_ms":200,"opponent":1,"preview":1,"queue":"","rival_field":"","soft_ms":40,"speed":"auto","step_ms":700,"waiting":0}','{"custom":true,"difficulty":"medium","mode":"online"}',NULL,NULL,0,0,0,1741662023022,1741662027058,8,0,2032,'won','{"time_ms":2032}');
INSERT INTO "games" VALUES('7365ff580aaf66e6.1','7365ff580aaf66e6',2,'duel','played',1,'3850705003','{"challenger":1,"challenger_difficulty":"auto","colors":5,"difficulty":"auto","field":"","first_to":0,"handicap":true,"hard_drop":true,"lead":0,"mode":"online","opponent":1,"preview":1,"queue":"","rival_field":"","speed":"auto","waiting":0}','{"challenger":1,"challenger_difficulty":"auto","colors":5,"countdown_ms":0,"custom":true,"difficulty":"medium","faster_every_ms":30000,"fastest_row_ms":240,"field":"","first_row_ms":1000,"first_to":0,"garbage_ms":400,"handicap":true,"hard_drop":true,"lead":0,"lock_ms":500,"mode":"online","next_pair_ms":200,"opponent":1,"preview":1,"queue":"","rival_field":"","soft_ms":40,"speed":"auto","step_ms":700,"waiting":0}','{"custom":true,"difficulty":"medium","mode":"online"}',NULL,NULL,0,0,1,1741662023022,1741662027058,8,0,2032,'lost','{"time_ms":2032}');
INSERT INTO "games" VALUES('6b648898ed81a27e','6b648898ed81a27e',3,'duel','round',1,'2966884458','{"challenger":1,"challenger_difficulty":"auto","colors":5,"difficulty":"auto","field":"","first_to":0,"handicap":true,"hard_drop":true,"lead":0,"mode":"online","opponent":1,"preview":1,"queue":"","rival_field":"","speed":"auto","waiting":0}','{"challenger":1,"challenger_difficulty":"auto","colors":5,"countdown_ms":0,"custom":true,"difficulty":"medium","faster_every_ms":30000,"fastest_row_ms":240,"field":"","first_row_ms":1000,"first_to":0,"garbage_ms":400,"handicap":true,"hard_drop":true,"lead":0,"lock_ms":500,"mode":"online","next_pair_ms":200,"opponent":1,"preview":1,"queue":"","rival_field":"","soft_ms":40,"speed":"auto","step_ms":700,"waiting":0}','{"custom":true,"difficulty":"medium","mode":"online"}',NULL,NULL,0,0,NULL,1741662027696,1741662028966,4,0,1086,NULL,'{}');
CREATE TABLE moves (
        game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        first   INTEGER NOT NULL,                 -- how many moves come before this batch
        batch   TEXT NOT NULL,                    -- JSON: moves, as a record file lists them
        PRIMARY KEY (game_id, first)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('13f2f60c1077f5aa',0,'[[0,0,"4 left"]]');
INSERT INTO "moves" VALUES('13f2f60c1077f5aa',1,'[[1,0,"retry"]]');
INSERT INTO "moves" VALUES('13f2f60c1077f5aa',2,'[[3,0,"4 left"]]');
INSERT INTO "moves" VALUES('13f2f60c1077f5aa',3,'[[4,0,"5 down"]]');
INSERT INTO "moves" VALUES('13f2f60c1077f5aa',4,'[[5,0,"5 up"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',0,'[[240,-1,"par 69 0 16"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',1,'[[242,0,"28,34@0"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',2,'[[244,0,"hold 15,16@0"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',3,'[[245,0,"15,16@0,10@130"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',4,'[[247,0,"31,25@0,24@130"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',5,'[[249,0,"30,24@0,25@130"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',6,'[[250,0,"14,13@0,19@130"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',7,'[[252,0,"6,12@0"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',8,'[[254,0,"14,8@0,9@130"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',9,'[[255,0,"27,26@0,32@130"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',10,'[[257,0,"16,17@0"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',11,'[[259,0,"13,14@0,15@130"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',12,'[[260,0,"13,19@0,18@130"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',13,'[[262,0,"20,26@0"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',14,'[[263,0,"3,2@0,8@130"]]');
INSERT INTO "moves" VALUES('145ed6fb60193941',15,'[[265,0,"8,9@0"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',0,'[[0,0,"4-5"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',1,'[[1,0,"undo"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',2,'[[2,0,"redo"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',3,'[[2,0,"3-5"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',4,'[[3,0,"restart"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',5,'[[4,0,"4-5"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',6,'[[4,0,"3-5"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',7,'[[5,0,"2-5"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',8,'[[6,0,"1-5"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',9,'[[6,0,"1-2"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',10,'[[7,0,"1-3"]]');
INSERT INTO "moves" VALUES('2eff3fffae65aaa2',11,'[[8,0,"1-4"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',0,'[[2600,0,"soft"],[3300,1,"left 1"],[3300,0,"advance"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',3,'[[3422,0,"soft"],[3690,1,"left 1"],[4080,1,"cw 1"],[4123,0,"advance"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',7,'[[4245,0,"soft"],[4470,1,"soft 1"],[4830,-1,"gravity 1"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',10,'[[4945,0,"advance"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',11,'[[5067,0,"soft"],[5768,0,"advance"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',13,'[[5890,0,"soft"],[5930,1,"left 2"],[6320,1,"ccw 2"],[6591,0,"advance"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',17,'[[6710,1,"soft 2"],[6713,0,"soft"],[7070,-1,"gravity 1"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',20,'[[7413,0,"advance"],[6753,-1,"verdict"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',22,'[[8416,0,"ready"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',23,'[[11137,0,"left"],[11257,0,"cw"],[11377,0,"soft"],[11716,1,"left 4"],[12106,1,"soft 4"],[12506,-1,"gravity 1"]]');
INSERT INTO "moves" VALUES('599d5720f4bc4383',29,'[[12578,0,"advance"]]');
INSERT INTO "moves" VALUES('62345004773f565f',0,'[[0,0,"resign"]]');
INSERT INTO "moves" VALUES('648f48561eee7837',0,'[[0,0,"2-3"]]');
INSERT INTO "moves" VALUES('648f48561eee7837',1,'[[0,0,"1-2"]]');
INSERT INTO "moves" VALUES('648f48561eee7837',2,'[[1,0,"1-3"]]');
INSERT INTO "moves" VALUES('6b648898ed81a27e',0,'[[100,0,"left"],[220,0,"drop"]]');
INSERT INTO "moves" VALUES('6b648898ed81a27e',2,'[[340,1,"cw"],[461,1,"drop"]]');
INSERT INTO "moves" VALUES('7365ff580aaf66e6.0',0,'[[100,0,"right"],[220,0,"drop"],[520,1,"drop"],[823,1,"drop"],[1125,1,"drop"],[1427,1,"drop"],[1729,1,"drop"],[2032,1,"drop"],[1420,-1,"gravity 0"],[2032,-1,"gravity 0"],[2032,-1,"verdict"]]');
INSERT INTO "moves" VALUES('7365ff580aaf66e6.1',0,'[[100,0,"right"],[220,0,"drop"],[520,1,"drop"],[823,1,"drop"],[1125,1,"drop"],[1427,1,"drop"],[1729,1,"drop"],[2032,1,"drop"],[1420,-1,"gravity 0"],[2032,-1,"gravity 0"],[2032,-1,"verdict"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',0,'[[0,0,"1-9"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',1,'[[0,0,"1-10"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',2,'[[1,0,"7-1"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',3,'[[2,0,"8-9"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',4,'[[3,0,"8-10"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',5,'[[3,0,"7-9"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',6,'[[4,0,"7-1"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',7,'[[5,0,"7-10"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',8,'[[5,0,"6-7"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',9,'[[6,0,"5-8"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',10,'[[7,0,"5-9"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',11,'[[7,0,"5-10"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',12,'[[8,0,"5-8"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',13,'[[9,0,"3-7"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',14,'[[9,0,"6-3"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',15,'[[10,0,"6-5"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',16,'[[11,0,"4-6"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',17,'[[12,0,"4-5"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',18,'[[13,0,"4-6"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',19,'[[13,0,"4-5"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',20,'[[14,0,"2-7"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',21,'[[15,0,"2-5"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',22,'[[15,0,"2-6"]]');
INSERT INTO "moves" VALUES('7d3d876fb08e6218',23,'[[16,0,"2-7"]]');
INSERT INTO "moves" VALUES('87ff539221d5e99a',0,'[[24,-1,"par 11 290 3"]]');
INSERT INTO "moves" VALUES('87ff539221d5e99a',1,'[[29,0,"32,26@0,20@130,21@260,15@390,9@520,8@650,2@780,3@910"]]');
INSERT INTO "moves" VALUES('87ff539221d5e99a',2,'[[35,0,"hold 27,33@0"]]');
INSERT INTO "moves" VALUES('87ff539221d5e99a',3,'[[37,0,"27,33@0,32@130,31@260,25@390,19@520,20@650,26@780,32@910"]]');
INSERT INTO "moves" VALUES('ad111d0338f7f8f1',0,'[[0,0,"3 up"]]');
INSERT INTO "moves" VALUES('ae7a5ee6d3f79045',0,'[[0,0,"4-5"]]');
INSERT INTO "moves" VALUES('ae7a5ee6d3f79045',1,'[[0,0,"3-5"]]');
INSERT INTO "moves" VALUES('ae7a5ee6d3f79045',2,'[[1,0,"2-5"]]');
INSERT INTO "moves" VALUES('ae7a5ee6d3f79045',3,'[[2,0,"1-5"]]');
INSERT INTO "moves" VALUES('ae7a5ee6d3f79045',4,'[[3,0,"1-2"]]');
INSERT INTO "moves" VALUES('ae7a5ee6d3f79045',5,'[[4,0,"1-3"]]');
INSERT INTO "moves" VALUES('ae7a5ee6d3f79045',6,'[[4,0,"1-4"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',0,'[[80,-1,"par 10 300 3"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',1,'[[130,0,"22,16@0,15@130,21@260,27@390,33@520,32@650,26@780,25@910,19@1040,13@1170,7@1300"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',2,'[[144,0,"hold 23,22@0"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',3,'[[146,0,"23,22@0,28@130,29@260,23@390,22@520,21@650,15@780,9@910,8@1040,14@1170,20@1300"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',4,'[[159,0,"27,21@0,15@130,16@260,22@390,21@520,20@650,19@780,18@910,12@1040,13@1170,14@1300,15@1430"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',5,'[[173,0,"28,29@0,35@130,34@260,28@390,27@520,33@650,32@780,26@910,20@1040,14@1170,8@1300,9@1430"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',6,'[[187,0,"27,28@0,29@130,35@260,34@390,33@520,27@650,21@780,15@910,16@1040,22@1170,23@1300"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',7,'[[200,0,"27,21@0,20@130,26@260,32@390,33@520,27@650,26@780,25@910,19@1040,13@1170,12@1300"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',8,'[[215,0,"27,26@0,25@130,19@260,20@390,21@520,22@650,16@780,15@910,14@1040,8@1170,7@1300,13@1430"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',9,'[[229,0,"7,13@0,14@130,15@260,16@390,17@520,23@650,22@780,21@910,15@1040,9@1170"]]');
INSERT INTO "moves" VALUES('b059db5d4cfad6e1',10,'[[244,0,"23,22@0,21@130,15@260,14@390,20@520,26@650,32@780,33@910,27@1040,26@1170,25@1300,24@1430"]]');
INSERT INTO "moves" VALUES('b35edbdb3900d8b0',0,'[[0,0,"1-9"]]');
INSERT INTO "moves" VALUES('b35edbdb3900d8b0',1,'[[1,0,"1-10"]]');
INSERT INTO "moves" VALUES('b35edbdb3900d8b0',2,'[[2,0,"1-9"]]');
INSERT INTO "moves" VALUES('baae246d79a1bdd9',0,'[[2600,0,"left"],[2720,0,"cw"],[2841,0,"drop"]]');
INSERT INTO "moves" VALUES('baae246d79a1bdd9',3,'[[3141,0,"drop"]]');
INSERT INTO "moves" VALUES('baae246d79a1bdd9',4,'[[3443,0,"drop"]]');
INSERT INTO "moves" VALUES('baae246d79a1bdd9',5,'[[3700,1,"left 1"],[3745,0,"drop"]]');
INSERT INTO "moves" VALUES('baae246d79a1bdd9',7,'[[4047,0,"drop"]]');
INSERT INTO "moves" VALUES('baae246d79a1bdd9',8,'[[4260,1,"left 1"],[4349,0,"drop"]]');
INSERT INTO "moves" VALUES('baae246d79a1bdd9',10,'[[4652,0,"drop"],[4652,-1,"gravity 1"],[4652,-1,"verdict"]]');
INSERT INTO "moves" VALUES('bd8e6c0a2e413280',0,'[[0,0,"4-5"]]');
INSERT INTO "moves" VALUES('c7046a074b821e07',0,'[[0,0,"3-5"]]');
INSERT INTO "moves" VALUES('c7046a074b821e07',1,'[[0,0,"2-5"]]');
INSERT INTO "moves" VALUES('c7046a074b821e07',2,'[[1,0,"2-5"]]');
INSERT INTO "moves" VALUES('c7046a074b821e07',3,'[[1,0,"2-3"]]');
INSERT INTO "moves" VALUES('c7046a074b821e07',4,'[[2,0,"1-5"]]');
INSERT INTO "moves" VALUES('c7046a074b821e07',5,'[[2,0,"4-1"]]');
INSERT INTO "moves" VALUES('c7046a074b821e07',6,'[[3,0,"2-4"]]');
INSERT INTO "moves" VALUES('d243b26d06917c23',0,'[[0,0,"6 up"]]');
INSERT INTO "moves" VALUES('d243b26d06917c23',1,'[[1,0,"back"]]');
INSERT INTO "moves" VALUES('d243b26d06917c23',2,'[[1,0,"6 up"]]');
INSERT INTO "moves" VALUES('debf1ccabbca629b',0,'[[0,-1,"hint"]]');
INSERT INTO "moves" VALUES('debf1ccabbca629b',1,'[[0,0,"2-4"]]');
INSERT INTO "moves" VALUES('debf1ccabbca629b',2,'[[0,0,"3-2"]]');
INSERT INTO "moves" VALUES('e58dbd99619000d8',0,'[[0,-1,"hint"]]');
INSERT INTO "moves" VALUES('e58dbd99619000d8',1,'[[0,0,"4-5"]]');
INSERT INTO "moves" VALUES('e58dbd99619000d8',2,'[[0,0,"3-5"]]');
INSERT INTO "moves" VALUES('e58dbd99619000d8',3,'[[1,0,"2-5"]]');
INSERT INTO "moves" VALUES('e58dbd99619000d8',4,'[[1,0,"2-4"]]');
INSERT INTO "moves" VALUES('e58dbd99619000d8',5,'[[2,0,"2-3"]]');
INSERT INTO "moves" VALUES('e58dbd99619000d8',6,'[[3,0,"1-5"]]');
INSERT INTO "moves" VALUES('e58dbd99619000d8',7,'[[3,0,"2-1"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',0,'[[33,-1,"par 11 300 3"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',1,'[[35,0,"4,5@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',2,'[[36,0,"hold 14,20@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',3,'[[37,0,"14,20@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',4,'[[39,0,"19,25@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',5,'[[41,0,"13,14@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',6,'[[43,0,"11,17@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',7,'[[44,0,"0,6@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',8,'[[46,0,"28,29@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',9,'[[48,0,"26,27@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',10,'[[50,0,"31,32@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',11,'[[52,0,"25,31@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',12,'[[53,0,"8,9@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',13,'[[55,0,"7,8@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',14,'[[57,0,"21,22@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',15,'[[59,0,"13,14@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',16,'[[61,0,"13,19@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',17,'[[63,0,"10,16@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',18,'[[65,0,"6,7@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',19,'[[67,0,"20,21@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',20,'[[69,0,"14,20@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',21,'[[70,0,"7,8@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',22,'[[72,0,"19,20@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',23,'[[74,0,"23,29@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',24,'[[76,0,"21,22@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',25,'[[78,0,"14,15@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',26,'[[79,0,"9,15@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',27,'[[81,0,"10,16@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',28,'[[83,0,"4,10@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',29,'[[85,0,"16,22@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',30,'[[86,0,"1,7@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',31,'[[88,0,"13,19@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',32,'[[90,0,"2,8@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',33,'[[91,0,"13,19@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',34,'[[93,0,"19,20@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',35,'[[95,0,"14,20@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',36,'[[96,0,"14,20@0"]]');
INSERT INTO "moves" VALUES('e78c988c6e09fb41',37,'[[98,0,"26,32@0"]]');
CREATE TABLE preferences (
        profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        name    TEXT NOT NULL,
        value   TEXT NOT NULL,                    -- JSON, read only by the page
        PRIMARY KEY (profile, name)
    ) WITHOUT ROWID;
INSERT INTO "preferences" VALUES(1,'battle.hint-swaps','12');
INSERT INTO "preferences" VALUES(1,'battle.pace','"relaxed"');
INSERT INTO "preferences" VALUES(1,'battle.tutorial-offered','true');
INSERT INTO "preferences" VALUES(1,'duel.bindings','{"v":1,"keys":[{"left":["KeyJ",""],"right":["ArrowRight",""],"ccw":["ArrowUp","Comma"],"cw":["Period",""],"soft":["ArrowDown",""],"drop":["Slash",""],"pause":["KeyP",""]},{"left":["KeyA",""],"right":["KeyD",""],"ccw":["KeyW","KeyZ"],"cw":["KeyE","KeyX"],"soft":["KeyS",""],"drop":["KeyQ","Space"],"pause":["",""]}],"pads":[{"left":["b14","a0-"],"right":["b15","a0+"],"ccw":["b0","b2"],"cw":["b1","b3"],"soft":["b13","a1+"],"drop":["b12",""],"pause":["b9",""]},{"left":["b14","a0-"],"right":["b15","a0+"],"ccw":["b0","b2"],"cw":["b1","b3"],"soft":["b13","a1+"],"drop":["b12",""],"pause":["b9",""]}]}');
INSERT INTO "preferences" VALUES(1,'duel.repeat-delay','180');
INSERT INTO "preferences" VALUES(1,'duel.repeat-interval','50');
INSERT INTO "preferences" VALUES(1,'duel.thumb-buttons','"on"');
INSERT INTO "preferences" VALUES(1,'duel.tutorial-offered','true');
INSERT INTO "preferences" VALUES(1,'fullscreen','true');
INSERT INTO "preferences" VALUES(1,'haptics','false');
INSERT INTO "preferences" VALUES(1,'lab.difficulty','"hard"');
INSERT INTO "preferences" VALUES(1,'lab.kind','"clear"');
INSERT INTO "preferences" VALUES(1,'lab.lesson.chain','true');
INSERT INTO "preferences" VALUES(1,'lab.lesson.split','true');
INSERT INTO "preferences" VALUES(1,'lab.position','"/lab/sim?v=1&field=B....Y/BB..YY&pairs=YB,GG&goal=clear&moves=4l&at=0"');
INSERT INTO "preferences" VALUES(1,'lab.saved.1','{"v":1,"name":"계단 stairs","link":"/lab/sim?v=1&field=B....Y/BB..YY&pairs=YB,GG&goal=clear&moves=4l&at=0","columns":"BB,B,,,Y,YY","savedAt":1741662022965}');
INSERT INTO "preferences" VALUES(1,'lab.tutorial-offered','true');
INSERT INTO "preferences" VALUES(1,'language','"ko"');
INSERT INTO "preferences" VALUES(1,'motion','"reduced"');
INSERT INTO "preferences" VALUES(1,'sort.classic','true');
INSERT INTO "preferences" VALUES(1,'sort.colors','8');
INSERT INTO "preferences" VALUES(1,'sort.difficulty','"hard"');
INSERT INTO "preferences" VALUES(1,'sort.free','true');
INSERT INTO "preferences" VALUES(1,'sort.runs','true');
INSERT INTO "preferences" VALUES(1,'sort.tutorial-offered','true');
INSERT INTO "preferences" VALUES(1,'sort.warn','true');
INSERT INTO "preferences" VALUES(1,'theme','"light"');
INSERT INTO "preferences" VALUES(1,'volume.effects','85');
INSERT INTO "preferences" VALUES(1,'volume.music','15');
INSERT INTO "preferences" VALUES(2,'language','"ru"');
INSERT INTO "preferences" VALUES(3,'language','"es"');
CREATE TABLE profiles (
        id            INTEGER PRIMARY KEY AUTOINCREMENT,
        nickname      TEXT NOT NULL,
        transfer_hash BLOB UNIQUE,                -- SHA-256 of the code that moves this profile
        transfer_ends INTEGER,                    -- Unix time in milliseconds, as all times here
        seen_at       INTEGER NOT NULL
    );
INSERT INTO "profiles" VALUES(1,'Orb-1',NULL,NULL,0);
INSERT INTO "profiles" VALUES(2,'Bora',NULL,NULL,1741662022984);
INSERT INTO "profiles" VALUES(3,'Carmen',NULL,NULL,1741662023002);
CREATE TABLE rooms (
        code       TEXT PRIMARY KEY,
        touched_at INTEGER NOT NULL,
        room       TEXT NOT NULL                  -- JSON
    ) WITHOUT ROWID;
INSERT INTO "rooms" VALUES('FJQ28G',1741662028785,'{"code":"FJQ28G","game":"duel","picked":{"difficulty":"auto","handicap":true,"colors":5,"preview":1,"hard_drop":true},"carried":{"lead":1},"people":[{"profile":1,"key":"owner","nickname":"Orb-1"},{"profile":2,"key":"Bora","nickname":"Bora"}],"wins":[1,0],"round_id":null}');
INSERT INTO "rooms" VALUES('TQ3MTG',1741662028787,'{"code":"TQ3MTG","game":"duel","picked":{"difficulty":"auto","handicap":true,"colors":5,"preview":1,"hard_drop":true},"carried":{},"people":[{"profile":3,"key":"Carmen","nickname":"Carmen"},{"profile":2,"key":"Bora","nickname":"Bora"}],"wins":[0,0],"round_id":"6b648898ed81a27e"}');
CREATE TABLE tallies (                        -- running totals, derived from `games`
        profile  INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
        game     TEXT NOT NULL,
        category TEXT NOT NULL,                   -- empty for the game as a whole
        tally    TEXT NOT NULL,                   -- JSON
        PRIMARY KEY (profile, game, category)
    ) WITHOUT ROWID;
INSERT INTO "tallies" VALUES(1,'battle','','{"played":3,"won":1,"lost":1,"helped":0,"streak":0,"best_streak":1,"time_ms":607,"least":{"moves_made":10,"time_ms":244,"hints":0,"moves":9,"hp":300,"combos":6,"stages":1},"most":{"moves_made":37,"time_ms":265,"hints":0,"moves":36,"hp":300,"combos":13,"stages":1}}');
INSERT INTO "tallies" VALUES(1,'battle','{"mode":"gauntlet","pace":"timed"}','{"played":1,"won":0,"lost":0,"helped":0,"streak":0,"best_streak":0,"time_ms":265,"least":{"moves_made":15,"time_ms":265,"hints":0,"stages":1,"combos":6},"most":{"moves_made":15,"time_ms":265,"hints":0,"stages":1,"combos":6}}');
INSERT INTO "tallies" VALUES(1,'battle','{"mode":"run","pace":"relaxed"}','{"played":1,"won":0,"lost":1,"helped":0,"streak":0,"best_streak":0,"time_ms":98,"least":{},"most":{"moves_made":37,"time_ms":98,"hints":0,"moves":36,"hp":0,"combos":10}}');
INSERT INTO "tallies" VALUES(1,'battle','{"mode":"run","pace":"timed"}','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":244,"least":{"moves_made":10,"time_ms":244,"hints":0,"moves":9,"hp":300,"combos":13},"most":{"moves_made":10,"time_ms":244,"hints":0,"moves":9,"hp":300,"combos":13}}');
INSERT INTO "tallies" VALUES(1,'duel','','{"played":2,"won":1,"lost":1,"helped":0,"streak":1,"best_streak":1,"time_ms":6684,"least":{"time_ms":2032},"most":{"moves_made":11,"time_ms":4652,"hints":0,"score":700,"best_chain":0,"sent":0,"pairs":7,"wins":0}}');
INSERT INTO "tallies" VALUES(1,'duel','{"custom":true,"difficulty":"easy","mode":"quick"}','{"played":1,"won":0,"lost":1,"helped":0,"streak":0,"best_streak":0,"time_ms":4652,"least":{},"most":{"moves_made":11,"time_ms":4652,"hints":0,"score":700,"best_chain":0,"sent":0,"pairs":7,"wins":0}}');
INSERT INTO "tallies" VALUES(1,'duel','{"custom":true,"difficulty":"medium","mode":"online"}','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":2032,"least":{"time_ms":2032},"most":{"time_ms":2032}}');
INSERT INTO "tallies" VALUES(1,'lab','','{"played":3,"won":2,"lost":1,"helped":0,"streak":0,"best_streak":2,"time_ms":5,"least":{"moves_made":1,"time_ms":0,"hints":0,"tries":1},"most":{"moves_made":5,"time_ms":5,"hints":0,"tries":2}}');
INSERT INTO "tallies" VALUES(1,'lab','{"difficulty":"easy"}','{"played":2,"won":1,"lost":1,"helped":0,"streak":0,"best_streak":1,"time_ms":0,"least":{"moves_made":1,"time_ms":0,"hints":0,"tries":1},"most":{"moves_made":1,"time_ms":0,"hints":0,"tries":1}}');
INSERT INTO "tallies" VALUES(1,'lab','{"difficulty":"hard"}','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":5,"least":{"moves_made":5,"time_ms":5,"hints":0,"tries":2},"most":{"moves_made":5,"time_ms":5,"hints":0,"tries":2}}');
INSERT INTO "tallies" VALUES(1,'sort','','{"played":5,"won":5,"lost":0,"helped":1,"streak":4,"best_streak":4,"time_ms":31,"least":{"moves_made":3,"time_ms":1,"hints":0,"moves":3,"over_par":0,"journey":1,"stars":3},"most":{"moves_made":24,"time_ms":16,"hints":0,"moves":24,"over_par":0,"journey":1,"stars":3}}');
INSERT INTO "tallies" VALUES(1,'sort','{"colors":4,"difficulty":"easy","mix":"steered"}','{"played":3,"won":3,"lost":0,"helped":1,"streak":2,"best_streak":2,"time_ms":14,"least":{"moves_made":7,"time_ms":3,"hints":0,"moves":7,"over_par":0,"journey":1,"stars":3},"most":{"moves_made":10,"time_ms":8,"hints":0,"moves":7,"over_par":0,"journey":1,"stars":3}}');
INSERT INTO "tallies" VALUES(1,'sort','{"colors":8,"difficulty":"hard","mix":"steered"}','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":16,"least":{"moves_made":24,"time_ms":16,"hints":0,"moves":24,"over_par":0},"most":{"moves_made":24,"time_ms":16,"hints":0,"moves":24,"over_par":0}}');
INSERT INTO "tallies" VALUES(1,'sort','{"mix":"custom"}','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":1,"least":{"moves_made":3,"time_ms":1,"hints":0,"moves":3,"over_par":0},"most":{"moves_made":3,"time_ms":1,"hints":0,"moves":3,"over_par":0}}');
INSERT INTO "tallies" VALUES(2,'duel','','{"played":1,"won":0,"lost":1,"helped":0,"streak":0,"best_streak":0,"time_ms":2032,"least":{},"most":{"time_ms":2032}}');
INSERT INTO "tallies" VALUES(2,'duel','{"custom":true,"difficulty":"medium","mode":"online"}','{"played":1,"won":0,"lost":1,"helped":0,"streak":0,"best_streak":0,"time_ms":2032,"least":{},"most":{"time_ms":2032}}');
INSERT INTO "tallies" VALUES(2,'sort','','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":4,"least":{"moves_made":7,"time_ms":4,"hints":0,"moves":7,"over_par":0},"most":{"moves_made":7,"time_ms":4,"hints":0,"moves":7,"over_par":0}}');
INSERT INTO "tallies" VALUES(2,'sort','{"colors":4,"difficulty":"easy","mix":"steered"}','{"played":1,"won":1,"lost":0,"helped":0,"streak":1,"best_streak":1,"time_ms":4,"least":{"moves_made":7,"time_ms":4,"hints":0,"moves":7,"over_par":0},"most":{"moves_made":7,"time_ms":4,"hints":0,"moves":7,"over_par":0}}');
CREATE INDEX devices_by_profile ON devices (profile);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('profiles',3);
COMMIT;
PRAGMA application_id = 0;
PRAGMA user_version = 1;
