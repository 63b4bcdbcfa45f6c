"""Runs random soups by the million, on any number of workers, and counts what they leave.

`batches` is one compiled loop from a soup's hash to its counts, on the field of `engine.objects`. A soup that the field
cannot run, or that outgrows it, goes to `careful`, which judges it by the same terms. Work goes out as ranges of soups
that take about a quarter of a second. A range counts once its result is back, and is sent again if its worker dies.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "coordinator", "sifter", "specimens", "workers")
