"""Finds cells that fill an area: a weld, a parent, an oscillator or a ship."""
