"""The screens: launcher, settings, almanac and each mode."""

import snowcastle.system  # noqa: F401 (its options must precede arcade and numpy)
