"""Makes, opens, saves and closes tabs, moves among them, and lists the recent files."""
