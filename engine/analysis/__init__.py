"""What a pattern does: identify, census, settling and the named patterns. Importing this package loads no numba."""
