"""LifeViewer's script, which a pattern carries in its comments, parsed into values."""
