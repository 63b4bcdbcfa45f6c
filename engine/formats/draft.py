"""What a reader learns from a file besides its cells, and the checks that every format shares."""

import re

from engine.errors import PatternError, UnsupportedRuleError
from engine.formats import limits
from engine.formats.comments import Comments
from engine.formats.text import INTEGER, Line, Text
from engine.pattern import Pattern
from engine.rules import LIFE, MAX_STATES, Rule, Topology, parse_rule
from engine.rules.conversion import state_mapping
from engine.state import State

_PAIR = re.compile(rb"\s*(%b)[\s,]+(%b)\s*" % (INTEGER, INTEGER))
_GENERATION = re.compile(rb"[+-]?[0-9][0-9,]*")
_VIEWER_EDIT = re.compile(r"\b(PASTE|RANDOMI[SZ]E|KILLGLIDERS)\b")


class Draft:
    def __init__(self, text: Text, marker: int | None, chosen_rule: Rule | None) -> None:
        """`marker` is where detection recognised the format. `chosen_rule` replaces the file's own."""
        self.text = text
        self.marker = text.start if marker is None else marker
        self.has_marker = marker is not None
        self.comments = Comments()
        self.warnings: list[str] = []
        self.generation = 0
        self._chosen_rule = chosen_rule
        self._own_rule: Rule | None = LIFE
        self._own_spelling = ""

    @property
    def rule(self) -> Rule:
        return self._chosen_rule or self._own_rule or LIFE

    @property
    def states(self) -> int:
        """How many states the data may use. Under a chosen rule any may occur, and they are converted at the end."""
        return MAX_STATES if self._chosen_rule else self.rule.states

    @property
    def grid(self) -> Topology:
        """The grid in which a pattern with no position of its own is centred."""
        own = self._own_rule
        return own.topology if own and own.topology.bounded else self.rule.topology

    def warn(self, position: int, message: str) -> None:
        self.warnings.append(self.text.located(position, message))

    def set_rule(self, spelling: str, position: int) -> None:
        self._own_spelling = spelling
        try:
            self._own_rule = parse_rule(spelling)
        except PatternError as refusal:
            self.refuse_rule(refusal, position)

    def refuse_rule(self, refusal: PatternError, position: int) -> None:
        """Raises the refusal with its line, unless the user has chosen another rule."""
        self._own_rule = None
        if not self._chosen_rule:
            kind = UnsupportedRuleError if isinstance(refusal, UnsupportedRuleError) else PatternError
            raise kind(self.text.located(position, str(refusal))) from None

    def set_topology(self, topology: Topology) -> None:
        if self._own_rule:
            self._own_rule = self._own_rule.with_topology(topology)

    def set_generation(self, digits: bytes, position: int) -> None:
        if not _GENERATION.fullmatch(digits):
            raise self.text.error(position, "the generation is not an integer")
        self.generation = self.text.integer(digits.replace(b",", b""), position, "the generation")

    def offset_in(self, line: Line) -> tuple[int, int] | None:
        """The two integers of a line such as `#P -7 4`."""
        found = _PAIR.fullmatch(line.content, len(b"#P"))
        if not found:
            return None
        x, y = (self.text.integer(digits, line.start, "a coordinate") for digits in found.groups())
        return x, y

    def centring(self, pattern: Pattern) -> tuple[int, int]:
        """The move that puts a pattern with no position of its own in the middle of a bounded grid."""
        if not self.grid.bounded or not pattern.bounds:
            return 0, 0
        x, y, width, height = pattern.bounds
        return -(width // 2) - x, -(height // 2) - y

    def take_titles(self) -> None:
        """Keeps the lines above the marker as comments."""
        above = Text(self.text.data, self.text.start, self.marker)
        for start in above.line_starts(above.start):
            self.add_commentary(above.line_from(start))

    def add_commentary(self, line: Line) -> None:
        if line.content.startswith(b"#"):
            self.comments.add_hash_line(line.content)
        else:
            self.comments.add(line.content.decode(errors="replace").removeprefix("!"))

    def bad_state(self, state: int, position: int) -> PatternError:
        if self._chosen_rule:
            return self.text.error(position, f"cell state {state} does not exist: the highest is {MAX_STATES - 1}")
        reason = f"cell state {state} does not exist in the {self.rule.states}-state rule {self.rule}"
        return self.text.error(position, reason)

    def finish(self, pattern: Pattern) -> State:
        if not limits.is_within_limit(pattern.extent) and not limits.is_within_limit(pattern.bounds):
            raise PatternError(limits.too_large("a coordinate"))
        comments = self.comments.lines()
        if self.comments.is_incomplete:
            self.warnings.append(f"only the first {len(comments):,} lines of comments were kept")
        self._warn_of_viewer_edits(comments)
        return State(self._clipped(self._converted(pattern)), self.rule, self.generation, comments)

    def _converted(self, pattern: Pattern) -> Pattern:
        if not self._chosen_rule or pattern.max_state < 2:
            return pattern
        mapping = state_mapping(self._own_rule or self._own_spelling, self.rule)[: pattern.max_state + 1]
        if mapping == list(range(len(mapping))):
            return pattern
        self.warnings.append(f"cell states were converted to those of the rule {self.rule}")
        return pattern.with_states(mapping)

    def _clipped(self, pattern: Pattern) -> Pattern:
        topology = self.rule.topology
        if not topology.bounded or not pattern.bounds or (inside := topology.clip(pattern.bounds)) == pattern.bounds:
            return pattern
        kept = pattern.cropped(inside) if inside else Pattern.empty()
        dropped = pattern.population - kept.population
        count = "1 cell" if dropped == 1 else f"{dropped:,} cells" if dropped < 10**15 else "many cells"
        self.warnings.append(f"left out {count} outside the bounded grid {str(topology).lstrip(':')}")
        return kept

    def _warn_of_viewer_edits(self, comments: tuple[str, ...]) -> None:
        scripts = (script.partition("]]")[0] for script in "\n".join(comments).split("[[")[1:])
        if commands := sorted({command for script in scripts for command in _VIEWER_EDIT.findall(script.upper())}):
            self.warnings.append(f"a LifeViewer script would alter the cells ({', '.join(commands)}), and was not run")
