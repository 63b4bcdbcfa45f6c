"""Finds the still lifes that a reaction can hit and that come back: its catalysts.

A node of the search is some placed catalysts. It runs them with the start until one has been disturbed for too long.
Any solution below the node has another catalyst that changes a cell in the past light cone of that failure, so only
those placements are its children. Each child excludes the earlier ones. Where two or more are still to come, the
children also include the placements that the reaction only passes, since two catalysts can cause a birth that neither
would alone.

The last catalyst takes most of the time. Its candidates are tried 256 at once: a cell is a vector with a bit for each
trial, and the rule's circuit is compiled to step those. Only the cells inside the light cone are stepped. The few
trials that pass are run again from the start, against the whole definition.

The window takes a `problem` from the `scenery`, gives it to the `search`, and shows the `outcomes`. `by_hand` judges
one held catalyst.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "by_hand", "outcomes", "scenery", "search", "shapes")
