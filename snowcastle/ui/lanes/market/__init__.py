"""The panel in which a person shops while the match goes on."""
