"""Holds the link between the window and the process in which its scripts run."""

from engine.system.lazy import load_lazily

load_lazily(__name__, "messages")
