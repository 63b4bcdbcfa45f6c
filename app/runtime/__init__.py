"""Holds the open documents, the worker thread that owns their histories, and the pool for other long work."""
