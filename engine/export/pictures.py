"""Puts a plan's cells and its annotations together, frame by frame."""

from collections.abc import Iterator

from PIL import Image

from engine.export import drawing, painting, show_film
from engine.export.plan import Plan
from engine.system.work import Work


def frames(plan: Plan, work: Work) -> Iterator[Image.Image]:
    """Yields images that are all in RGB, or all have one palette."""
    if not (plan.film or plan.notes):
        yield from drawing.frames(plan, work)
        return
    plain = ((drawing.drawn(plan, sample), plan.shapes(sample.visit)) for sample in drawing.samples(plan, work))
    for image, shapes in show_film.frames(plan, work) if plan.film else plain:
        yield (plan.options.painter or painting.painted)(image.convert("RGB"), shapes, work)
