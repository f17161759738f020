"""The games themselves: headless and repeatable, with no window, disk or clock."""
