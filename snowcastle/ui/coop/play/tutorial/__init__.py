"""The first level's lessons, and the cards that introduce each enemy."""
