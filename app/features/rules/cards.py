"""Holds the well-known rules of the gallery, each with a sentence and a start that shows what is special about it."""

from typing import NamedTuple

from app.text import translate
from engine.rules import Rule, Topology, name_of
from engine.rules.names import rule_named

DRAWN_STATES = ".ABC"  # the characters of a drawing, from state 0 up

REPLICATOR = """
    ..AAA
    .A..A
    A...A
    A..A.
    AAA..
"""
FACE = """
    .A.A.
    .A.A.
    .....
    A...A
    .AAA.
"""
TWO_CLOCKS_AND_A_GATE = """
    .BACCCCCC.............
    C........CCCCC........
    .CCCCCCCC.....C.......
    .............CCCC.....
    .............C..CCCCC.
    .............CCCC....C
    ....BACCC.....C......C
    ...C.....CCCCC.......C
    ....CCCCC............C
    .....................C
    .CCCCCCCCCBACCCCCCCCC.
    C.....................
    C.....................
    .CCCCBACCCCCCCCCCCCCC.
    ...C...C...C...C.....C
    ...C...C...C...C.....C
    ...C...C...C...C.....C
    ...C...C...C...C.....C
"""


class Start(NamedTuple):
    """Says how a rule's example begins, which is with a drawing or else a random soup, and how its card plays it."""

    drawing: str = ""
    filled: float = 0.62  # the side of a soup, as a part of the grid's
    density: float = 0.4
    seed: int = 0  # of the card's soup
    grows_downwards: bool = False
    side: int | None = None  # of the card's grid, in cells. None leaves it to the kind of rule
    enlargement: int = 3  # how many times wider and higher the example is laid out in a tab
    frames: int = 120
    generations_per_frame: float = 1
    rests_at: tuple[int, ...] = ()  # generations that are worth a longer look


class Card(NamedTuple):
    title: str
    spelling: str  # of the rule, without a grid
    sentence: str
    start: Start


ANY_RULES_START = Start()


def card_of(rule: Rule) -> Card:
    """Returns the rule's card, on whichever grid. One that is not well known gets a card with a random soup."""
    spelling = str(rule.with_topology(Topology()))
    sentence = translate("RuleCards", "The rule that this tab has now, shown on a random start.")
    plain = Card(name_of(rule) or spelling, spelling, sentence, ANY_RULES_START)
    return next((card for card in well_known_cards() if card.spelling == spelling), plain)


def well_known_cards() -> list[Card]:
    return [
        _card(
            "Life",
            translate("RuleCards", "Conway's own game. Chaos settles into blocks and blinkers, and gliders fly off."),
            Start(side=24, enlargement=4, seed=7),
        ),
        _card(
            "HighLife",
            translate("RuleCards", "Much like Life, but it has a small shape that makes copies of itself."),
            Start(REPLICATOR, side=48, frames=85, rests_at=(0, 12, 36, 84)),
        ),
        _card(
            "Brian's Brain",
            translate("RuleCards", "Every cell flashes once and must then rest, so nearly everything flies."),
            Start(side=48, density=0.2, seed=4),
        ),
        _card(
            "WireWorld",
            translate("RuleCards", "Electrons run along the wires that you draw. You can build a computer from them."),
            Start(TWO_CLOCKS_AND_A_GATE, side=24, enlargement=1, frames=144, generations_per_frame=0.75),
        ),
        _card(
            "Maze",
            translate("RuleCards", "A few cells spread outwards, and freeze into winding corridors."),
            Start(filled=0.2, density=0.5, seed=5, side=48, frames=100),
        ),
        _card(
            "Day & Night",
            translate("RuleCards", "Live and dead cells follow the same law, so islands and lakes boil alike."),
            Start(filled=1, density=0.5, side=48, frames=160),
        ),
        _card(
            "Star Wars",
            translate("RuleCards", "Ships with glowing tails race between the fortresses that they build."),
            Start(side=48, density=0.3, seed=1, frames=160),
        ),
        _card(
            "Seeds",
            translate("RuleCards", "No cell lives for more than one generation, yet almost anything explodes."),
            Start(filled=0.1, side=48, frames=70, generations_per_frame=0.75),
        ),
        _card(
            "Replicator",
            translate("RuleCards", "Whatever you draw turns into eight copies of itself, again and again."),
            Start(FACE, side=48, frames=34, generations_per_frame=0.5, rests_at=(0, 8, 16)),
        ),
        _card(
            "Bosco's Rule",
            translate("RuleCards", "Each cell feels 120 neighbours, and soft, round creatures crawl about."),
            Start(filled=0.8, density=0.45, side=96),
        ),
        _card(
            "Hexagonal Life",
            translate("RuleCards", "The cells are hexagons, as in a honeycomb, so each has only six neighbours."),
            Start(filled=1, density=0.35, side=10, frames=60, generations_per_frame=0.5),
        ),
        _card(
            "Langton's Ant",
            translate("RuleCards", "An ant flips each cell and turns. After 10,000 steps of mess, it builds a road."),
            Start("B", side=16, enlargement=4, frames=200, generations_per_frame=2),
        ),
        _card(
            "Serviettes",
            translate("RuleCards", "A block of four cells unfolds into ever larger lace."),
            Start("AA AA", side=48, frames=60, generations_per_frame=0.5),
        ),
        _card(
            "Anneal",
            translate("RuleCards", "Cells mostly side with their neighbours, so noise melts into smooth blobs."),
            Start(filled=1, density=0.5, side=96, frames=90),
        ),
        _card(
            "Life without Death",
            translate("RuleCards", "Cells are born as in Life and never die, so they spread like ink on paper."),
            Start(".AA AA. .A.", side=48, frames=90),
        ),
        _card(
            "Rule 30",
            translate("RuleCards", "Each row makes the next. One cell grows into a triangle, half order, half chaos."),
            Start("A", grows_downwards=True, side=48, frames=48, generations_per_frame=0.75),
        ),
        _card(
            "Fireworks",
            translate("RuleCards", "Sparks burst into waves of colour, since each cell fades away slowly."),
            Start(filled=0.1, side=48),
        ),
        _card(
            "Critters",
            translate(
                "RuleCards", "Blocks of four cells change together. It forgets nothing, so it can run backwards."
            ),
            Start(filled=0.3, density=0.5, seed=2, side=48, frames=120, generations_per_frame=2),
        ),
        _card(
            "Life 4644",
            translate("RuleCards", "The cells are triangles, and each feels the twelve that touch it."),
            Start(filled=1, density=0.35, side=16, frames=60, generations_per_frame=0.5),
        ),
        _card(
            "Phoenix",
            translate("RuleCards", "Two rules take turns, and in both every live cell dies at once."),
            Start(side=48, density=0.3, frames=90),
        ),
        _card(
            "PCA 4",
            translate("RuleCards", "Particles cross from cell to cell and bounce, and not one is ever lost."),
            Start(filled=0.3, density=0.4, side=24),
        ),
        _card(
            "LifeHistory",
            translate("RuleCards", "This is Life, except that every cell that has ever lived leaves a mark."),
            Start(".AA AA. .A.", side=48, frames=100),
        ),
    ]


def _card(name: str, sentence: str, start: Start) -> Card:
    return Card(name, rule_named(name) or name, sentence, start)
