"""The castle, its buildings, the maps and the title pictures of the co-op game."""
