"""Holds what a script can see and change: layers with their cells, past and view, and Golly's settings."""
