"""The screens of the co-op game."""
