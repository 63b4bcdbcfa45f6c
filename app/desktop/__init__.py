"""How the app fits into the desktop around it."""
