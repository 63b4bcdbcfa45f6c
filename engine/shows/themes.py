"""Turns a script's theme and colours into a look."""

from collections.abc import Mapping

from engine.appearance.inks import contrast
from engine.appearance.own_look import OwnLook
from engine.appearance.schemes import THEMES, Paper
from engine.colour import along
from engine.rules import Role, Rule
from engine.shows.look import Look

MOST_THEMED_STATES = 7  # of a rule with walls: History takes a theme, but Super and Investigator have their own colours


def own_look(look: Look, theme: str | None, rule: Rule) -> OwnLook:
    """Returns what a script asks for while a theme holds. With no theme and no colour, it leaves the user's paper."""
    given = {target: colour for target, colour in look.colours.items() if target != "TEXT"}
    by_state = {state: colour for state, colour in look.state_colours.items() if state < rule.states}
    roles = [rule.look(state).role for state in range(rule.states)]
    is_themed = not rule.rule_file and (Role.WALL not in roles or rule.states <= MOST_THEMED_STATES)
    grid = OwnLook(has_grid=look.grid, bold_every=look.bold_interval)
    if not (given or by_state or (theme and is_themed)):
        return grid
    if 0 in by_state:
        given["BACKGROUND"] = by_state.pop(0)
    if is_themed and 1 in by_state:
        given["ALIVE"] = given["ALIVERAMP"] = by_state.pop(1)
    base = THEMES[theme.lower()] if theme and is_themed else _usual_paper(roles, given.get("BACKGROUND", 0))
    paper = _recoloured(base, given)
    colours = _colours_by_role(roles, paper, given) if is_themed else {}
    if not is_themed and "BACKGROUND" in given:
        colours[0] = paper.background  # or a rule file's own would come first
    return grid._replace(paper=paper, state_colours=tuple((colours | by_state).items()))


def _usual_paper(roles: list[Role], background: int) -> Paper:
    """Returns the theme for colours that name none: that of the rule's family, unless its cells would not show."""
    usual = THEMES["generations" if Role.DYING in roles else "lifehistory" if Role.TRAIL in roles else "blues"]
    return THEMES["inverse"] if contrast(background, 0xFFFFFF) < contrast(background, 0) else usual


def _recoloured(paper: Paper, given: Mapping[str, int]) -> Paper:
    def ramp(target: str, usual: tuple[int, ...]) -> tuple[int, ...]:
        """Returns the colours that a target passes through. One that is given with no end stays as it is."""
        first, last = given.get(target), given.get(target + "RAMP")
        if first is None:
            return usual if last is None else (*usual[:1], last)
        return (first,) if last in (None, first) else (first, given[target + "RAMP"])

    *youth, ink = ramp("ALIVE", (*paper.youth, paper.ink))
    return paper._replace(
        background=given.get("BACKGROUND", paper.background),
        ink=ink,
        youth=tuple(youth),
        trail=ramp("DEAD", paper.trail),
        dying=ramp("DYING", paper.dying),
        grid=given.get("GRID", paper.grid),
        bold_grid=given.get("GRIDMAJOR", paper.bold_grid),
    )


def _colours_by_role(roles: list[Role], paper: Paper, given: Mapping[str, int]) -> dict[int, int]:
    """Returns colours for the states that stand for what a two-state rule shows as ages and trails."""
    dying = [state for state, role in enumerate(roles) if role is Role.DYING]
    colours = {state: along(paper.dying, index / max(1, len(dying) - 1)) for index, state in enumerate(dying)}
    if paper.trail:
        colours |= {state: paper.trail[0] for state, role in enumerate(roles) if role is Role.TRAIL}
    if len(roles) > 2 and "ALIVE" in given:
        colours[1] = given["ALIVE"]
    return colours
