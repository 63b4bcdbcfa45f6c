"""Selects cells, and changes those that are selected."""
