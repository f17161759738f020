"""What a player sees, hears and presses in Lane Wars."""
