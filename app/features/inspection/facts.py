"""Words the rows of the Identify page. Each has a name, a value, and a plain account of what the name means."""

from typing import NamedTuple

from PySide6.QtCore import QLocale

from app.model import wording
from app.text import short, translate
from engine.analysis import naming
from engine.library.catalogue import built_in
from engine.objects.identity import Identity
from engine.rules import Rule

MOST_PRODUCTS_LISTED = 12
TIMES = "\N{MULTIPLICATION SIGN}"


class Fact(NamedTuple):
    name: str
    value: str
    meaning: str


def facts_of(identity: Identity, rule: Rule, population: int, size: tuple[int, int] | None) -> list[Fact]:
    """Returns the facts that apply, with those that anyone can follow before those for experts."""
    facts = *_motion(identity, rule), *_extent(identity, population, size), *_activity(identity)
    return [fact for fact in facts if fact.value]


def codes_of(identity: Identity) -> list[Fact]:
    """Returns the facts that are texts to copy."""
    codes = (
        Fact(
            "apgcode",
            identity.apgcode or "",
            translate("Identify", "The code for this shape in Catagolue, an online catalogue of such objects"),
        ),
        Fact(
            translate("Identify", "Least rule"),
            identity.min_rule or "",
            translate("Identify", "The fewest births and survivals that a rule needs for this to run just the same"),
        ),
        Fact(
            translate("Identify", "Greatest rule"),
            identity.max_rule or "",
            translate("Identify", "The most births and survivals that a rule may have for this to run just the same"),
        ),
    )
    return [code for code in codes if code.value]


def _motion(identity: Identity, rule: Rule) -> list[Fact]:
    move = identity.displacement or (0, 0)
    return [
        Fact(
            translate("Identify", "Period"),
            _count(identity.period),
            translate("Identify", "How many generations it takes to repeat itself"),
        ),
        Fact(
            translate("Identify", "Full period"),
            _count(identity.full_period),
            translate("Identify", "How many generations it takes until even its slowest part has repeated"),
        ),
        Fact(
            translate("Identify", "Speed"),
            wording.speed(identity),
            translate("Identify", "c is one cell each generation, so c/4 is one cell every four generations"),
        ),
        Fact(
            translate("Identify", "Moves by"),
            f"({short(move[0])}, {short(move[1])})  {wording.arrow(move)}" if any(move) else "",
            translate("Identify", "How many cells it moves to the right, and down, in one period"),
        ),
        Fact(
            translate("Identify", "Each period makes"),
            _products_of(identity, rule),
            translate("Identify", "What it shoots out or leaves behind, each time that it repeats"),
        ),
    ]


def _extent(identity: Identity, population: int, size: tuple[int, int] | None) -> list[Fact]:
    least, greatest = identity.populations or (0, 0)
    span = translate("Identify", "{least} to {greatest}").format(least=short(least), greatest=short(greatest))
    return [
        Fact(translate("Identify", "Cells"), short(population), translate("Identify", "How many cells are alive")),
        Fact(
            translate("Identify", "Cells over time"),
            span if least < greatest else "",
            translate("Identify", "The fewest and the most live cells that it has as it repeats"),
        ),
        Fact(
            translate("Identify", "Size"),
            f"{short(size[0])} {TIMES} {short(size[1])}" if size else "",
            translate("Identify", "The width and the height, in cells, of the smallest box that holds it"),
        ),
    ]


def _activity(identity: Identity) -> list[Fact]:
    return [
        Fact(
            translate("Identify", "Mod"),
            _count(identity.mod) if identity.period != 1 else "",
            translate("Identify", "How many generations until it has the same shape again, perhaps turned or mirrored"),
        ),
        Fact(
            translate("Identify", "Heat"),
            _decimal(identity.heat) if identity.heat else "",
            translate("Identify", "How many cells are born or die in a generation, on average"),
        ),
        Fact(
            translate("Identify", "Volatility"),
            _decimal(identity.volatility) if identity.volatility else "",
            translate("Identify", "The share of its cells that ever change, from 0 for none to 1 for all"),
        ),
        Fact(
            translate("Identify", "Strict volatility"),
            _decimal(identity.strict_volatility or 0) if identity.volatility else "",
            translate("Identify", "The share of its cells that take the whole period to repeat"),
        ),
    ]


def _products_of(identity: Identity, rule: Rule) -> str:
    """Returns a line for each sort of object that a gun or a puffer makes in a period, named if it can be."""
    lines = []
    for code, count in (identity.emits or {}).items():
        entry = built_in().with_apgcode(code) if naming.is_life(rule) else None
        lines.append(f"{short(count)} {TIMES} {wording.pattern_name(entry.name) if entry else code.partition('_')[0]}")
    return "\n".join(lines[:MOST_PRODUCTS_LISTED] + ["…"] * (len(lines) > MOST_PRODUCTS_LISTED))


def _count(number: int | None) -> str:
    return short(number) if number else ""


def _decimal(number: float) -> str:
    return f"{number:.2f}".replace(".", QLocale().decimalPoint())
