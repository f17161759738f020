"""Drawing tools shared by all sheets."""
