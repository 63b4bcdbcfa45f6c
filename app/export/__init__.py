"""Pictures and films of a pattern. Nothing here imports Qt, so the command line can use it."""
