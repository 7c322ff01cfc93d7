"""Ball Sort's screenshot reader, on made-up apps after cropping, rescaling and recompressing.

python -m benchmarks.sort_screenshots
"""

import sys
import time
from collections import Counter
from statistics import mean

from orbcade.cli.pictures import decode_picture
from orbcade.core.errors import NotationError
from orbcade.games.sort.screenshot.reader import read_screenshot
from tests.sort.skins import as_shared, draw_shot

SEEDS = range(7000, 7200)
MOST_SECONDS = 1


def main() -> int:
    outcomes: Counter[str] = Counter()
    times = []
    for seed in SEEDS:
        shot = draw_shot(seed)
        file = as_shared(shot.image, seed)
        began = time.process_time()
        try:
            read = read_screenshot(decode_picture(file))
        except NotationError:
            outcomes["refused"] += 1
        else:
            is_exact = (read.tubes, read.capacity) == (shot.tubes, shot.capacity)
            outcomes[
                f"{'exact' if is_exact else 'wrong'}, {'unsure' if read.doubts else 'sure'}"
            ] += 1
        times.append(time.process_time() - began)
    for outcome, count in outcomes.most_common():
        print(f"{outcome}: {count}")
    print(f"CPU time with decoding: mean {mean(times):.2f} s, most {max(times):.2f} s")
    missed = {
        "a wrong reading was sure": outcomes["wrong, sure"],
        "slow": max(times) > MOST_SECONDS,
    }
    for miss in filter(missed.get, missed):
        print("MISSED", miss)
    return int(any(missed.values()))


if __name__ == "__main__":
    sys.exit(main())
