"""Holds the catalogue of named patterns."""
