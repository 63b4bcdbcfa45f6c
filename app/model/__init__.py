"""Values, which any thread may hold."""
