"""What the commands of every game share: reading positions, and printing for people or scripts."""
