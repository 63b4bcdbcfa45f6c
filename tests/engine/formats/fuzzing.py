"""Feeds the readers damaged copies of the samples. For a long run: python -m tests.engine.formats.fuzzing 200000"""

import gzip
import random
import sys
import time
import zipfile
from collections import Counter

from engine.errors import PatternError
from engine.formats import read_all
from engine.rules import parse_rule
from engine.system.work import Work
from tests.engine.formats.helpers import ANSWERS, SAMPLES, read, spell, zipped
from tests.engine.formats.pasted import FADE, FADING, MCELL_GAMES, PICTURE_KINDS, POSTS, picture_of

FRAGMENTS = [
    *(bytes([byte]) for byte in b"\0\xff\n\n\r \t!#$.*-+,/:=_0019bopyzAXO`"),
    *(str(number).encode() for number in (2**20, 2**31, 2**32, 2**57, 2**60, 2**63 - 1, 2**64, 2**99, 200_000_001)),
    *(b"\n#CXRLE Pos=", b" Gen=", b"\n#P ", b"\n#R ", b"\n#G ", b"\n#L ", b"\n#FRAME ", b"\n#BOARD 3x", b"\n#C&"),
    *(b"x = 1, y = ", b", rule = ", b":T4,", b":K4*", b":S", b"History", b"/256", b"MAP", b"[code]", b"[/code]"),
    *(b"```", b"[M2]\n", b"#Life 1.05\n", b"#Life 1.06\n", b"#MCell\n", b"\n1 1 0 1 1", b"\n4 1 1 1 1", b"\xc2\xa0"),
    *(b"{{LV:Viewer|", b"}}", b"|rle=", b"<pre>", b"</pre>", b"[[", b"]]", b"/object/", b"/hashsoup/D8_1/", b"%2B"),
    *(b"\n@RULE Fade\n", b"\n@TABLE\n", b"\n@TREE\n", b"\n#@ ", b"\n#@&", b"3k@!", b" try ", b" #C ", b"\n#RULE "),
]
OTHER_RULES = [None] * 8 + [parse_rule("Life:T8,8"), parse_rule("/2/5")]


def seeds():
    files = [(SAMPLES / name).read_bytes() for name in ANSWERS]
    unzipped = [gzip.decompress((SAMPLES / "mc-beyond-64-bits.mc.gz").read_bytes())]
    files += 3 * [*(text.encode() for text in (*POSTS, *MCELL_GAMES)), *(picture_of(kind) for kind in PICTURE_KINDS)]
    files += [zipped({"a.rle": FADING, "b/Fade.rle": FADING, "rules/Fade.rule": FADE}, zipfile.ZIP_STORED)]
    # RLE dominates the samples, so the other formats are drawn more often.
    return files + unzipped + 4 * [data for data in files if data.startswith((b"[M2]", b"#Life", b"#MCell", b"PK"))]


def mutated(chance, corpus):
    data = bytearray(chance.choice(corpus))
    for _ in range(chance.choice([1, 1, 2, 3, 6])):
        at = chance.randint(0, len(data))
        other = chance.choice(corpus)
        start = chance.randint(0, len(other))
        removed, inserted = chance.choice(
            [
                (0, chance.choice(FRAGMENTS)),
                (1, chance.choice(FRAGMENTS)),
                (1, chance.randbytes(1)),
                (1, b"%d" % chance.randrange(10)),
                (chance.randint(1, 9), b""),
                (len(data), b""),
                (0, other[start : start + chance.randint(1, 40)]),
                (0, data[at : at + chance.randint(1, 40)]),
            ]
        )
        data[at : at + removed] = inserted
    return bytes(data)


def fuzz(count, seed):
    """Each input must be refused with a one-line PatternError, or give a state that saves and reads back."""
    chance, corpus, outcomes, slowest = random.Random(seed), seeds(), Counter(), 0.0
    for number in range(count):
        data, rule, started = mutated(chance, corpus), chance.choice(OTHER_RULES), time.perf_counter()
        try:
            outcomes[_try(data, rule, write_back=number % 8 == 0)] += 1
        except Exception as failure:
            failure.add_note(f"input {data!r} under {rule}")
            raise
        slowest = max(slowest, time.perf_counter() - started)
    return outcomes, slowest


def _try(data, rule, write_back):
    try:
        loaded = read(data, rule=rule) if rule else list(read_all(data, Work.alone()))[-1]
    except PatternError as refusal:
        assert str(refusal) and "\n" not in str(refusal)
        return "refused"
    assert loaded.state.pattern.max_state < loaded.state.rule.states
    if write_back:
        assert read(spell(loaded.state, "macrocell").encode()).state == loaded.state
    return loaded.format


if __name__ == "__main__":
    outcomes, slowest = fuzz(int(sys.argv[1]), seed=int(sys.argv[2]) if len(sys.argv) > 2 else 0)
    print(dict(outcomes), f"slowest: {slowest:.2f} s")
