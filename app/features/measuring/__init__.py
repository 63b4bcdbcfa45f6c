"""The ruler, and the lanes of ships."""
