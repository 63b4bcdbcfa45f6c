"""What the window shows, without widgets. Nothing here imports numba, so all of it is safe on the GUI thread."""
