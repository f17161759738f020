"""What one player opens under their card: the shop, a gift, or a piece to place."""
