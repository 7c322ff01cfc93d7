"""Files that leave and enter the hub: single records, and exports of a whole profile."""
