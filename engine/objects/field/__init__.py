"""The compiled field, which runs a small scene until it has settled. `layout` explains its memory.

A known ship is taken off the field and followed by arithmetic, and is put back before it could meet anything. The scene
has settled when its hash repeats at a look and every ship has left for good. The ash is then cut into clumps, and each
is looked up by its hash. An unknown one goes to `split` once. That table is bounded, and no result depends on it.
"""
