import random

import pytest

from engine.library.contents import Contents, Holding
from engine.library.query import Query

BLOCK = Holding("still life", 1, (0, 0), ("xs4_33",), ("block",))
BLINKER = Holding("oscillator", 2, (0, 0), ("xp2_7",), ("blinker",))
TOAD = Holding("oscillator", 2, (0, 0), ("xp2_7e",), ("toad",))
GLIDER = Holding("spaceship", 4, (1, 1), ("xq4_153",), ("glider",))
EIGHT = Holding("oscillator", 8, (0, 0))
FILES = {
    "speaks.rle": Contents("Made from a period-30 gun, by Nguyễn Văn An."),
    "stamps.rle": Contents(parts=(BLOCK, EIGHT, GLIDER, Holding("oscillator", 30, (0, 0)))),
    "a.rle": Contents(whole=Holding("gun", 30, (0, 0)), parts=(BLOCK, GLIDER)),
    "b.rle": Contents(whole=BLOCK),
    "c.rle": Contents(whole=BLINKER),
    "d.rle": Contents(whole=TOAD),
    "e.rle": Contents(whole=Holding("spaceship", 12, (4, 2))),
    "my_p300loop.mc": Contents(),
}
SUBJECTS = [contents.subject(name, "Old work") for name, contents in FILES.items()]


def found(text, **options):
    return " ".join(list(FILES)[index].partition(".")[0] for index, _ in Query.of(text, **options).search(SUBJECTS))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("p30", "a stamps speaks"),
        ("Period 30", "a stamps speaks"),
        ("p30 guns", "a speaks"),
        ("p30 oscillator", "stamps"),
        ("p300", "my_p300loop"),
        ("p3", ""),
        ("p8-12", "e stamps"),
        ("p>30", "my_p300loop"),
        ("period <= 2 oscillator", "c d"),
        ("c/4", "stamps a"),
        ("2c/8 diagonal", "stamps a"),
        ("c/4 orthogonal", ""),
        ("(2,1)c/6", "e"),
        ("c/0", ""),
        ("p8 c/4", ""),
        ("xs4_33", "b stamps a"),
        ("xp2_7", "c"),
        ("xp2", "c d"),
        ("xq4_15", "stamps a"),
        ("still life", "b stamps a"),
        ("nguyen van", "speaks"),
        ("loop old", "my_p300loop"),
        ("toad", "d"),
    ],
)
def test_a_file_is_found_by_what_it_is_then_by_what_it_holds_and_then_by_its_comments(text, expected):
    assert found(text) == expected


def test_kinds_may_be_typed_in_another_language():
    assert found("SUNG chu kỳ 30", english={"súng": "gun", "chu kỳ": "period"}) == "a speaks"


def test_a_query_says_which_part_answers_it():
    stamps = FILES["stamps.rle"]
    assert stamps.holding_at(Query.of("p8").best_traits(SUBJECTS[1])) == EIGHT
    assert stamps.holding_at(Query.of("stamps").best_traits(SUBJECTS[1])) is None


def test_any_text_is_a_query_whose_answers_are_distinct():
    pieces, chance = [*"pc/(),-<>=_ .\\[*x0²٣", "period", "xs", "30", "9" * 5000, "gun"], random.Random(1)
    for _ in range(2000):
        answers = found("".join(chance.choices(pieces, k=chance.randrange(8)))).split()
        assert len(set(answers)) == len(answers)
