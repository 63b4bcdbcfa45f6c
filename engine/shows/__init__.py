"""Parses LifeViewer's script, which a pattern carries in its comments, into values."""
