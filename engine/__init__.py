"""Patterns, rules, file formats, steppers and analysis. Nothing here imports Qt."""
