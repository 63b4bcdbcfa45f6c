"""Says in whole sentences what a rule does, and what is about to become of one cell."""

from __future__ import annotations

from collections.abc import Sequence

from app.model.wording import state_name
from app.text import translate
from engine.overlays.cases import Case, Event, Summary, has_blocks, has_lives, has_parts
from engine.overlays.neighbours import Fate
from engine.rules import Rule


def introduction(rule: Rule, summary: Summary) -> str:
    transition = rule.transition
    if not transition.neighbours:
        text = translate("Learn", "Nothing ever changes in this rule.")
    elif has_blocks(transition):
        text = translate(
            "Learn",
            "The bold lines cut the grid into blocks of four cells. Those in this table change, and the others stay. "
            "Then the lines move by one cell, across and down.",
        )
    elif has_parts(transition):
        text = translate(
            "Learn",
            "A cell has four parts, one on each side. Each part crosses to the neighbour on its side, "
            "and a table says what the parts that arrive in a cell become.",
        )
    elif has_lives(transition):
        text = translate(
            "Learn", "Each cell counts the live cells among the {number} around it. Then all change at once."
        )
    elif len(summary.counted) == 1:
        text = translate("Learn", "Each cell counts “{state}” among the {number} around it. Then all change at once.")
    else:
        text = translate("Learn", "Each cell looks at its neighbours, and takes one of {states} states by a table.")
    counted = state_name(rule, summary.counted[0]) if summary.counted else ""
    sentences = [text.format(number=len(transition.neighbours), state=counted, states=rule.states)]
    if transition.half_at(0) is not transition:
        sentences.append(translate("Learn", "Two rules take turns, one generation each."))
    if transition.fades:
        sentences.append(translate("Learn", "A cell that dies fades away, and none is born there until it has gone."))
    if rule.has_b0:
        sentences.append(
            translate("Learn", "Empty space comes alive here, so cells are shown by how they differ from it.")
        )
    return " ".join(sentences)


def heading(case: Case, rule: Rule) -> str:
    return {
        Event.BIRTH: translate("Learn", "Birth"),
        Event.SURVIVAL: translate("Learn", "Survival"),
        Event.LONELINESS: translate("Learn", "Loneliness"),
        Event.CROWDING: translate("Learn", "Crowding"),
        Event.DEATH: translate("Learn", "Death"),
    }.get(case.event) or state_name(rule, case.before)


def case_text(case: Case, rule: Rule) -> str:
    """Returns a sentence such as "An empty cell with 3 neighbours comes to life."."""
    most, counts = len(rule.transition.neighbours), sorted(case.counts + case.uncertain)
    text = {
        Event.BIRTH: translate("Learn", "An empty cell with {neighbours} comes to life."),
        Event.SURVIVAL: translate("Learn", "A live cell with {neighbours} lives on."),
        Event.CHANGE: translate("Learn", "With {neighbours}, it becomes “{state}”."),
    }.get(case.event, translate("Learn", "A live cell with {neighbours} dies."))
    if case.event is Event.CHANGE and len(case.counts) > most:
        text = translate("Learn", "It always becomes “{state}”.")
    text = text.format(neighbours=_neighbours(counts, most), state=state_name(rule, case.after))
    if case.uncertain:
        condition = translate("Learn", "With {neighbours}, that depends on where they are.")
        text = f"{text} {condition.format(neighbours=_neighbours(case.uncertain, most))}"
    return text


def fate_text(fate: Fate, rule: Rule, summary: Summary) -> str:
    """Returns a sentence such as "With 1 neighbour, this cell dies of loneliness."."""
    if has_blocks(rule.transition):
        return {
            Event.BIRTH: translate("Learn", "By the table for its block, a cell is born here."),
            Event.SURVIVAL: translate("Learn", "By the table for its block, this cell lives on."),
            Event.DEATH: translate("Learn", "By the table for its block, this cell dies."),
            Event.NO_BIRTH: translate("Learn", "By the table for its block, this cell stays empty."),
        }[fate.event]
    neighbours = _neighbours([fate.counted], len(fate.neighbours))
    if fate.depends_on_places:
        neighbours = translate("Learn", "{neighbours} in these places").format(neighbours=neighbours)
    text = {
        Event.BIRTH: translate("Learn", "With {neighbours}, a cell is born here."),
        Event.SURVIVAL: translate("Learn", "With {neighbours}, this cell lives on."),
        Event.LONELINESS: translate("Learn", "With {neighbours}, this cell dies of loneliness."),
        Event.CROWDING: translate("Learn", "With {neighbours}, this cell dies of crowding."),
        Event.DEATH: translate("Learn", "With {neighbours}, this cell dies."),
        Event.NO_BIRTH: translate("Learn", "With {neighbours}, this cell stays empty."),
    }.get(fate.event)
    return text.format(neighbours=neighbours) if text else _change_text(fate, rule, summary)


def _change_text(fate: Fate, rule: Rule, summary: Summary) -> str:
    if fate.before == fate.after:
        text = translate("Learn", "“{before}” stays as it is.")
    else:
        text = translate("Learn", "“{before}” becomes “{after}”.")
    text = text.format(before=state_name(rule, fate.before), after=state_name(rule, fate.after))
    if sum(case.before == fate.before for case in summary.cases) < 2 or has_lives(rule.transition):
        return text  # the count does not decide it
    count = translate("Learn", "It has {neighbours}, counting only “{state}”.")
    neighbours = _neighbours([fate.counted], len(fate.neighbours))
    return f"{text}\n{count.format(neighbours=neighbours, state=state_name(rule, summary.counted[0]))}"


def _neighbours(counts: Sequence[int], most: int) -> str:
    """Returns words such as "1 neighbour", "2 or 3 neighbours" or "4 or more neighbours"."""
    if list(counts) == [0]:
        return translate("Learn", "no neighbours")
    if list(counts) == [1]:
        return translate("Learn", "1 neighbour")
    if len(counts) > most:
        return translate("Learn", "any number of neighbours")
    words = [str(count) for count in counts]
    lowest_of_last_run = next(count for index, count in enumerate(counts) if count + len(counts) - index > counts[-1])
    if counts[-1] == most and most - lowest_of_last_run > 1:
        words[counts.index(lowest_of_last_run) + 1 :] = [translate("Learn", "more")]
    either = translate("Learn", "{first} or {last}").format(first=", ".join(words[:-1]), last=words[-1])
    return translate("Learn", "{counts} neighbours").format(counts=either if len(words) > 1 else words[0])
