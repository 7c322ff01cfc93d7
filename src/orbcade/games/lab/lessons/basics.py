"""From the first pop to a chain of five."""

from orbcade.games.lab.lessons.exercise import Exercise

BASICS = {
    "pop": (
        Exercise("....GG", "GG", "clear", ("4 up",)),
        Exercise("B....Y/BB..YY", "YB", "clear"),
    ),
    "split": (
        Exercise("....P./...OP./.O.OP.", "OP", "clear", ("3 right",)),
        Exercise("...B../G..B../G.GB..", "BG", "clear"),
    ),
    "chain": (
        Exercise("...Y../...B../...B../YYYB..", "BG", "chain:2", ("5 up",)),
        Exercise(".P..../.P..../GGG.../OPP...", "OG", "chain:2"),
    ),
    "garbage": (
        Exercise("..#.../.#OO#.", "OO", "clear", ("4 up",)),
        Exercise("B...../#G..../BG..../BB#...", "GG", "clear"),
    ),
    "cancel": (
        Exercise("G...../P...../PGG.../PGY...", "PY", "chain:2", ("2 right",), waiting=8),
        Exercise("..O.../..Y.../.BY.../.OYB../OOBB..", "GY", "chain:3", waiting=12),
    ),
    "stairs": (
        Exercise(".PG.../.PG.../.PG...", "GY,PO", "chain:2", ("2 up", "1 up")),
        Exercise("..YGP./..YGP./..YGP.", "YG,PB", "chain:3"),
    ),
    "sandwich": (
        Exercise("..O.../..O.../..O.../.YB.../.GB...", "BB,OP", "chain:2", ("3 up", "2 up")),
        Exercise("..P.../..PP../..YO../.YYG..", "BY,PG", "chain:2"),
    ),
    "five": (
        Exercise(".PGYBO/.PGYBO/.PGYBO", "GY,BO,PB", "chain:5", ("2 right", "4 right", "1 up")),
        Exercise(".PG.B./.PGYBO/.PGYBO", "YB,OO,YG,PP", "chain:5"),
    ),
}
