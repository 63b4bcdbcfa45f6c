"""Holds the picture of the universe."""
