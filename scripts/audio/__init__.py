"""Makes every sound in the game from numbers: a synthesiser, effect recipes and scores."""
