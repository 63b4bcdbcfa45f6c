"""Holds the library dock: the built-in patterns, the user's folders, and Golly's collection."""
