"""Runs Golly's scripts, in Python and Lua. `packages/` holds `glife` and `gplus`, which scripts import.

Each of these imports only those after it: `link/` and `headless`, which hold a script's process and its messages;
`languages/`; `golly/`, which has the functions that scripts call; `glife_data` and `rule_writing/`; and `model/`. A
script's process has its own copy of the layers, so a call costs no round trip.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "headless", "glife_data")
