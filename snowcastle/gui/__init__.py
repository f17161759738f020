"""What screens are made of: the app, widgets, menus and dialogs."""

import snowcastle.system  # noqa: F401 (its options must precede arcade and numpy)
