"""What Endless adds: a dealt hand, a choice of two waves, and upgrades without a cap."""
