"""Reading a level from a screenshot. `reader` is the way in."""
