"""Holds Learn: the rule in pictures, marks on the cells that will change, and why the one under the pointer will."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "lesson")
