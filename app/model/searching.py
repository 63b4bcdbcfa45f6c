"""Reads what is typed into a search, in English or in the user's language."""

from app.text import translate
from engine.library.query import Query


def query_of(text: str) -> Query:
    english = {
        translate("Identity", "still life"): "still life",
        translate("Identity", "oscillator"): "oscillator",
        translate("Identity", "spaceship"): "spaceship",
        translate("Identity", "gun"): "gun",
        translate("Identity", "puffer"): "puffer",
        translate("Identity", "breeder"): "breeder",
        translate("Identity", "orthogonal"): "orthogonal",
        translate("Identity", "diagonal"): "diagonal",
        translate("Identity", "oblique"): "oblique",
        translate("Search", "period"): "period",
    }
    return Query.of(text, english)


def query_help() -> str:
    return translate(
        "Search", "Type words, a kind, a period (p30, p20-40, p>100), a speed (c/4) or an apgcode (xs4_33), or several"
    )
