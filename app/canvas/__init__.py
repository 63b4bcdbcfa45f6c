"""The picture of the universe."""
