"""Holds the window and the command line."""
