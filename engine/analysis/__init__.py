"""What a pattern does: identify, census, settling and the named patterns."""

from typing import TYPE_CHECKING

from engine.system.lazy import lazy_submodules

if not TYPE_CHECKING:
    __getattr__ = lazy_submodules(
        __name__, "ages", "anatomy", "cells", "census", "counting", "identify", "neighbours", "settling", "sparse_rule"
    )
