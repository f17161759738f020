"""The islands, hearths, stalls and wares of Lane Wars."""
