"""The art of Tower Defender: a green island in a frozen night."""
