"""Fits the app into the desktop around it."""
