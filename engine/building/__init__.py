"""What pattern builders work out: a ship's collisions, and how parts fit together.

- `target`, `approaches`, `collisions`, `labelling` and `products` try every flight that comes near a target, and name
  the outcomes.
- `signals`, `machines`, `parts` and the modules of inlets find what goes into a part, and what comes out.
- `stages`, `known_parts`, `recognising`, `wiring` and `streams` find a scene's parts, which feeds which, and the
  signals that will come.
- `snapping`, `joints` and `chains` fit a part there. `trial`, `harm`, `inspector` and `hazards` run it, and find what
  goes wrong.
- `slides` and `tuning` pull reflectors along their lanes.
"""

from engine.system.lazy import load_lazily

load_lazily(
    __name__, "chains", "collisions", "hazards", "parts", "recognising", "slides", "snapping", "streams", "tuning"
)
