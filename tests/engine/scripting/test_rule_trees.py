"""The rule files that scripts write through glife.RuleTree."""

import itertools
import random

import pytest

from engine.rules import LIFE, EmbeddedRules, RuleFolder, parse_rule, user_rules_folder
from engine.rules.files.sections import Excerpt
from engine.rules.files.tree import CELLS, read_tree
from engine.scripting.rule_writing.trees import TreeOfCases
from engine.scripting.script_files import ScriptError

IMPORT = "from glife.RuleTree import *\n"
ORDER_OF_ADD_RULE = [(0, 0), (0, 1), (1, 0), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)]
ORDER_OF_TABLE = [(0, 0), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
ORDER_OF_FUNCTION = ORDER_OF_ADD_RULE[::-1]
PATH = "g.getdir('rules') + 'Mine.tree'"


def written_rule():
    return parse_rule("Mine", [RuleFolder(user_rules_folder())]).transition


def files():
    return sorted(path.name for path in user_rules_folder().iterdir())


def test_a_function_becomes_a_rule_file(run):
    life = "lambda cells: sum(cells[:8]) == 3 or cells[8] and sum(cells[:8]) == 2"
    run(f"{IMPORT}MakeRuleTreeFromTransitionFunction(2, 8, {life}, {PATH}); ConvertTreeToRule('Mine', 2, [])")
    diagram = written_rule().diagram()
    assert files() == ["Mine.rule"] and sum(diagram.widths) == 32
    for *around, centre in itertools.product((0, 1), repeat=9):
        assert diagram.next_state([*around, centre]) == LIFE.transition.next_state(centre, around, 0)


@pytest.mark.parametrize(
    ("order", "making"),
    [
        (ORDER_OF_FUNCTION, f"MakeRuleTreeFromTransitionFunction(2, 8, lambda cells: cells[place], {PATH})"),
        (ORDER_OF_FUNCTION[4:], f"MakeRuleTreeFromTransitionFunction(2, 4, lambda cells: cells[place], {PATH})"),
        (ORDER_OF_ADD_RULE, f"t = RuleTree(2, 8); t.add_rule(on, 1); t.add_rule(off, 0); t.write({PATH})"),
        (ORDER_OF_ADD_RULE[:5], f"t = RuleTree(2, 4); t.add_rule(on, 1); t.add_rule(off, 0); t.write({PATH})"),
        (ORDER_OF_TABLE, "ConvertRuleTableTransitionsToRuleTree('Moore', 2, [on + [[1]], off + [[0]]], 'Mine.table')"),
    ],
    ids=["function of 8", "function of 4", "transitions of 8", "transitions of 4", "table"],
)
def test_the_order_of_the_neighbours(run, order, making):
    """In each rule, a cell copies the neighbour at one place of the list."""
    outcome = run(f"""
        {IMPORT}
        for place in range({len(order)}):
            on, off = ([[state] if at == place else range(2) for at in range({len(order)})] for state in (1, 0))
            {making}
            g.setrule("Mine")
            g.show(str(g.evolve([0, 0], 1)))
        """)
    assert outcome.shown == [str([-dx, -dy]) for dx, dy in order]


def test_the_first_case_that_matches_wins_and_other_cells_stay():
    chance, tree = random.Random(1), TreeOfCases(4, 4)
    cases = [([chance.sample(range(4), chance.randrange(5)) for _ in range(5)], chance.randrange(4)) for _ in range(30)]
    for allowed, outcome in cases:
        tree.add(CELLS[4], allowed, outcome)
    diagram = read_tree(Excerpt(tree.text(), "tree"))
    for cells in itertools.product(range(4), repeat=5):
        matching = (outcome for allowed, outcome in cases if all(map(list.__contains__, allowed, cells)))
        assert diagram.next_state(cells) == next(matching, cells[-1])


def test_icons_and_their_mean_colours_go_into_the_file(run):
    run(f"""
        {IMPORT}
        RuleTree(3, 4).write({PATH})
        red, blue, grey, black = (200, 0, 0), (0, 0, 100), (9, 9, 9), (0, 0, 0)
        row = [red, blue] + [black] * 29 + [blue] * 31 + [grey] * 31
        ConvertTreeToRule("Mine", 3, [row] * 31 + [row[1:] + [grey]] * 22)
        """)
    looks = list(map(written_rule().look, range(3)))
    assert [look.colour for look in looks] == [0x090909, 0x640032, 0x000064]
    assert [(icon.side, icon.rgba[:4]) for icon in looks[1].icons] == [
        (7, bytes([0, 0, 100, 255])),
        (15, bytes([0, 0, 100, 255])),
        (31, bytes([200, 0, 0, 255])),
    ]


def test_a_colors_file_goes_into_the_rule_file(run):
    colours = "open(g.getdir('rules') + 'Mine.colors', 'w').write('color=1 1 2 3')"
    run(f"{IMPORT}RuleTree(2, 4).write({PATH}); {colours}; ConvertTreeToRule('Mine', 2, [])")
    assert files() == ["Mine.rule"] and written_rule().look(1).colour == 0x010203


@pytest.mark.parametrize("old", ["@TREE\nnum_states=2", "@TABLE\nn_states:2", ""])
def test_only_the_tree_of_an_existing_file_changes(run, old):
    user_rules_folder().mkdir(parents=True)
    file = user_rules_folder() / "Mine.rule"
    file.write_text(f"@RULE Mine\nMy notes.\n{old}\n@COLORS\n1 1 2 3")
    run(f"{IMPORT}RuleTree(5, 4).write({PATH}); ConvertTreeToRule('Mine', 5, [])")
    text = file.read_text()
    rule = parse_rule("Mine", [EmbeddedRules(text)]).transition
    assert (rule.states, rule.look(1).colour, text.count("@TREE")) == (5, 0x010203, 1)
    assert "My notes." in text and ("@TABLE" in text) == ("@TABLE" in old)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("RuleTree(300, 4)", "2 to 256 states"),
        ("RuleTree(2, 6)", "4 or 8 neighbours"),
        ("RuleTree(2, 4).add_rule([[0]], 1)", "5 lists of states"),
        ("RuleTree(2, 4).add_rule([[2]] * 5, 1)", "2 is not a state"),
        ("MakeRuleTreeFromTransitionFunction(2, 4, lambda _: None, 'a.tree')", "None is not a state"),
        ("MakeRuleTreeFromTransitionFunction(99, 8, sum, 'a.tree')", "the limit is"),
        ("ConvertTreeToRule('Absent', 2, [])", "no file .*Absent.tree"),
        ("ConvertTreeToRule('Absent', 2, [[]])", "53 or 22 rows"),
    ],
)
def test_a_mistake_is_named_at_its_line(run, text, said):
    with pytest.raises(ScriptError, match=f"script.py, line 3: .*{said}"):
        run(IMPORT + text)
