"""Tables and trees mean what their text says."""

import random

import numpy as np
import pytest

from engine.errors import PatternError, UnsupportedRuleError
from engine.lattice import HEXAGONS
from engine.rules import RuleFileError, RuleFolder, parse_rule
from engine.rules.arrays import step_array
from engine.rules.files import expansion
from engine.rules.files.sections import Excerpt
from engine.rules.files.table import read_table
from engine.rules.neighbourhood import NINE_CELLS
from engine.symmetry import turned
from tests.engine.rules.random_files import KINDS_OF_TABLE, RandomTable, RandomTree, rule_of
from tests.engine.rules.reordering import reordered

HEADER = "@RULE Test\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n"
TREE = "@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n"


def neighbourhoods(chance, states, count=60):
    return [{offset: chance.randrange(states) for offset in NINE_CELLS} for _ in range(count)]


def outcome(transition, cells):
    return transition.next_state(cells[0, 0], [cells[offset] for offset in transition.neighbours], 0)


@pytest.mark.parametrize(("neighbourhood", "symmetry"), KINDS_OF_TABLE)
def test_a_random_table(neighbourhood, symmetry):
    chance = random.Random(neighbourhood + symmetry)
    table = RandomTable(chance, neighbourhood, symmetry)
    transition = rule_of(table.text).transition
    assert (transition.lattice == HEXAGONS) == (neighbourhood == "hexagonal")
    for cells in neighbourhoods(chance, 4):
        assert outcome(transition, cells) == table.next_state(cells)
        for turn in transition.symmetries:
            moved = {offset: cells[turned(turn, *offset)] for offset in ((0, 0), *transition.neighbours)}
            assert outcome(transition, moved) == table.next_state(cells)


@pytest.mark.parametrize("neighbours", [4, 8])
@pytest.mark.parametrize("states", [2, 7, 256])
def test_a_random_tree(neighbours, states):
    chance = random.Random(neighbours + states)
    tree = RandomTree(chance, neighbours, states)
    transition = rule_of(tree.text).transition
    for cells in neighbourhoods(chance, states):
        assert outcome(transition, cells) == tree.next_state(cells)


@pytest.mark.parametrize("symmetry", ["none", "rotate4reflect", "permute"])
def test_a_table_of_mostly_literal_transitions(symmetry):
    chance = random.Random(symmetry)
    table = RandomTable(chance, "vonNeumann", symmetry, states=3, lines=80, literal=0.95)
    transition = rule_of(table.text).transition
    for cells in neighbourhoods(chance, 3, count=150):
        assert outcome(transition, cells) == table.next_state(cells)


def test_a_table_that_is_too_large_for_one_root_means_the_same_with_several(monkeypatch):
    monkeypatch.setattr(expansion, "_NODES_FOR_EACH_CASE", 3)
    monkeypatch.setattr(expansion, "_SHARE_FOR_ONE_ROOT", 0)
    chance = random.Random(1)
    table = RandomTable(chance, "Moore", "rotate4", states=5)
    rule = rule_of(table.text)
    diagram = rule.transition.diagram()
    assert diagram.roots > 3
    assert reordered(reordered(diagram, diagram.cells[::-1]), diagram.cells) == diagram
    for cells in neighbourhoods(chance, 5):
        square = np.array([cells[offset] for offset in NINE_CELLS], np.uint8).reshape(3, 3)
        assert outcome(rule.transition, cells) == step_array(square, rule, 0)[1, 1] == table.next_state(cells)


