"""`orbcade duel solve` and `link`, and what `orbcade duel resolve` adds for a link."""

import argparse
from collections.abc import Sequence
from typing import Any

from orbcade.api.fields import as_puzzle
from orbcade.cli.arguments import Commands, UsageError, add_command
from orbcade.cli.duel_positions import about, add_study_arguments, split_position, study_in
from orbcade.cli.output import Result, with_notes
from orbcade.cli.positions import answer_positions
from orbcade.games.chains.field import Placement
from orbcade.games.chains.notation import describe_placement, draw_field
from orbcade.games.chains.rule_sets import TSU
from orbcade.games.lab.links import write_links
from orbcade.games.lab.solver import PuzzleSolution, solve
from orbcade.games.lab.study import Study
from orbcade.games.lab.turns import played


def register(group: Commands) -> None:
    commands = (
        add_command(group, "solve", "solve a puzzle with the fewest pairs", _solve),
        add_command(group, "link", "write a position as links to other simulators", _link),
    )
    for parser in commands:
        what = "rows from the top or a link, then any PAIRS and GOAL"
        add_study_arguments(parser, what, " or another simulator's link")
        parser.add_argument("--pairs", metavar="PB,GY", help="(default: the link's)")
        parser.add_argument(
            "--goal",
            metavar="GOAL",
            help="such as clear, chain:4, chain:=4 or balls:12 (default: the link's)",
        )


def facts_of(study: Study) -> dict[str, Any]:
    """What a link holds besides its field."""
    facts: dict[str, Any] = {"pairs": study.pairs} if study.pairs else {}
    if study.goal:
        facts["goal"] = str(study.goal)
    if study.placements:
        chains = [len(chain.steps) for chain in study.chains()]
        facts["row_13_at_pair"] = study.first_overflow()
        facts["placements"] = [describe_placement(each) for each in study.placements]
        facts["longest_chain"] = max(chains)
        facts["at_pair"] = chains.index(max(chains)) + 1 if max(chains) else None
    return facts


def describe_facts(study: Study) -> str:
    facts = facts_of(study)
    lines = [f"\nPairs: {','.join(study.pairs)}"] if study.pairs else []
    if study.goal:
        lines.append(f"\nGoal: {study.goal}")
    if facts.get("at_pair"):
        lines.append(
            "\nThe link's placements make a chain of {longest_chain} at pair {at_pair}.".format_map(
                facts
            )
        )
    if facts.get("row_13_at_pair"):
        lines.append(f"\nPair {facts['row_13_at_pair']} puts a ball in row 13, where it vanishes.")
    return "".join(lines)


def _study(text: str, args: argparse.Namespace) -> Study:
    """What follows the position comes before the flags, and they come before what a link holds."""
    position, pairs, goal = split_position(text)
    pairs, goal = pairs or args.pairs, goal or args.goal
    return as_puzzle(study_in(position, args, site_rules=TSU), pairs, goal)


def _solve(args: argparse.Namespace) -> None:
    def answer(text: str) -> Result:
        study = _study(text, args)
        if not study.pairs:
            raise UsageError("no_pair", "Name the pairs to place, such as --pairs PB,GY.")
        if study.goal is None:
            raise UsageError("no_goal", "Name a goal, such as --goal clear or --goal chain:4.")
        solution = solve(study.field, study.pairs, study.goal, rules=study.rules)
        placements = [describe_placement(placement) for placement in solution.placements]
        data = {"solvable": solution.solvable, "placements": placements}

        def describe() -> str:
            return f"{draw_field(study.field, study.rules)}\n{_verdict(study, solution)}"

        return about(study, Result(data, describe))

    answer_positions(args, answer)


def _verdict(study: Study, solution: PuzzleSolution) -> str:
    if solution.solvable is None:
        return "Undecided: the search ran out of budget before it had tried every placement."
    if not solution.solvable:
        return f"Unsolvable: no placements of these pairs meet the goal {study.goal}."
    return "\n".join([*_steps(study, solution.placements), f"This meets the goal {study.goal}."])


def _steps(study: Study, placements: Sequence[Placement]) -> list[str]:
    lines: list[str] = []
    chains = played(study.field, study.pairs, placements, study.rules)
    for pair, placement, chain in zip(study.pairs, placements, chains, strict=False):
        where = "column {column}, partner {partner}".format_map(describe_placement(placement))
        result = f": a chain of {len(chain.steps)}" if chain.steps else ""
        lines.append(f"{len(lines) + 1}. {pair} in {where}{result}")
    return lines


def _link(args: argparse.Namespace) -> None:
    def answer(text: str) -> Result:
        study = _study(text, args)
        links = write_links(study)
        result = Result(links, lambda: "\n".join(links.values()))
        return with_notes(result, [note.sentence for note in study.notes])

    answer_positions(args, answer)
