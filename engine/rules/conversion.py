"""What becomes of a pattern's states when it moves to another rule."""

from engine.rules.rule import MAX_STATES, Family, Rule


def state_mapping(source: Rule | str, target: Rule) -> list[int]:
    """The new state for each of the 256. A `source` that Glidery cannot run is given as its spelling."""
    if isinstance(source, str):
        name = source.partition(":")[0].strip().lower()
        odd_is_alive, only_one_is_alive = name.endswith(("super", "history")), False
        same_family = odd_is_alive == (target.family is Family.HISTORY)
    else:
        odd_is_alive, only_one_is_alive = source.family is Family.HISTORY, source.family is Family.GENERATIONS
        same_family = source.family in (target.family, Family.TWO_STATE)

    def convert(state: int) -> int:
        if state < 2 or (same_family and state < target.states):
            return state
        return state & 1 if odd_is_alive else int(not only_one_is_alive)

    return [convert(state) for state in range(MAX_STATES)]
