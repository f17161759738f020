"""Home: walking round it, decorating it, and looking at what is on show there."""
