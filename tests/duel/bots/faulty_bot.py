"""A bot that plays two pairs and then commits the fault that its first argument names.

It and a child of its own hold a lock on the file of its second argument for as long as they live.
"""

import fcntl
import json
import os
import signal
import subprocess
import sys
import time


def repeat(text, stream=sys.stdout):
    while True:
        stream.write(text * 1000)


FAULTS = {
    "crash": lambda reply: 1 / 0,
    "kill": lambda reply: os.kill(os.getpid(), signal.SIGKILL),
    "hang": lambda reply: time.sleep(60),
    "close": lambda reply: (os.close(1), time.sleep(60)),
    "chatter": lambda reply: repeat("thinking\x1b[2J\n"),
    "endless-line": lambda reply: repeat("x"),
    "endless-log": lambda reply: repeat("x", sys.stderr),
    "twice": lambda reply: print(json.dumps(reply)),
    "illegal": lambda reply: reply.update(column=1, partner="left"),
}

fault, lock_path = sys.argv[1:]
lock = os.open(lock_path, os.O_CREAT | os.O_WRONLY)
fcntl.flock(lock, fcntl.LOCK_SH)
signal.signal(signal.SIGTERM, signal.SIG_IGN)
subprocess.Popen(["sleep", "60"], pass_fds=[lock], stdout=subprocess.DEVNULL)
os.write(lock, b"locked")

for line in sys.stdin:
    request = json.loads(line)
    if request["type"] == "end":
        break
    reply = {"id": request["id"], "protocol": 1, "column": 1, "partner": "up"}
    if request["id"] == 3:
        FAULTS[fault](reply)
    print(json.dumps(reply), flush=True)
