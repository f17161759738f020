"""The play screen and what the player does on it."""
