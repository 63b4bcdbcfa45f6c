"""Holds what a reader learns from a file besides its cells, and the checks that every format shares."""

import heapq
import re
from collections.abc import Iterator, Sequence

from engine.errors import THE_PATTERN, Message, PatternError
from engine.formats import limits, scripts, viewer_frame
from engine.formats.catalogue import MACROCELL
from engine.formats.comments import Comments
from engine.formats.errors import reworded
from engine.formats.finding.detection import Detected
from engine.formats.rule_files import RuleChoice
from engine.formats.text import INTEGER, Line
from engine.geometry import Cell, Rect
from engine.pattern import Pattern
from engine.rules import LIFE, MAX_STATES, Rule, RuleSource, Topology, parse_rule
from engine.rules.conversion import state_mapping
from engine.rules.names import as_lifeviewer_reads
from engine.rules.parser import may_need_a_file
from engine.shows import files as script_files
from engine.shows.show import Show, show_in
from engine.state import State
from engine.system.work import Work

_PAIR = re.compile(rb"\s*(%b)[\s,]+(%b)\s*" % (INTEGER, INTEGER))
_GENERATION = re.compile(rb"[+-]?[0-9][0-9,]*")


class Draft:
    def __init__(self, found: Detected, rules: RuleChoice, work: Work) -> None:
        self.text = found.text
        self.marker = found.start  # where detection recognised the format
        self.has_marker = found.marker is not None
        self.is_in_template = found.is_in_template
        self.comments = Comments()
        self.warnings: list[str] = []
        self.generation = 0
        self.box: Rect | None = None  # where the file says that the pattern lies, margins included
        self.name: str | None = None  # what to call a pattern whose comments give it no title
        self.body: scripts.Body | None = None  # in a format that has rows of cells
        self.has_ages = False  # whether a state that the rule lacks is a live cell, coloured by its age
        self.work = work
        self._format = found.format
        self._chosen_rule = rules.chosen
        self._rule_sources = rules.sources
        self._own_rule: Rule | None = rules.default
        self._own_spelling = ""

    @property
    def rule(self) -> Rule:
        return self._chosen_rule or self._own_rule or LIFE

    @property
    def rule_of_cells(self) -> Rule:
        """Returns the rule that the file's cells were written for, or else the one that they will run in."""
        return self._own_rule if self.names_rule and self._own_rule else self.rule

    @property
    def names_rule(self) -> bool:
        return bool(self._own_spelling)

    @property
    def rule_in_viewer(self) -> Rule:
        return self.rule_of_cells if self.names_rule else LIFE

    @property
    def show(self) -> Show:
        """Returns the script in the comments so far, as the file spells it."""
        return show_in(self.comments.lines())

    @property
    def states(self) -> int:
        """Returns how many states the data may use. Under a chosen rule any may occur, and is converted at the end."""
        return MAX_STATES if self._chosen_rule or self.has_ages else self.rule.states

    @property
    def grid(self) -> Topology:
        """Returns the grid in which a pattern with no position of its own is centred."""
        own = self._own_rule
        return own.topology if own and own.topology.bounded else self.rule.topology

    def reach(self, position: int) -> None:
        """Reports how far the cells have been read, and is a chance to stop."""
        self.work.report((position - self.text.start) / max(1, self.text.end - self.text.start))

    def require(self, nbytes: int) -> None:
        self.work.require(len(self.text.data) + nbytes, THE_PATTERN)

    def take_lines(self, marks: bytes, start: int, end: int | None = None) -> Iterator[Line]:
        """Yields the lines that begin with one of `marks`, and erases them, so that only data is left."""
        text, end = self.text, self.text.end if end is None else end
        for line in map(text.line_from, heapq.merge(*(text.lines_marked(mark, start, end) for mark in marks))):
            self.work.check()
            text.erase(line.start, line.end)
            yield line

    def warn(self, position: int, message: str) -> None:
        self.warnings.append(self.text.located(position, message))

    def set_rule(self, spelling: str, position: int, sources: Sequence[RuleSource] = ()) -> None:
        sources = (*sources, *self._rule_sources)
        if (written_out := as_lifeviewer_reads(spelling)) and not may_need_a_file(spelling, sources):
            warning = Message(
                "{name} names two rules, and was read as LifeViewer reads it: {rule}", name=spelling, rule=written_out
            )
            self.warn(position, warning)
            spelling = written_out
        self._own_spelling = spelling
        try:
            self._own_rule = parse_rule(spelling, sources)
        except PatternError as refusal:
            self.refuse_rule(refusal, position)

    def is_rule(self, spelling: str) -> bool:
        try:
            parse_rule(spelling, self._rule_sources)
        except PatternError:
            return False
        return True

    def refuse_rule(self, refusal: PatternError, position: int) -> None:
        """Raises the refusal with its line, unless the user has chosen another rule."""
        self._own_rule = None
        if not self._chosen_rule:
            raise reworded(refusal, self.text.located(position, str(refusal))) from refusal

    def set_generation(self, digits: bytes, position: int) -> None:
        if not _GENERATION.fullmatch(digits):
            raise self.text.error(position, "the generation is not an integer")
        self.generation = self.text.integer(digits.replace(b",", b""), position, "the generation")

    def offset_in(self, line: Line) -> tuple[int, int] | None:
        """Returns the two integers of a line such as `#P -7 4`."""
        found = _PAIR.fullmatch(line.content, len(b"#P"))
        if not found:
            return None
        x, y = (self.text.integer(digits, line.start, "a coordinate") for digits in found.groups())
        return x, y

    def centred(self, pattern: Pattern) -> Pattern:
        """Puts a pattern with no position of its own, and its box, in the middle of a bounded grid."""
        area = self.box or pattern.bounds
        dx, dy = (-area.middle[0], -area.middle[1]) if area and self.grid.bounded else (0, 0)
        self.box = self.box and self.box.translated(dx, dy)
        self.body = scripts.Body((dx, dy), scripts.size_from((0, 0), pattern))
        return pattern.translated(dx, dy)

    def first_cell(self, written: Cell) -> Cell:
        """Returns where the body of RLE starts, and settles its rule and generation, as `viewer_frame` has them."""
        if self.rule_in_viewer.topology.bounded:  # on the plane, the script moves instead
            dx, dy = self.show.offset
            written = written[0] + dx, written[1] + dy
        if viewer_frame.must_start_even(written, self.rule, self.generation):
            self.generation -= 1
            warning = Message(
                "the pattern was opened at generation {generation}, so that its blocks lie as they do in LifeViewer",
                generation=self.generation,
            )
            self.warnings.append(warning)
        if self._own_rule and self.names_rule:
            self._own_rule = viewer_frame.rule_in_file(self._own_rule, self.generation)
        dx, dy = viewer_frame.shift_of_body(written, self.rule, self.generation)
        return written[0] + dx, written[1] + dy

    def take_titles(self) -> None:
        """Keeps the lines above the marker as comments."""
        for line in self.text.between(self.text.start, self.marker).lines(self.text.start):
            self.add_commentary(line)

    def add_commentary(self, line: Line) -> None:
        self.work.check()
        if line.content.startswith(b"#"):
            self.comments.add_hash_line(line.content)
        else:
            self.comments.add(line.content.decode(errors="replace").removeprefix("!"))

    def bad_state(self, state: int, position: int) -> PatternError:
        if self.states == MAX_STATES:
            return self.text.error(position, f"cell state {state} does not exist: the highest is {MAX_STATES - 1}")
        reason = f"cell state {state} does not exist in the {self.rule.states}-state rule {self.rule}"
        return self.text.error(position, reason)

    def finish(self, pattern: Pattern) -> State:
        limits.check_coordinates(pattern)
        comments = self.comments.lines()
        if self.comments.is_incomplete:
            self.warnings.append(f"only the first {len(comments):,} lines of comments were kept")
        state = State(self._clipped(self._converted(pattern)), self.rule, self.generation, comments)
        if not script_files.has_script(comments):
            return state
        if self._format is MACROCELL:  # LifeViewer does not read it, so it has the State's own script
            state = script_files.resumed(state, self.work, self.warnings.append)
        else:
            state = scripts.read(state, self.body, self.work, self.warnings.append)
        limits.check_coordinates(state.pattern)
        return state

    def _converted(self, pattern: Pattern) -> Pattern:
        if self.has_ages and self._own_rule and pattern.max_state >= (states := self._own_rule.states):
            pattern = pattern.with_states([state if state < states else 1 for state in range(MAX_STATES)])
        if not self._chosen_rule or pattern.max_state < 2:
            return pattern
        mapping = state_mapping(self._own_rule or self._own_spelling, self.rule)[: pattern.max_state + 1]
        if mapping == list(range(len(mapping))):
            return pattern
        self.warnings.append(Message("cell states were converted to those of the rule {rule}", rule=self.rule))
        return pattern.with_states(mapping)

    def _clipped(self, pattern: Pattern) -> Pattern:
        topology = self.rule.topology
        if not topology.bounded or not pattern.bounds or topology.clip(pattern.bounds) == pattern.bounds:
            return pattern
        kept = topology.cropped(pattern)
        dropped = pattern.population - kept.population
        count = "1 cell" if dropped == 1 else f"{dropped:,} cells" if dropped < 10**15 else "many cells"
        self.warnings.append(f"left out {count} outside the bounded grid {str(topology).lstrip(':')}")
        return kept
