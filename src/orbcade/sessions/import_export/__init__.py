"""Files that leave and enter a profile: single records, and exports of all of it."""
