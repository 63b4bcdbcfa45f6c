"""Holds what a process needs around the work: children, folders, lazy loading, interrupts and allowances."""
