"""Makes patterns to look at, of what a search has found."""

from engine.formats import read_text
from engine.pattern import Pattern
from engine.rules import Rule
from engine.soup_search.names import soup_link
from engine.soup_search.recipe import SoupRecipe
from engine.soups.catagolue import soup_cells
from engine.state import State
from engine.system.work import Work


def soup_state(recipe: SoupRecipe, rule: Rule, soup: int) -> State:
    """Returns a soup, with its link as its comment."""
    cells = soup_cells(recipe.symmetry, recipe.soup_id(soup), rule)
    return State(Pattern.from_array(cells), rule, comments=(soup_link(recipe, soup),))


def object_state(code: str, rule: Rule, work: Work) -> State:
    """Returns the object that an apgcode spells. Raises PatternError for a code that does not spell its cells."""
    return State(read_text(code, work).state.pattern, rule, comments=(code,))
