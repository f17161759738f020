"""Who is playing: joining, and the names, looks and assists that are remembered."""
