"""The catalogue of named patterns."""
