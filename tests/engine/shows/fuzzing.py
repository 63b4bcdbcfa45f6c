"""Makes up scripts, sound and broken, and checks what must hold for any. `python -m` this for a long run."""

import random
import sys
from dataclasses import replace

from engine.errors import PatternError
from engine.formats import clipboard_text, read_text, write_text
from engine.pattern import Pattern
from engine.shows import running
from engine.shows.pastes import TRANSFORMS
from engine.shows.show import show_in
from engine.shows.words import words_in
from engine.system.work import Work

RULES = ("B3/S23", "B3/S23:T40,30", "LifeHistory", "345/2/4", "BBM", "BBM:T40,30", "B45/S34L", "B3/S23|B36/S23", "none")
JUNK = ("[[", "]]", '"', '"a b"', r'"\"q\""', "{", "-", "1/0", "1/3", "-7", "0", "99999", "OFF", "FIXED", "XT", "RLE")
SPAN = 24  # generations


def _snippet(dice):
    rows = ("".join(dice.choices(["b", "o", "2o", "3b", "B"], k=dice.randint(1, 4))) for _ in range(dice.randint(1, 4)))
    return "$".join(rows) + dice.choice(["!", "!", ""])


def _command(dice):
    def some(count, least=-12, most=12):
        return " ".join(str(dice.randint(least, most)) for _ in range(count))

    place = dice.choice(["", some(2), f"{some(2)} {dice.choice(list(TRANSFORMS))}"])
    source = dice.choice([_snippet(dice), "g", "g", "g[3]", "RANDCELLS 3 4"])
    time, zoom = some(1, 0, SPAN), dice.choice(["4", "-2", "0.5", "-128", "100"])
    kind = dice.choice(["LABEL", "ARROW", "POLY"])
    return dice.choice(
        [
            *[f"PASTE {source} {place}"] * 3,
            f"PASTE {source} {some(2)} XT {some(1)} {some(1, 0, 9)} YT {some(1)} {some(1, 0, 9)}",
            f"RLE g {dice.choice([_snippet(dice), 'RANDCELLS 2 2'])} {place}",
            f"PASTET {time} {dice.choice(['', 'r', 'r 0 r', some(2, 0, 5)])}",
            f"PASTET EVERY {some(1, 1, 9)} {dice.choice(['', time, f'{time} {SPAN}'])}",
            f"PASTEMODE {some(1, 0, 15)}",
            f"PASTEDELTA {some(2, -3, 3)}",
            dice.choice(["KILLGLIDERS", "RANDOMIZE RANDWIDTH 6 RANDHEIGHT 5", f"XOFFSET {some(1, -3, 3)}"]),
            f'LABEL {some(2)} {zoom} "a \\"b\\" c"',
            f"ARROW {some(4)} {zoom} {dice.choice(['', 'FIXED'])}",
            f"POLYLINE {some(6)} {zoom}",
            dice.choice([f"{kind}TRACK 1/4 -1/3", f"{kind}T {time} {some(1, SPAN, 40)} 0", f"{kind}T 0 3 0"]),
            dice.choice([f"T {time}", "PAUSE 1", "POI", f"STOP {time}", "TRACK 1/2 1", '"caption"']),
            f"X {some(1)} Y {some(1)}.5 ZOOM {zoom}",
        ]
    )


def _post(dice):
    words = " ".join(["RLE g bo$2bo$3o! RECIPE r 2 0 5", *(_command(dice) for _ in range(dice.randint(1, 14)))]).split()
    for _ in range(dice.choice([0, 0, 1, 4])):
        at = dice.randrange(len(words))
        words[at : at + dice.randint(0, 1)] = dice.choices(JUNK, k=dice.randint(0, 1))
    script = "".join(word + dice.choice([" "] * 9 + ["\n#C "]) for word in words)
    extended = dice.choice(["", f"#CXRLE Pos={dice.randint(-5, 5)},{dice.randint(-5, 5)} Gen={dice.randint(0, 3)}\n"])
    body = _snippet(dice).replace("B", "o").rstrip("!")
    return f"{extended}#C [[ {script}]]\nx = 9, y = 7, rule = {dice.choice(RULES)}\n{body}!"


def _seen(state):
    """The cells, the annotations that show, and the times of what is to come."""
    show, now = show_in(state.comments), state.generation
    notes = [each.points_at(now) for each in show.annotations if each.opacity_at(now)]
    waypoints = [(each.generation - now, each.x, each.y) for each in show.waypoints if each.generation > now]
    return state.pattern, notes, waypoints, show.stop - now if show.stop and show.stop > now else None


def check(seed):
    dice, work = random.Random(seed), Work.alone()
    post = _post(dice)
    try:
        state = read_text(post, work).state
    except PatternError:
        return
    state = running.advance(state, dice.choice([0, dice.randint(0, SPAN)]), work)
    if dice.random() < 0.5:
        dot = Pattern.from_cells([(dice.randint(-15, 14), dice.randint(-15, 14))])
        state = replace(state, pattern=state.pattern | dot)
    name = dice.choice(["rle", "rle", "macrocell", "clipboard"])
    text = clipboard_text(state, work) if name == "clipboard" else write_text(state, name, work)
    again, later = read_text(text, work).state, dice.randint(1, SPAN)
    assert _seen(again) == _seen(state), (post, text)
    assert _seen(running.advance(again, later, work)) == _seen(running.advance(state, later, work)), (post, text)
    if name != "macrocell":
        show = show_in(again.comments)
        zooms = [each.zoom for each in (show.opening, *show.waypoints, *show.annotations) if each.zoom]
        assert all(1 / 32 <= zoom <= 64 for zoom in zooms), (post, text)
        assert not any(word.is_string and '\\"' in word.text for word in words_in(again.comments)), (post, text)


if __name__ == "__main__":
    for each in range(*map(int, sys.argv[1:])):
        try:
            check(each)
        except Exception as fault:
            print(each, repr(fault))
