"""Lists reactions by what comes of them, with filters and moving thumbnails. Collisions and catalysts share it."""
