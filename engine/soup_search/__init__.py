"""Runs random soups by the million, on any number of workers, and counts what they leave."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "coordinator", "sifter", "specimens", "workers")
