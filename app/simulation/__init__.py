"""The worker thread, its commands and frames, and the pool for other long work."""
