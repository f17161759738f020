"""Paints a map's ground from its data, when a level opens."""
