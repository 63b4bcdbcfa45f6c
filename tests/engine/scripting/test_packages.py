"""glife and gplus, and the packages of an installed Golly behind them."""

import pytest

from engine.scripting import glife_data

# It shows, for each conduit, whether the Herschel arrives where the transform says and the conduit recovers.
CONDUITS = """
    from glife.herschel import *
    def cells(flat):
        return set(zip(flat[::2], flat[1::2]))
    for delay in 64, 77, 112, 117, 119, 156, 158, 190:
        conduit = globals()[f"hc{delay}"]
        later = cells((conduit + herschel)[delay])
        g.show(str(cells(herschel(*conduit.transform)) <= later and cells(conduit[1]) == cells(conduit)))
    """


def test_each_conduit_takes_the_herschel_where_it_says(run):
    assert run(CONDUITS).shown == ["True"] * 8


def test_both_languages_have_the_conduits_and_guns(run):
    python = """
        from glife.gun256 import *
        from glife.gun30 import gun30_a
        from glife.gun46 import gun46_double
        g.show(str([len(p) for p in (herschel_ghost, hc112, gun30_a, gun46_double, gun256)] + [*hc112.transform[2]]))
        """
    lua = """
        local o, guns, numbers = require "gplus.objects", require "gplus.guns", {}
        for i, p in ipairs {o.herschel_ghost, o.hc112, guns.gun30_a, guns.gun46_double, guns.gun256} do
            numbers[i] = #p.array
        end
        g.show("[" .. table.concat(numbers, ", ") .. ", " .. table.concat(o.hc112.transform[3], ", ") .. "]")
        """
    assert run(python).shown == run(lua, ".lua").shown


def test_our_named_patterns_are_those_of_an_installed_golly(run, golly_patterns):
    listing = """
        for i = 1, 1 do i = 0 end  -- so that Lua is 5.4, which an old Golly's modules need
        for _, module in ipairs {"gplus.objects", "gplus.guns"} do
            for name, p in pairs(require(module)) do
                local x, y, matrix = table.unpack(rawget(p, "transform") or {0, 0, {}})
                g.show(table.concat({name, x, y, table.concat(matrix), table.unpack(g.evolve(p.array, 0))}, " "))
            end
        end
        """
    folder = golly_patterns.with_name("Scripts") / "Lua"
    theirs = run(f"package.path = [[{folder}/?.lua;{folder}/?/init.lua]]\n{listing}", ".lua").shown
    assert len(theirs) > 50 and set(theirs) <= set(run(listing, ".lua").shown)


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("table.concat(p.evolve(p, 1).array, ' ')", "1 -1 1 0 1 1"),
        ("table.concat(p.evolve(1).array, ' ')", "1 -1 1 0 1 1"),
        ("#p.add(p, p.t(9, 9)).array", "12"),
        ("tostring(gp.pattern(p.array).array == p.array or gp.pattern(p).array == p.array)", "false"),
        ("tostring(gp.timersave() == gp.timervalue() and gp.timervalue() > 0)", "true"),
        ("gp.timervalueall(0) .. '|' .. gp.timervalueall()", " 0ms|"),
    ],
)
def test_gplus(run, expression, result):
    start = "local gp = require 'gplus'; local p = gp.pattern('3o'); gp.timerstart(); g.sleep(1)"
    assert run(f"{start}; g.show({expression})", ".lua").shown == [result]


def test_an_installed_gollys_modules_are_found_after_ours(run, tmp_path, monkeypatch):
    scripts = tmp_path / "golly" / "Scripts"
    monkeypatch.setattr(glife_data, "golly_folders", lambda name: [scripts.with_name(name)])
    for name, text in {
        "Python/glife/__init__.py": "1 / 0",
        "Python/glife/base.py": "1 / 0",
        "Python/glife/Extra.py": "from glife.base import block\nsize = len(block)",
        "Python/wave.py": "1 / 0",
        "Lua/gplus/objects.lua": "error()",
        "Lua/gplus/extra.lua": "return #require('gplus.objects').block.array",
    }.items():
        (scripts / name).parent.mkdir(parents=True, exist_ok=True)
        (scripts / name).write_text(text)
    assert run("import wave\nfrom glife.Extra import size\ng.show(str(size))").shown == ["8"]
    assert run("g.show((require 'gplus.extra'))", ".lua").shown == ["8"]
