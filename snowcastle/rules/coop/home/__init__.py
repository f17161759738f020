"""Home: the castle that the couple keeps, builds by day and defends by night."""
