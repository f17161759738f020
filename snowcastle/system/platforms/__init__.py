"""pyglet's window with each operating system's faults mended, in a file for each system.

These files are the only ones that use pyglet's private names.
"""

import sys

if sys.platform == "win32":
    from snowcastle.system.platforms.windows import WindowsWindow as NativeWindow
elif sys.platform == "darwin":
    from snowcastle.system.platforms.macos import MacWindow as NativeWindow
else:
    from snowcastle.system.platforms.linux import LinuxWindow as NativeWindow

__all__ = ["NativeWindow"]
