"""Holds the solver that learns a clause from each conflict, as CaDiCaL does, but looks steps up in their tables.

A step would take some 190 clauses, so this draws consequences many times faster, and has nothing to load.
"""
