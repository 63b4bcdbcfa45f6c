"""The bars and docks around the canvas."""
