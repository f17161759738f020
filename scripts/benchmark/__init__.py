"""The scenes and references of scripts/bench.py."""
