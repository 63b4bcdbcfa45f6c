"""Holds cut, copy and paste."""
