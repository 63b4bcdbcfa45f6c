"""Seeded Larger than Life rules, of every neighbourhood."""

from engine.rules.larger import Shape
from engine.rules.larger.shapes import CUSTOM, WEIGHTED


def random_shape(rng, letter, range_):
    if letter not in (CUSTOM, WEIGHTED):
        return Shape(letter, range_)
    places = (2 * range_ + 1) ** 2
    if letter == CUSTOM:
        digits = rng.choices("0123456789ABCDEF", k=places // 4)
    else:
        digits = rng.choices(rng.choice(["0112379A", ["00", "01", "0A", "21", "7F", "85"]]), k=places)
    return Shape(letter, range_, "".join(digits), rng.choice(["", "H", "L"]))


def random_rule_text(rng, letter, range_, states=2, has_b0=False):
    """Its counts are scattered round those of a soup, so that one neither dies at once nor ignores a miscount."""
    shape, state_weights, heaviest = random_shape(rng, letter, range_), "", 1
    if letter == WEIGHTED and states < 6 and rng.random() < 0.5:
        weights = [0 if states > 2 else rng.randrange(2), *rng.choices(range(2, 16), k=states - 1)]
        state_weights, heaviest = "," + "".join(f"{weight:X}" for weight in weights), max(weights)
    greatest = shape.positive_weight * heaviest

    def counts():
        firsts = [rng.randint(1, max(1, greatest * rng.choice([1, 2, 4]) // 4)) for _ in range(6)]
        return [f"{first}-{min(greatest, first + rng.randint(0, greatest // 8))}" for first in firsts if greatest]

    births, survivals = ["0"] * has_b0 + counts(), rng.choice([[], ["0"], [str(greatest)]]) + counts()
    neighbourhood = f"N{shape.letter}{shape.digits}{state_weights}{shape.suffix}"
    return f"R{range_},C{states},S{','.join(survivals)},B{','.join(births)},{neighbourhood}"
