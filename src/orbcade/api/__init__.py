"""The public library. Programs reach these names through `orbcade`."""

from orbcade.api.duel import Duel, DuelSide, Preview
from orbcade.api.play import Play, load, start

__all__ = ["Duel", "DuelSide", "Play", "Preview", "load", "start"]
