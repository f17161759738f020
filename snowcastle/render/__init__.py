"""Drawing: canvases, sprites, text, lighting and particles."""

import snowcastle.system  # noqa: F401 (its options must precede arcade and numpy)
