"""Patterns, rules, file formats, steppers and analysis. Nothing here imports Qt."""

import time
from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

LOADED_AT = time.time()  # a source that changed later may differ from the code that is running

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(__name__, "native")
