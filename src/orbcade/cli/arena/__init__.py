"""What `orbcade duel arena` runs: its schedule, its replays, and other people's bots."""
