"""Lays out a show's labels, arrows and outlines as plain shapes, which the canvas and the exporters paint."""
