"""Icons, the pattern library and translations."""
