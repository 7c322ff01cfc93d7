"""Two people at different screens, and those who watch them."""
