"""Says whether a pattern can run backwards through its script."""

from engine.errors import Message, PatternError
from engine.shows.show import show_in
from engine.shows.words import Comments


def check_way_back(comments: Comments, generation: int, earlier: int) -> None:
    """Refuses to go back from a generation over anything that the script has done to the cells."""
    edits = show_in(comments).edits
    paste = edits.next_paste(earlier)
    if (paste is not None and paste <= generation) or (edits.kills_gliders and generation > edits.start):
        raise PatternError(Message("what the script has done to the cells cannot be run backwards"))
