"""Holds the device for NVIDIA cards, which needs no graphics driver."""
