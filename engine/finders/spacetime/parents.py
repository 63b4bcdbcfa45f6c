"""Makes the Models of a parent in an area, and of a parent of any size."""

import numpy as np

from engine.finders.spacetime.frame import Frame, Integers
from engine.finders.spacetime.model import Builder, Model
from engine.finders.spacetime.problems import ParentProblem, live_rule
from engine.finders.spacetime.tables import Mask
from engine.system.work import Work

ORPHAN_MARGIN = 4  # of dead cells round a target, which the proof of a Garden of Eden may rely on


def model_of(problem: ParentProblem, work: Work) -> Model | None:
    """Returns the Model, or None if there is plainly no answer. Only the first generation keeps to the area."""
    frame = Frame(live_rule(problem.rule), problem.area.grown(problem.generations), problem.generations)
    on, off = frame.cells_of(problem.on), frame.cells_of(problem.off)
    if on.sum() < problem.on.population or (on & off).any():
        return None
    known = frame.inside(frame.box) if problem.off is None else on | off
    return _model(problem, frame, frame.inside(problem.area), on, known, work)


def orphan_model(problem: ParentProblem, work: Work) -> Model | None:
    """Returns a Model that has no answer only if the target has no parent at all. None says that it cannot tell.

    It asks only for the cells near the target, and lets their parent do anything farther out.
    """
    if not (bounds := problem.on.bounds):
        return None
    patch = bounds.grown(ORPHAN_MARGIN)
    frame = Frame(live_rule(problem.rule), patch.grown(1), 1)
    on, off = frame.cells_of(problem.on), frame.cells_of(problem.off)
    if on.sum() < problem.on.population or (on & off).any():
        return None
    known = frame.inside(patch) & (True if problem.off is None else on | off)
    one_back = ParentProblem(problem.rule, frame.box, generation=problem.generation)
    return _model(one_back, frame, frame.inside(frame.box), on, known, work)


def _model(problem: ParentProblem, frame: Frame, area: Mask, on: Mask, known: Mask, work: Work) -> Model:
    reached, needed = [area], [known]
    for _ in range(1, problem.generations):
        work.check()
        reached.append(frame.feeling(reached[-1]))
        needed.insert(0, frame.felt_by(needed[0]))
    builder = Builder(frame, work)
    layers = [builder.layer(area)]
    layers += [builder.layer(cells & needed[time]) for time, cells in enumerate(reached[1:])]
    layers.append(builder.layer(np.zeros_like(on), on))
    for time, cells in enumerate(needed):
        builder.step(layers[time], layers[time + 1], cells, frame.tables(problem.parent_generation + time))
    for earlier in problem.unlike:
        if (cells := frame.cells_of(earlier)).sum() == earlier.population:
            builder.differ_from(layers[0], cells)
    return builder.finish(layers[0], [_along_longer_side(frame)] * len(layers))


def _along_longer_side(frame: Frame) -> Integers:
    box = frame.box
    ranks: Integers = frame.xs * box.height + frame.ys if box.width > box.height else np.arange(frame.size)
    return ranks
