from engine.finders.catalysts.problem import OTHER_NAMES, USUAL_NAMES, Catalyst
from engine.library.catalogue import built_in
from engine.pattern import Pattern


def ready_catalysts(names=USUAL_NAMES + OTHER_NAMES):
    return tuple(Catalyst(name, Pattern.from_cells(built_in().named(name).cells)) for name in names)
