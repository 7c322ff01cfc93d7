"""What every game is made of. Standard library only, so that it also runs inside a browser."""
