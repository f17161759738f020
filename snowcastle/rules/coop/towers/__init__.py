"""Towers: fired by a rider, loaded by the partner, or left to fire by themselves."""
