"""Searches for cells that do what is asked: still lifes, oscillators, ships, parents and catalysts."""
