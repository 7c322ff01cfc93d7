"""A first bot for Chain Duel: orbcade duel arena easy-2 --bot "python examples/first_bot.py" """

import json
import sys
from itertools import pairwise


def worth(move, waiting):
    """Keep the stack low and colors together, and save small pops for when they are needed."""
    columns = move["field"]
    above = [pair for column in columns for pair in pairwise(column)]
    beside = [pair for two in pairwise(columns) for pair in zip(*two, strict=False)]
    links = sum(one == other != "#" for one, other in above + beside)
    height = sum(len(column) ** 2 for column in columns) + len(columns[2]) ** 2
    attack = move["garbage"] if move["chain"] > 1 or waiting else 0
    return 30 * attack + 20 * links - height - 10_000 * move["loses"]


for line in sys.stdin:
    request = json.loads(line)
    if request["type"] == "start":
        reply = {"protocol": 1}
    elif request["type"] == "move":
        best = max(request["legal"], key=lambda move: worth(move, request["you"]["waiting"]))
        reply = {"column": best["column"], "partner": best["partner"]}
    else:
        continue
    print(json.dumps({"id": request["id"], **reply}), flush=True)
