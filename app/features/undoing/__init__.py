"""Undo, redo and Clear all."""
