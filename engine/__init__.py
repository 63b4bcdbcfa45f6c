"""Patterns, rules, file formats, steppers and analysis. Nothing here imports Qt."""

import time

from engine.system.lazy import load_lazily

LOADED_AT = time.time()  # a source that changed later may differ from the code that is running

load_lazily(__name__, "native")
