"""Holds the ruler, and the lanes of ships."""
