"""The illustrated book of everything in the game. Each mode writes its own volume."""
