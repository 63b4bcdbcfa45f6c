"""Converts a script between a State and a file, which counts places and times in LifeViewer's way."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from engine.errors import Message, UserError
from engine.geometry import Cell
from engine.shows import snippets, stamps, viewer_limits
from engine.shows.editing import removals
from engine.shows.moving import Origins, moves
from engine.shows.retiming import is_timed, restarted, rewritten_apart
from engine.shows.show import MOST_WORDS, Show, show_in, whole_show_in
from engine.shows.start import before_script, start_in, with_start, without_start
from engine.shows.words import CLOSE, OPEN, Comments, rewritten
from engine.soups.random_fill import SEEDS
from engine.state import State
from engine.system.work import Work

Warn = Callable[[str], object]


def has_script(comments: Comments) -> bool:
    show = show_in(comments)
    return bool(show.commands or show.skipped or show.not_run)


def opened(state: State, origins: Origins, work: Work, warn: Warn) -> State:
    """Takes a State as a file spells it. Returns it with the script's places on the grid, and its first pastes made."""
    comments = _starting_at(_moved(without_start(state.comments), origins, work), state.generation)
    return _begun(replace(state, comments=comments), origins.camera, work, warn)


def resumed(state: State, work: Work, warn: Warn) -> State:
    """Does the same for a file that has the State's own script, as `for_resuming` gives it."""
    if state.generation or start_in(state.comments) is not None:
        return state
    return _begun(state, (0, 0), work, warn)


def for_resuming(comments: Comments) -> Comments:
    edits = show_in(comments).edits
    is_made_on_opening = edits.opening_pastes or edits.is_random
    return with_start(comments, edits.start) if is_made_on_opening and start_in(comments) is None else comments


def started_now(state: State, work: Work) -> Comments:
    """Returns a script that does from its opening on what the State's does from its generation on."""
    if not has_script(state.comments):
        return state.comments
    comments, show = state.comments, show_in(state.comments)
    if state.generation != show.start or not _may_paste_again(state, show, work):
        comments = restarted(comments, whole_show_in(comments, work.check), state.generation)
    if show.edits.randomness.replaces_body and not state.rule.transition.is_frozen:
        comments = without_commands(comments, "RANDOMIZE", "RANDOMIZE2")  # they would replace the saved cells
    return without_start(comments)


def carried(state: State, dx: int, dy: int, generation: int, work: Work) -> Comments:
    """Returns the comments for the State's cells when they are moved so far, and given another generation."""
    return _starting_at(_moved(started_now(state, work), Origins().moved(dx, dy), work), generation)


def for_viewer(comments: Comments, origins: Origins, longest_line: int, work: Work) -> Comments:
    """Returns a script of `started_now` as a file has it, in words that LifeViewer takes."""
    comments = _moved(comments, origins.negated(), work)
    comments = rewritten(comments, viewer_limits.repairs(comments, show_in(comments)))
    return viewer_limits.wrapped(comments, show_in(comments), longest_line)


def without_commands(comments: Comments, *names: str) -> Comments:
    show = show_in(comments)
    return rewritten_apart(comments, show, removals(each for each in show.commands if each.name in names))


def _moved(comments: Comments, by: Origins, work: Work) -> Comments:
    # The words past a script's limit are slow to read, and matter only if they mark cells.
    show = whole_show_in(comments, work.check) if any((*by.annotations, *by.pastes)) else show_in(comments)
    return rewritten(comments, moves(show, by))


def _starting_at(comments: Comments, generation: int) -> Comments:
    return with_start(comments, generation) if generation and is_timed(show_in(comments)) else comments


def _begun(state: State, middle: Cell, work: Work, warn: Warn) -> State:
    show = show_in(state.comments)
    if show.is_cut_short:
        warn(Message("the script is too long: only its first {limit} words are run", limit=f"{MOST_WORDS:,}"))
    if (edits := show.edits).lacks_large_snippet:
        warn(snippets.TOO_LARGE)
    if state.rule.transition.is_frozen:
        return state
    if edits.is_random and edits.randomness.seed is None:  # with a seed, stepping back and saving keep the future
        seed = str(secrets.randbelow(SEEDS))
        edits = replace(edits, randomness=replace(edits.randomness, seed=seed))
        state = replace(state, comments=before_script(state.comments, f"{OPEN} RANDSEED {seed} {CLOSE}"))
    try:
        if edits.randomness.replaces_body:
            state = replace(state, pattern=stamps.Stamper(edits, state.rule).soup(middle, work))
        return stamps.with_opening_pastes(state, edits, work) if edits.opening_pastes else state
    except UserError as refusal:
        warn(Message("the script's first pastes were not made: {cause}", cause=refusal))
        return state


def _may_paste_again(state: State, show: Show, work: Work) -> bool:
    """Returns whether the first pastes can keep their words, as they would not change these cells."""
    if state.rule.transition.is_frozen or not show.edits.opening_pastes:
        return True
    try:
        return bool(stamps.with_opening_pastes(state, show.edits, work).pattern == state.pattern)
    except UserError:  # they were not made on opening either
        return True
