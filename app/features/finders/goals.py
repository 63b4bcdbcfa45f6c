"""Names the things that can be found."""

from enum import Enum, auto

from app.text import translate


class Goal(Enum):
    WELD = auto()
    PARENT = auto()
    OSCILLATOR = auto()
    SHIP = auto()
    CATALYSTS = auto()

    def title(self) -> str:
        return {
            Goal.WELD: translate("Commands", "Weld into a still life"),
            Goal.PARENT: translate("Commands", "Find a parent"),
            Goal.OSCILLATOR: translate("Commands", "Find an oscillator"),
            Goal.SHIP: translate("Commands", "Find a spaceship"),
            Goal.CATALYSTS: translate("Commands", "Find catalysts"),
        }[self]
