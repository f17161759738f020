"""What the bots of every mode with an arena share."""
