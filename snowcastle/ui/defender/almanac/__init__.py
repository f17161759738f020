"""The Tower Defender volume of the almanac, written from the tables."""