@pytest.mark.parametrize(
    "loose",
    [
        HEADER + "010002\n1 0 0 2 0 3  # one character is one entry",
        HEADER + "0,1 ,0,,0\t0,2,extra\n1x,0,0,2,0,3rd",
        HEADER + "VAR 7 = 1\nvar two={2}\n0,7,0,0,0,two\nvar 7={two}\n1,0,0,7,0,3",
        HEADER.replace("none", "rotate4").replace("n_states:", "N_States : ") + "010002\n100203\nsymmetries:none",
        "  @RULE Test by someone\n  @TABLE \n" + HEADER.split("\n", 2)[2] + "010002\n100203\n@TABLE\nnonsense",
    ],
)
def test_loose_syntax(loose):
    assert rule_of(loose).transition.acts_as(rule_of(HEADER + "0,1,0,0,0,2\n1,0,0,2,0,3").transition)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "0,1,0,0,2", "line 6: a vonNeumann transition has 6 entries, and this has 5"),
        (HEADER + "\n0,1,0,0,0,4", "line 7: state '4' is out of range"),
        (HEADER + "0,a,0,0,0,1", "line 6: 'a' is neither a state nor a variable"),
        (HEADER + "0,{1,2},0,0,0,1", "line 6: a set of states must first be named"),
        (HEADER + "var a={1,2}\n0,1,0,0,0,a", "line 7: the new state 'a'"),
        (HEADER + "var a={}", "line 6: a variable needs"),
        (HEADER + "n_states:5", "line 6: n_states was 4"),
        (HEADER.replace(":4", ":257"), "line 3: a table has 2 to 256 states"),
        (HEADER.replace("vonNeumann", "Margolus"), "line 4: the neighborhood 'Margolus'"),
        (HEADER.replace("none", "rotate8"), "line 5: the symmetries 'rotate8'"),
        (HEADER.replace("symmetries:none", "010002"), "line 5: the table must say its symmetries"),
        (HEADER.replace("symmetries:none", ""), "line 4: the table does not say its symmetries"),
        (TREE.replace("1 0 1", "1 0 2"), "line 6: '2' is not a state from 0 to 1"),
        (TREE.replace("3 1 1", "3 1 0"), "line 8: '0' is not an earlier node of level 2"),
        (TREE.replace("3 1 1", "3 1"), "line 8: a node has its level and 2 entries"),
        (TREE.replace("3 1 1", "6 1 1"), "line 8: a node's level is 1 to 5"),
        (TREE.replace("3 1 1", "3 1 one"), "line 8: a node holds only whole numbers"),
        (TREE.replace("nodes=5", "nodes=6"), "line 10: num_nodes is 6, but the tree ends after 5"),
        (TREE.replace("nodes=5", "nodes=4"), "line 10: num_nodes is 4, and this is one more"),
        (TREE.replace("5 3 3", "4 2 2"), "line 10: the last node must be the root"),
        (TREE.replace("neighbors=4", "neighbors=6"), "line 4: a tree has 4 or 8 neighbours"),
        (TREE.replace("num_nodes=5\n", ""), "line 5: the tree must say its num_nodes"),
    ],
)
def test_a_broken_file_is_refused_with_its_line(text, message):
    with pytest.raises(RuleFileError, match=message):
        rule_of(text)


def test_a_table_or_tree_that_expands_too_far_is_refused():
    variables = "".join(f"var {name}={{{','.join(map(str, range(256)))}}}\n" for name in "abc")
    for text in (HEADER.replace(":4", ":256") + variables + "a,b,c,a,b,c", TREE.replace("nodes=5", "nodes=999999999")):
        with pytest.raises(
            UnsupportedRuleError, match=r"Test\.rule .* past the limit of [36]00,000 (transitions|nodes)"
        ):
            rule_of(text)


def test_a_rule_in_which_empty_space_comes_alive_needs_a_finite_grid():
    assert not rule_of(HEADER + "000001", ":P5,4").transition.keeps_space_empty
    for grid in ("", ":T0,4"):
        with pytest.raises(UnsupportedRuleError, match="only on a finite grid"):
            rule_of(HEADER + "000001", grid)


def test_damaged_files_are_refused_or_read_back_the_same():
    chance = random.Random(3)
    looks = '\n@COLORS\n1 2 3 4\n0 0 0 9 9 9\n@NAMES\n1 one\n@ICONS\nXPM\n"7 7 1 1"\n"x c #FFFFFF"' + '\n"xxxxxxx"' * 7
    samples = [RandomTable(chance, "vonNeumann", "rotate4", lines=3).text + looks, RandomTree(chance, 4).text + looks]
    pieces = [*'0129 ,\n\n#@={}"x-\0\N{SUPERSCRIPT TWO}', "", "", "9" * 5000, "var ", "@TREE\n", "@TABLE\n"]
    accepted = 0
    for _ in range(600):
        text = chance.choice(samples)
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len("@RULE Random\n"), len(text))
            text = text[:place] + chance.choice(pieces) + text[place + chance.randint(0, 2) :]
        try:
            rule = rule_of(text)
        except PatternError:
            continue
        accepted += 1
        again = parse_rule("Random", rule.sources)
        assert again == rule
        assert [again.look(state) for state in range(rule.states)] == [rule.look(state) for state in range(rule.states)]
    assert 100 < accepted < 500


def test_gollys_tables_agree_with_the_trees_beside_them_and_with_our_built_in_rules(golly_patterns):
    folder = golly_patterns.parent / "Rules"
    compared = 0
    for path in folder.glob("*.rule"):
        ours, theirs = (parse_rule(path.stem, sources).transition.diagram() for sources in ([], [RuleFolder(folder)]))
        sections = Excerpt(path.read_text("latin-1"), path.name).sections()
        if {"TABLE", "TREE"} <= sections.keys():
            ours = expansion.expand(read_table(sections["TABLE"]))
            theirs = rule_of(f"@RULE Tree\n@TREE\n{sections['TREE'].text}").transition.diagram()
        compared += ours is not theirs
        assert reordered(ours, theirs.cells) == theirs, path.name
    assert compared > 15
