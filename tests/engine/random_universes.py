"""Seeded rules and soups for property tests."""

import base64

from engine.pattern import Pattern
from engine.rules import parse_rule
from engine.state import State

FAMILIES = ["life", "lifelike", "isotropic", "map", "hexagonal", "von neumann", "generations", "history"]
LETTERS = {1: "ce", 2: "aceikn", 3: "aceijknqry", 4: "aceijknqrtwyz", 5: "aceijknqry", 6: "aceikn", 7: "ce"}


def random_rule_text(rng, family):
    def counts(low, high, isotropic=False):
        def letters(count):
            return "".join(c for c in LETTERS.get(count, "") if rng.random() < 0.5) if rng.random() < 0.6 else ""

        return "".join(f"{n}{letters(n) if isotropic else ''}" for n in range(low, high + 1) if rng.random() < 0.4)

    table = bytes([rng.randrange(128)]) + rng.randbytes(63)
    return {
        "life": "B3/S23",
        "lifelike": f"B3{counts(4, 8)}/S{counts(0, 8)}",
        "isotropic": f"B{counts(2, 8, True)}/S{counts(0, 8, True)}",
        "map": "MAP" + base64.b64encode(table).decode(),
        "hexagonal": f"B2{counts(3, 6)}/S{counts(0, 6)}H",
        "von neumann": f"B{counts(1, 4)}/S{counts(0, 4)}V",
        "generations": f"{counts(0, 8)}/{rng.choice('23')}{counts(4, 8)}/{rng.choice([3, 4, 5, 8, 17, 256])}",
        "history": rng.choice(["LifeHistory", "B36/S23History", "B2/S34HHistory"]),
        "b0": f"B0{counts(1, 8)}/S{counts(0, 8)}",
    }[family]


def random_cells(rng, rule, left, top, width, height, density=0.4):
    places = [(x, y) for x in range(left, left + width) for y in range(top, top + height) if rng.random() < density]
    states = [1] * 6 + list(range(1, min(rule.states, 7))) + [rule.states - 1]
    return Pattern.from_cells((x, y, rng.choice(states)) for x, y in places if rule.topology.contains(x, y))


def random_state(rng, family, origin=0):
    """Two small soups, far enough apart to lie across the borders of tiles and leaves."""
    rule = parse_rule(random_rule_text(rng, family))
    first = random_cells(rng, rule, origin - 7, -origin - 5, 12, 10)
    second = random_cells(rng, rule, origin + rng.randint(35, 56), -origin + rng.randint(35, 56), 12, 12)
    return State(first | second, rule, rng.randrange(4))
