"""The standalone build: PyInstaller's one-folder kind, packed into an archive and then played."""
