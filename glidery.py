"""Glidery's public API."""
