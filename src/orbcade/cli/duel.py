"""`orbcade duel ...`"""

import argparse

from orbcade.cli import duel_bots, lab
from orbcade.cli.arguments import Commands, add_command, add_group
from orbcade.cli.output import Result
from orbcade.cli.positions import add_position_arguments, answer_positions
from orbcade.games.chains.field import Chain, Field, resolve, score_for
from orbcade.games.chains.notation import draw_field, format_field
from orbcade.games.lab.links import read_study


def register(commands: Commands) -> None:
    group = add_group(commands, "duel", "Chain Duel: resolve chains, and ask the bots")
    parser = add_command(group, "resolve", "pop a field's chain, step by step", _resolve)
    add_position_arguments(parser, "rows from the top, such as .YYYG./BBBBY., or a link")
    duel_bots.register(group)
    lab.register(group)


def _resolve(args: argparse.Namespace) -> None:
    answer_positions(args, _resolved)


def _resolved(text: str) -> Result:
    study = read_study(text)
    field = study.field
    chain = resolve(field)
    data = {
        "start": format_field(field),
        "steps": [sorted(len(group.cells) for group in step.groups) for step in chain.steps],
        "garbage": chain.garbage,
        "score": score_for(len(chain.steps), chain.garbage),
        "field": format_field(chain.field),
        **lab.facts_of(study),
    }
    return Result(data, lambda: _describe(field, chain) + lab.describe_facts(study))


def _describe(field: Field, chain: Chain) -> str:
    drawings = (draw_field(shown).splitlines() for shown in (field, chain.field))
    lines = [f"{'Before':17}After", *("    ".join(row) for row in zip(*drawings, strict=True)), ""]
    for number, step in enumerate(chain.steps, 1):
        groups = " + ".join(f"{len(group.cells)} {group.color}" for group in step.groups)
        lines.append(f"Step {number}: {groups}, for {step.garbage} garbage")
    score = score_for(len(chain.steps), chain.garbage)
    lines.append(f"Chain: {len(chain.steps)}. Garbage: {chain.garbage}. Score on Easy: {score:,}.")
    return "\n".join(lines)
