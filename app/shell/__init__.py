"""Holds the frame of the window: commands, files, settings, docks and bars, and the points where features attach."""
