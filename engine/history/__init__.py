"""Holds the one history that serves undo, Reset and the timeline.

A document is a `Timeline` of keyframes: its start, and each State that an edit made at some generation. Every other
generation follows from the keyframe before it. `History` says which generation of which keyframes is wanted,
`Playhead` drives a stepper there, and `Store` keeps what both remember within a memory budget.
"""

from engine.history.history import Abandoned, Dropped, History, Rewrite, last_edit
from engine.history.playhead import Clock, MakeStepper, Playhead
from engine.history.store import Keyframe, Store
from engine.history.timeline import Gap, Timeline
