"""Selecting cells, and changing those that are selected."""
