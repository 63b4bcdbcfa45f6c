"""Keeps every tab on disk, so that it is back after a quit or a crash. docs/library.md describes the format."""
