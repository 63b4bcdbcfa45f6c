"""Holds the theme, and the small widgets that any part of the window may use."""
