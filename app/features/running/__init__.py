"""Moves a tab in time: it plays, steps, rewinds, resets and sets the speed."""
