"""What lies over the board while a run is played."""
