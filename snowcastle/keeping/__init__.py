"""Keeps runs: autosaves, resuming, replays and crash reports. No mode is special here."""
