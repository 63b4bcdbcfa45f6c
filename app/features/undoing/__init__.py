"""Holds undo, redo and Clear all."""
