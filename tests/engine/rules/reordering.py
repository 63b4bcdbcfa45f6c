"""Reorders a diagram, so that two which ask for their cells in different orders can be compared."""

from engine.rules.diagram import DiagramBuilder


def reordered(diagram, cells):
    """Returns the same function, asking for the same cells in another order. Its size may differ greatly."""
    order = list(diagram.cells)
    levels = [diagram.nodes(depth) for depth in range(len(order))]
    builder = DiagramBuilder(diagram.states, cells)
    for depth, cell in enumerate(cells):
        for upper in reversed(range(depth, order.index(cell))):
            builder.spend(len(levels[upper]) * diagram.states)
            levels[upper : upper + 2] = _swapped(levels[upper], levels[upper + 1])
            order[upper : upper + 2] = order[upper + 1], order[upper]
    return builder.reduce(levels)


def _swapped(upper, lower):
    """Returns two adjacent levels with their questions exchanged. The upper nodes keep their numbers."""
    numbers = {}
    new_upper = [
        tuple(
            numbers.setdefault(column, len(numbers)) for column in zip(*(lower[child] for child in node), strict=True)
        )
        for node in upper
    ]
    return new_upper, list(numbers)
