"""The read-outs over a match."""
