"""Plays the show in a pattern's script, and lets the user make one out of waypoints."""
