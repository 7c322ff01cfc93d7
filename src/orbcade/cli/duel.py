"""`orbcade duel ...`"""

import argparse
from dataclasses import asdict

from orbcade.api.fields import result_of
from orbcade.cli import duel_arena, duel_bots, duel_review, lab
from orbcade.cli.arguments import Commands, add_command, add_group
from orbcade.cli.duel_positions import about, add_study_arguments, study_in
from orbcade.cli.output import Result
from orbcade.cli.positions import answer_positions
from orbcade.games.chains.field import Chain, resolve
from orbcade.games.chains.notation import draw_field
from orbcade.games.lab.study import Study


def register(commands: Commands) -> None:
    group = add_group(commands, "duel", "Chain Duel: resolve chains, and ask the bots")
    parser = add_command(group, "resolve", "pop a field's chain, step by step", _resolve)
    add_study_arguments(parser, "rows from the top, such as .YYYG./BBBBY., or a link")
    duel_bots.register(group)
    duel_arena.register(group)
    duel_review.register(group)
    lab.register(group)


def _resolve(args: argparse.Namespace) -> None:
    answer_positions(args, lambda text: _resolved(study_in(text, args)))


def _resolved(study: Study) -> Result:
    chain = resolve(study.field, study.rules)
    found = result_of(study, chain)
    data = {**asdict(found), **lab.facts_of(study)}
    result = Result(data, lambda: _describe(study, chain, found.score) + lab.describe_facts(study))
    return about(study, result)


def _describe(study: Study, chain: Chain, score: int) -> str:
    drawings = (draw_field(shown, study.rules).splitlines() for shown in (study.field, chain.field))
    lines = [f"{'Before':17}After", *("    ".join(row) for row in zip(*drawings, strict=True)), ""]
    for number, step in enumerate(chain.steps, 1):
        groups = " + ".join(f"{len(group.cells)} {group.color}" for group in step.groups)
        points = f"{step.points:,} points and " if study.rules.scoring else ""
        lines.append(f"Step {number}: {groups}, for {points}{step.garbage} garbage")
    label = "Score by Tsu rules" if study.rules.scoring else "Score on Easy"
    lines.append(f"Chain: {len(chain.steps)}. Garbage: {chain.garbage:,}. {label}: {score:,}.")
    return "\n".join(lines)
