"""Lists the ways in which a stream can move: diagonally at c/4, as a glider does, or straight at c/2.

A *heading* is an axis and a way along it, numbered 2 * axis, plus 1 if it is backward. A *lane* is one of the lines
of cells that lie along an axis.
"""

DRIFT_PERIOD = 8  # generations; what a base case gives at full speed
FALLING, RISING, ACROSS, DOWN = range(4)  # the axes
HEADING_COUNT = 8
FORWARD_HEADINGS, BACKWARD_HEADINGS = 0b01010101, 0b10101010

# How far each heading moves in a period, as (x, y).
DISPLACEMENTS = ((2, 2), (-2, -2), (2, -2), (-2, 2), (4, 0), (-4, 0), (0, 4), (0, -4))
# For each axis, the fewest lanes by which two cells must differ, if no cell is to be the neighbour of both.
CLEARANCES = (5, 5, 3, 3)
