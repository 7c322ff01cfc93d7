"""Past the chain of five: the forms that competitors build.

Most fields grow from one GTR, so that the learner knows it again:

    P G Y B B .     A fourth P pops the L. The G key falls between the floor's two and the hook,
    P P G Y Y .     the Y on the hook falls beside its three, and the B on top meet those below.
    G G B B Y .

A lesson's second exercise has no guide, and is mirrored and in other colors.
"""

from orbcade.games.lab.lessons.exercise import Exercise

GTR = {
    "gtr": (
        Exercise("PG..../PPG.../GGY...", "PO", "chain:2", ("1 up",)),
        Exercise(".....B/...OBB/...YOO", "OB", "chain:2"),
    ),
    "gtr_build": (
        Exercise("PP.YY./GGOBY.", "GB,GY,PP", "chain:3", ("3 right", "2 right", "1 up")),
        Exercise(".PPO.B/.PGYOO", "OB,PG,BB", "chain:3"),
    ),
    "gtr_base": (
        Exercise("PGY.../PPGYY./GGBBY.", "BB,PO", "chain:4", ("4 right", "1 up")),
        Exercise("....OB/PPPOBB/YGGGOO", "GP,BY", "chain:4"),
    ),
}

TAILS = {
    "tail": (
        Exercise("PGYBB./PPGYYO/GGBBYO", "OO,PG", "chain:5", ("4 right", "1 up")),
        Exercise("..Y.../..GPOB/PPPOBB/YGGGOO", "YY,BO", "chain:5"),
    ),
    "tail_timing": (
        Exercise("....O./PGYBB./PPGYYO/GGBBYO", "OG,PG", "chain:5", ("4 up", "1 up")),
        Exercise(".O..../YGGPOB/YPPOBB/YPGGOO", "YO,BO", "chain:5"),
    ),
    "tail_long": (
        Exercise("...OOG/PGYBBG/PPGYYO/GGBBYO", "GG,PY", "chain:6", ("4 right", "1 up")),
        Exercise(".O..../OY..../OGGPOB/YPPOBB/YPGGOO", "OY,BP", "chain:6"),
    ),
}

TRANSITIONS = {
    "transition": (
        Exercise("OOO.../PGY.../PPGYY./GGOBY.", "PB,OB", "chain:4", ("1 up", "3 up")),
        Exercise(".....G/.....G/...POB/.PPOBB/.PYYOO", "BG,GY", "chain:4"),
    ),
    "transition_stairs": (
        Exercise("OGY.../OPGY../BPGY../BPGY..", "OP,OB", "chain:4", ("1 up", "2 up")),
        Exercise("..YOGP/.YOGBP/.YOGBY/.YOGBO", "BP,PY", "chain:5"),
    ),
    "second_floor": (
        Exercise("P..G../OOOG../PGYBB./PPGYY./GGBBY.", "GO,GP", "chain:6", ("4 up", "5 up")),
        Exercise("..G.../..O.../.YO..B/.YOGGG/GBBPOB/OPPOBB/GPBBOO", "YO,YP", "chain:7"),
    ),
}

COUNTERING = {
    "counter_small": (
        Exercise("PGY.../PPGYYO/GGBBYO", "OO,PB", "chain:3", ("6 up", "1 up"), waiting=1),
        Exercise(".....B/.....G/.P..GG/PY.BOB/PY.OBB/PY.GOO", "YO,GP", "chain:3", waiting=6),
    ),
    "counter_tower": (
        Exercise(
            "O...../O...../PGY.../PPGYY./GGBBY.", "OP,OB", "chain:4", ("1 up", "2 up"), waiting=12
        ),
        Exercise(".....G/.....G/..GPOB/PPPOBB/YGGGOO", "BG,YG", "chain:5", waiting=12),
    ),
    "counter_dig": (
        Exercise(".OO.../###.../PGY##./PPGYY./GGBBY#", "OO,PB", "chain:3", ("1 up", "1 up")),
        Exercise("..GGG./..####/.#GPOB/PPPOBB/YYGYOO", "BG", "chain:4", waiting=20),
    ),
}
