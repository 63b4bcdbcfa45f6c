"""How scripts are read, and what is said when they fail."""

import codecs
import os
import sys

import pytest

from engine.scripting.script_files import ScriptError, language_of, needs_overlay
from tests.engine.scripting.helpers import run_file


def failure(run, *arguments):
    with pytest.raises(ScriptError) as raised:
        run(*arguments)
    return str(raised.value)


@pytest.mark.parametrize(
    ("suffix", "text", "said"),
    [
        (".py", "def f():\n    1 / 0\nf()", "script.py, line 3: ZeroDivisionError: division by zero"),
        (".py", "import json\njson.loads('')", "script.py, line 3: JSONDecodeError"),
        (".py", "from glife import *\nrule('B9')", "script.py, line 3: RuntimeError: setrule:"),
        (".py", "x = (", "script.py, line 2: SyntaxError"),
        (".py", "g.setcell(0.5, 0, 1)", "line 2: TypeError"),
        (".py", "g.setcell(0, 0, 1); g.setcell(0, 0, 1.0)", "line 2: TypeError"),
        (".py", "g.putcells([2**31, 0])", "line 2: OverflowError"),
        (".py", "g.putcells([2**30, 0], 0, 0, 4)", "line 2: OverflowError"),
        (".py", "import sys; sys.exit('no good')", "line 2: SystemExit: no good"),
        (".py", "g.getstring('Size?')", "no answer is left for 'Size?'"),
        (".py", "g.parse('999999999o')", "up to 50,000,000 live cells"),
        (".py", "g.select([0, 0, 10**9, 10**9]); g.randfill(50)", "does not fit"),
        (".py", "g.setcell(0, 0, 1); g.setstep(10**9); g.step()", "the limit is 2^4096"),
        (".lua", "local function f() return nil + 1 end\nf()", "script.lua, line 2: attempt to perform arithmetic"),
        (".lua", "\ng.show('')\ng.setcell(0, 0, 9)", "script.lua, line 3: setcell: the rule B3/S23 has no state 9"),
        (".lua", "require('gplus').pattern('o', 0.5)", "script.lua, line 2: parse: expected a whole number"),
        (".lua", "x = = 1", "script.lua, line 2: unexpected symbol"),
        (".lua", "local _, e = pcall(g.run); g.continue(e)", "script.lua: run:"),
        (".lua", "require 'gplus.strict'\nprint(typo)", "script.lua, line 3: the variable 'typo' is not declared"),
        (".lua", "g.overlay('create 1 1')", "needs Golly's overlay"),
        (".lua", "require 'oplus'", "needs Golly's overlay"),
        (".lua", "g.geturl('x', 'y')", "no downloads"),
    ],
)
def test_a_failure_names_its_place_and_cause(run, suffix, text, said):
    assert said in failure(run, text, suffix)


@pytest.mark.parametrize(
    "text",
    [
        "print 'x'",
        "if 1: print x",
        "try: pass\nexcept IOError, e: pass",
        "raise ValueError, 'x'",
        "1 <> 2",
        "for i in xrange(3): pass",
        "{}.has_key(1)",
        "import urllib2",
    ],
)
def test_python_2_is_called_what_it_is(run, text):
    assert "Python 2 script" in failure(run, text)


@pytest.mark.parametrize("text", ["print(1", "misspelt"])
def test_other_mistakes_are_not(run, text):
    assert "Python 2" not in failure(run, text)


@pytest.mark.parametrize(
    ("name", "source"),
    [("a.py", "import golly\r\ngolly.show('é')\r\n"), ("a.LUA", "#!/usr/bin/lua\r\ngolly().show('é')\r\n")],
)
def test_a_script_as_notepad_saves_it(tmp_path, name, source):
    (tmp_path / name).write_bytes(codecs.BOM_UTF8 + source.encode())
    assert run_file(tmp_path / name).shown == ["é"]
    (tmp_path / name).write_text(source, encoding="utf-16")
    with pytest.raises(ScriptError, match="UTF-16"):
        run_file(tmp_path / name)


def test_a_script_finds_its_own_modules_and_leaves_the_process_as_it_was(run, tmp_path):
    (tmp_path / "helper_of_mine.py").write_text("import golly\ngolly.show(open('helper.lua').read(6))")
    (tmp_path / "helper.lua").write_text("return 'from Lua'")
    before = os.getcwd(), list(sys.path)
    assert run("import helper_of_mine, glife; g.show(__name__)").shown == ["return", "builtins"]
    assert run("g.show((require 'helper'))", ".lua").shown == ["from Lua"]
    assert (os.getcwd(), sys.path) == before and not {"golly", "glife"} & set(sys.modules)


def test_one_language_opens_a_script_in_the_other(run, tmp_path):
    (tmp_path / "inner.py").write_text("import golly\ngolly.setcell(1, 2, 1)")
    (tmp_path / "broken.py").write_text("\n1 / 0")
    assert run("g.open('inner.py'); g.show(g.getpop())", ".lua").shown == ["1"]
    assert failure(run, "g.open('broken.py')", ".lua").startswith("broken.py, line 2")


def test_lua_that_is_older_than_5_5_runs(run):
    assert run("g.show(_VERSION)", ".lua").shown == ["Lua 5.5"]
    assert run("for i = 1, 1 do i = i + 1; g.show(i) end", ".lua").shown == ["2"]


def test_a_rule_that_a_script_rewrites_is_read_afresh(run):
    outcome = run("""
        g.setcell(0, 0, 1)
        for old, new in (1, 2), (2, 3):
            with open(g.getdir("rules") + "Mine.rule", "w") as file:
                file.write("@RULE Mine\\n@TABLE\\nn_states:4\\nneighborhood:vonNeumann\\nsymmetries:none\\n")
                file.write(f"{old}0000{new}")
            g.setrule("Mine")
            g.run(1)
            g.show(f"{g.getalgo()} {g.getcell(0, 0)}")
        """)
    assert outcome.shown == ["RuleLoader 2", "RuleLoader 3"]


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("local ov = g.overlay", True),
        ("golly().ovtable{}", True),
        ("local op = require('oplus')", True),
        ('require "gplus.NewCA"', True),
        ("-- g.overlay('create')\n--[[\nrequire 'oplus'\n]]", False),
        ("# g.overlay\nimg.overlay(); g.setoption('showoverlay', 0)", False),
    ],
)
def test_whether_a_text_needs_the_overlay(text, needs):
    assert needs_overlay(text) == needs


def test_the_language_of_a_text():
    texts = ("local g = golly()", "import os, golly as g", "from glife.base import *", "bo$2bo$3o!")
    assert list(map(language_of, texts)) == [".lua", ".py", ".py", None]
