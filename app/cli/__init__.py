"""The command line. It imports Qt only to open a window, and numba only to run a command."""
