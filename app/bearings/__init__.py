"""Where the cells are when not all are in sight: the minimap, and the arrows at the canvas's edge."""
