"""Snowcastle. The wave engine, `snowcastle.rules.engine`, is the only public Python API."""
