"""What pattern builders work out: a ship's collisions, and how a part fits a stream."""

from engine.system.lazy import load_lazily

load_lazily(
    __name__, "chains", "collisions", "hazards", "parts", "recognising", "slides", "snapping", "streams", "tuning"
)
