"""What every screen is made of: canvas, text, widgets, input, audio and particles."""
