"""Holds Glidery's public API, which loads or builds a pattern, advances it, looks at it and saves it."""

import importlib.util as _importing
from pathlib import Path as _Path

_found = _importing.find_spec("engine")
_origin = _Path(_found.origin).resolve() if _found and _found.origin else None
if _origin and _origin.parent != _Path(__file__).resolve().with_name("engine"):
    _theirs = _origin.parent if _origin.stem == "__init__" else _origin
    raise ImportError(f"{_theirs} hides Glidery's own package `engine`. Rename it, or run from another folder.")

from engine.errors import PatternError, UnsupportedRuleError  # noqa: E402
from engine.finding import find_catalysts, find_parent, find_periodic  # noqa: E402
from engine.soup_search.public import search  # noqa: E402
from engine.universe import (  # noqa: E402
    Universe,
    census,
    from_array,
    from_cells,
    identify,
    load,
    load_all,
    loads,
)

__all__ = [
    "PatternError",
    "Universe",
    "UnsupportedRuleError",
    "census",
    "find_catalysts",
    "find_parent",
    "find_periodic",
    "from_array",
    "from_cells",
    "identify",
    "load",
    "load_all",
    "loads",
    "search",
]
