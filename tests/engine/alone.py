"""The engine's long functions with the whole machine to work in, for tests that are about something else."""

from engine.analysis import census as counting
from engine.analysis import identify as identifying
from engine.objects import settling
from engine.steppers import factory
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work


def make_stepper(state, engine="auto", resources=None):
    return factory.make_stepper(state, resources or Resources(), engine)


def advance(state, generations, engine="auto", resources=None):
    return factory.advance(state, generations, Work(Interrupt(), resources or Resources()), engine)


def identify(state, work=None, **options):
    return identifying.identify(state, work or Work.alone(), **options)


def census(state):
    return counting.census(state, Work.alone())


def object_at(state, x, y, reach=1):
    return counting.object_at(state, x, y, reach, Work.alone())


def settle(state, work=None, **options):
    return settling.settle(state, work or Work.alone(), **options)
