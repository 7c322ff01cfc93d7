"""Answers each line of standard input, a pickled job in hex, with its result in the same form."""

import pickle
import sys

if __name__ == "__main__":
    for line in sys.stdin:
        print(pickle.dumps(pickle.loads(bytes.fromhex(line)).run()).hex(), flush=True)
