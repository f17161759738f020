"""The toys on the screen: their pictures, effects, lessons and almanac pages."""
