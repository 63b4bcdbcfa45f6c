"""The sample files: messy ones that must open, and broken ones that must not."""

import codecs
import gzip

import pytest

from engine.errors import PatternError, UnsupportedRuleError
from tests.engine.alone import advance
from tests.engine.formats.helpers import ANSWERS, SAMPLES, read, shape

GOOD = [name for name, answer in ANSWERS.items() if "error" not in answer and not answer.get("may_refuse")]
CAUSES = {
    "bad-binary-image.rle": "binary data, not a pattern",
    "bad-empty-file.rle": "the file is empty",
    "bad-gzip-truncated.rle.gz": "gzip data ends early",
    "bad-life106-missing-coordinate.lif": "line 5: .*does not hold two integers",
    "bad-mc-cut-short.mc": "line 6: .*incomplete.*no single root",
    "bad-mc-forward-reference.mc": "line 4: .*node 3.*not yet defined",
    "bad-mc-leaf-too-wide.mc": "line 3: .*wider than 8 cells",
    "bad-prose.txt": "no pattern.*found",
    "bad-rle-ends-inside-count.rle": "line 2: .*ends in the middle of a run",
    "bad-rle-stray-character.rle": r"line 2: unexpected character '\?'",
    "bad-rule-b9.rle": "line 1: neighbour count 9 is out of range",
    "bad-rule-isotropic-letter.rle": "line 1: letter a is not valid after count 1",
    "bad-rule-two-shifts.rle": "line 1: .*one axis only",
    "bad-rule-unknown-name.rle": "line 1: unknown rule .NoSuchRuleAnywhere",
    "bad-run-count-absurd.rle": "line 2: .*run count is too large",
    "bad-state-out-of-range.rle": "line 2: cell state 5 does not exist in .* 3-state rule",
    "bad-zip-no-pattern.zip": "archive holds no pattern",
}


@pytest.mark.parametrize("name", GOOD)
def test_a_sample_reads_and_runs_as_other_programs_say(name):
    answer, loaded = ANSWERS[name], read(SAMPLES / name)
    state = loaded.state
    assert (str(state.rule), state.generation) == (answer["rule"], int(answer["generation"]))
    assert shape(state.pattern) == list(map(tuple, answer["cells"]))
    if "origin" in answer:
        assert list(state.pattern.bounds[:2]) == list(map(int, answer["origin"]))
    assert len(loaded.warnings) == (name == "rle-missing-bang.rle")
    assert advance(state, 30).pattern.population == answer["population_after_30"]


@pytest.mark.parametrize("name", [name for name, answer in ANSWERS.items() if "error" in answer])
def test_a_broken_sample_is_refused_with_its_cause(name):
    with pytest.raises(PatternError, match=CAUSES[name]):
        read(SAMPLES / name)


def test_an_unsupported_rule_is_named():
    with pytest.raises(UnsupportedRuleError, match="NoSuchRuleAnywhere"):
        read(SAMPLES / "bad-rule-unknown-name.rle")


RESAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-8 with mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian utf-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "latin-1 no-break spaces": lambda text: text.replace(" ", "\xa0").encode("latin-1"),
    "trailing blanks": lambda text: text.replace("\n", " \t\n").encode(),
    "indented": lambda text: "".join("  " + line for line in text.splitlines(keepends=True)).encode(),
    "blank lines around": lambda text: f"\n \n{text}\n\n".encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "dos end of file": lambda text: text.encode() + b"\x1a",
    "forum post": lambda text: f"Look at this!\n[code]{text}[/code]\nIt costs 5$.".encode(),
    "markdown": lambda text: f"# Look\n\n```rle\n{text}```\n".encode(),
    "gzip in two members": lambda text: gzip.compress(text[:9].encode()) + gzip.compress(text[9:].encode()),
}
PLAIN = [
    name for name in GOOD if (SAMPLES / name).read_bytes().isascii() and "fence" not in name and "tags" not in name
]


@pytest.mark.parametrize("way", RESAVED)
def test_samples_saved_another_way_read_the_same(way):
    for name in PLAIN:
        original, again = read(SAMPLES / name), read(RESAVED[way]((SAMPLES / name).read_text()))
        assert again.state == original.state, name
        assert (again.format, len(again.warnings)) == (original.format, len(original.warnings)), name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("comment", ["\N{MULTIPLICATION SIGN}", "M\xfcller\u2019s 90\xb0 turn", "caf\xe9"])
def test_a_comment_is_read_as_it_was_written(encoding, comment):
    loaded = read(f"#C {comment}\nx = 3, y = 1\n3o!".encode(encoding))
    assert [line.removeprefix("#C ") for line in loaded.state.comments] == [comment]


def test_a_comment_in_an_encoding_that_we_lack_does_not_cost_the_cells():
    loaded = read("#C \u30b0\u30e9\u30a4\u30c0\u30fc\nx = 3, y = 1\n3o!".encode("shift-jis"))
    assert loaded.state.pattern.population == 3


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF32_BE])
def test_a_file_with_at_most_a_byte_order_mark_is_empty(data):
    with pytest.raises(PatternError, match="the file is empty"):
        read(data)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_its_mark_is_refused_and_not_misread(encoding):
    for name in PLAIN:
        with pytest.raises(PatternError, match="byte-order mark"):
            read((SAMPLES / name).read_text().encode(encoding))
