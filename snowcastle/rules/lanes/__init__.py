"""Lane Wars: each team guards a hearth in its own arena, and buys the creeps that rivals face."""
