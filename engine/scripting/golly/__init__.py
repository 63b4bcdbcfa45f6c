"""Holds the functions of the `golly` module, for both languages: each public method of these classes is one.

Their annotations say how a script's values become arguments. See engine.scripting.golly.calls.
"""

from engine.scripting.golly.cells import CellFunctions
from engine.scripting.golly.dialogue import DialogueFunctions
from engine.scripting.golly.editing import EditingFunctions
from engine.scripting.golly.files import FileFunctions
from engine.scripting.golly.layers import LayerFunctions
from engine.scripting.golly.running import RunningFunctions
from engine.scripting.golly.viewing import ViewingFunctions

GROUPS = (
    CellFunctions,
    RunningFunctions,
    EditingFunctions,
    LayerFunctions,
    FileFunctions,
    ViewingFunctions,
    DialogueFunctions,
)
PYTHON_ONLY = frozenset({"getkey", "dokey", "appdir", "datadir", "stderr"})
LUA_ONLY = frozenset(
    {"continue", "millisecs", "sleep", "settitle", "getscale", "getgridtype", "getfiles", "savechanges"}
)
