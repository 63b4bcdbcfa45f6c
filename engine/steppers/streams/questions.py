"""Describes what StreamLife remembers, as rows of HashLife's table of nodes.

A *question* is a row whose key is no square's, since it holds NOTHING, which is no square's id. Its answer lies in
both of its memos and in its tally. So questions are shared, claimed and collected just as nodes are. A question about
empty squares is row 0, whose answer is all zeros.

    Question   Key                             Answer
    pair       rest, backward, 0, NOTHING      memos: the two subsets of its result
    headings   node, 0, NOTHING, 0             tally: a bit for each heading that is ruled out
    lanes      node, NOTHING, two axis bits    memos: two leaves that hold its bands
"""

from engine.native import inline
from engine.native.pointers import Ids
from engine.pattern.nodes import LEAF_BIT, Node
from engine.steppers.hashlife.frames import push_frame
from engine.steppers.hashlife.layout import FULL_KNOWN, PART_STAMP, StackFrame, Walker
from engine.steppers.hashlife.recursion import PHASES
from engine.steppers.hashlife.squares import cut_nine

NOTHING = LEAF_BIT  # the empty leaf, whose real id is 0

# The phases of frames, which follow on from HashLife's own.
NEXT_HEADINGS, AFTER_NINE_HEADINGS, NEXT_LANES, AFTER_NINE_LANES = range(PHASES, PHASES + 4)
NEXT_PAIRS, AFTER_HEADINGS, AFTER_LANES, AFTER_APART, AFTER_NINE_PAIRS, AFTER_FOUR_PAIRS = range(
    AFTER_NINE_LANES + 1, AFTER_NINE_LANES + 7
)
NODES_A_QUESTION = 4  # in a batch, since a pass adds up to four times as many rows for a question as for a node
ANY_STEP = 1  # the stamp of an answer that does not depend on the step


@inline
def write_key(key: Ids, first: int, second: int, third: int, fourth: int) -> None:
    """Writes a question's key, which is all zeros if the question is about empty squares."""
    is_about_cells = (first != 0) | ((second != 0) & (second != NOTHING))
    key[0], key[1], key[2], key[3] = first, second * is_about_cells, third * is_about_cells, fourth * is_about_cells


@inline
def key_pair(key: Ids, rest: int, backward: int) -> None:
    write_key(key, rest, backward, 0, NOTHING)


@inline
def key_headings(key: Ids, node: int) -> None:
    write_key(key, node, 0, NOTHING, 0)


@inline
def key_lanes(key: Ids, node: int, axis: int) -> None:
    write_key(key, node, NOTHING, NOTHING * (axis & 1), NOTHING * (axis >> 1))


@inline
def subject_of(question: Node) -> int:
    """Returns the node that a question of headings or of lanes is about."""
    return question.children[0]


@inline
def axis_of(question: Node) -> int:
    return (question.children[2] != 0) + 2 * (question.children[3] != 0)


@inline
def most_questions(walker: Walker) -> int:
    """Returns the most questions that a batch may hold."""
    return walker.jump.batch // NODES_A_QUESTION


@inline
def ask(walker: Walker, level: int, phase: int, stamp: int, questions: Ids, count: int) -> None:
    """Pushes a frame for the questions. An answer has two memos, so it counts as known only while both are."""
    push_frame(walker, level, phase, (FULL_KNOWN | PART_STAMP, FULL_KNOWN | stamp), questions, count)


@inline
def cut_subjects(walker: Walker, frame: StackFrame, windows: Ids) -> None:
    """Writes the nine windows of each node that the batch asks about."""
    subjects = windows + 9 * frame.size
    for i in range(frame.size):
        subjects[i] = subject_of(walker.jump.nodes[frame.batch[i]])
    cut_nine(walker, subjects, frame.size, windows)
