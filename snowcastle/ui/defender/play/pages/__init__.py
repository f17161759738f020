"""What opens over a run: pages to read, the shop and the ending."""
