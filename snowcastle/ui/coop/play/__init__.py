"""The co-op play screen: its camera, HUD, menus, effects, teaching and endings."""
