"""Which of another set's preferences a profile takes, in an import or a merge of profiles."""

from collections.abc import Mapping

from orbcade.core.registry import Registry


def preferences_to_add(
    games: Registry, own: Mapping[str, str], incoming: Mapping[str, str]
) -> dict[str, str]:
    """The profile's own value wins. Something saved in a slot that is taken moves to a free one."""
    added = {name: value for name, value in incoming.items() if name not in own}
    for slots in (game.manifest.saved_slots for game in games):
        names = slots.names() if slots else []
        kept = {own[name] for name in names if name in own}
        free = [name for name in names if name not in own and name not in incoming]
        for name in names:
            if name in incoming and incoming[name] in kept:
                added.pop(name, None)
            elif name in incoming and name in own and free:
                added[free.pop(0)] = incoming[name]
    return added
