"""The settings, opened from the launcher and from pause."""

from snowcastle.ui.settings.main import SettingsMenu

__all__ = ["SettingsMenu"]
