"""How soon the duel's ladder finds a player's level, beside even matches from the first game.

The players are simulated: each wins as often as Elo expects of a true rating.

python benchmarks/ladder.py [--players 400]
"""

import argparse
import sys
from collections.abc import Callable
from statistics import mean

from orbcade.core.ladder import Standing, by_nearness
from orbcade.core.rng import Rng
from orbcade.games.duel.bot_ratings import rated_bots

TRUE_RATINGS = (200, 500, 900, 1500, 2200, 2700)
FIRST_GAMES, LATER_GAMES = 10, 30
LEAST_WINS = 3
BOTS = rated_bots({"rules": "standard"})


def career(true_rating: int, aim: Callable[[Standing], int], rng: Rng) -> list[Standing]:
    """The standing after each number of games."""
    standings = [Standing()]
    for _ in range(LATER_GAMES):
        rating = by_nearness(BOTS, aim(standings[-1]))[0].rating
        chance = 1 / (1 + 10 ** ((rating - true_rating) / 400))
        standings.append(standings[-1].after(rating, is_win=rng.below(10_000) < 10_000 * chance))
    return standings


def measure(true_rating: int, aim: Callable[[Standing], int], players: int) -> list[float]:
    rng = Rng.named(str(true_rating), "ladder benchmark")
    careers = [career(true_rating, aim, rng) for _ in range(players)]
    return [
        mean(each[FIRST_GAMES].won for each in careers),
        *(
            mean(abs(each[games].rating.value - true_rating) for each in careers)
            for games in (FIRST_GAMES, LATER_GAMES)
        ),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=400, help="for each row")
    players = parser.parse_args().players
    print(
        f"| True rating | Wins in the first {FIRST_GAMES} | Mean error after {FIRST_GAMES}"
        f" | After {LATER_GAMES} |\n" + "|---" * 4 + "|"
    )
    holds = True
    for true_rating in TRUE_RATINGS:
        own = measure(true_rating, lambda standing: standing.aim, players)
        even = measure(true_rating, lambda standing: round(standing.rating.value), players)
        errors = " | ".join(f"{own[index]:.0f} ({even[index]:.0f})" for index in (1, 2))
        print(f"| {true_rating} | {own[0]:.1f} ({even[0]:.1f}) | {errors} |")
        holds &= own[0] >= LEAST_WINS
    print(f"\nTarget: {LEAST_WINS} wins or more in every row. {'Met' if holds else 'MISSED'}.")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
