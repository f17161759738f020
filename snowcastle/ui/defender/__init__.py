"""Tower Defender in the window."""
