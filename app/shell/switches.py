"""Makes the View menu's switches that last from one launch to the next."""

from app.shell.actions import Command
from app.shell.settings import Settings


def switch(settings: Settings, field: str, title: str, section: int) -> Command:
    """Returns the command "view.FIELD", which turns that field of the preferences on and off."""

    def is_on() -> bool:
        return bool(getattr(settings.now, field))

    return Command(
        f"view.{field}", title, lambda: settings.change(**{field: not is_on()}), "view.show", section, checked=is_on
    )
