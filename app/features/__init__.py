"""Holds one folder for each capability. No feature imports another, and only its `install` sees the Workbench."""
