"""Where a rule's files are looked for, and what a rule keeps of them."""

import pickle
from pathlib import Path

import pytest

from engine.errors import PatternError
from engine.rules import (
    MAX_RULE_FILE_BYTES,
    EmbeddedRules,
    MissingRuleError,
    NameTakenError,
    RuleFileError,
    RuleFolder,
    UserRules,
    parse_rule,
    parser,
    rule_file_names,
    user_rules_folder,
)
from engine.rules.files import loading


def table(states):
    return f"n_states:{states}\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n"


def rule_file(name, states):
    return f"@RULE {name}\n@TABLE\n{table(states)}"


def write(folder, name, text, encoding="utf-8"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding, newline="")
    return RuleFolder(folder)


@pytest.fixture
def golly(tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "golly_folders", lambda name: [tmp_path / "golly"])
    return tmp_path / "golly"


def test_the_order_of_the_search(tmp_path, golly):
    write(golly, "WireWorld.rule", rule_file("WireWorld", 5))
    write(golly, "Other.rule", rule_file("Other", 5))
    assert (parse_rule("WireWorld").states, parse_rule("Other").states) == (4, 5)
    write(user_rules_folder(), "WireWorld.rule", rule_file("WireWorld", 6))
    assert parse_rule("WireWorld").states == 6
    folder = write(tmp_path, "WireWorld.rule", rule_file("WireWorld", 7))
    assert parse_rule("WireWorld", [folder]).states == 7
    assert parse_rule("WireWorld", [EmbeddedRules(rule_file("WireWorld", 8)), folder]).states == 8


@pytest.mark.parametrize("name", ["Seeds", "2x2Loops", "B3/S23Marked", "b3s23-test", "LoopsHistory", "W31", "MAPS"])
def test_a_file_may_have_any_name_that_is_not_a_notation(name):
    rule = parse_rule(f"{name}:T9", [EmbeddedRules(rule_file(name, 3))])
    assert (str(rule), rule.states) == (f"{name}:T9,9", 3)


@pytest.mark.parametrize("name", ["Life", "LifeHistory", "B3/S23", "W30"])
def test_no_file_replaces_a_notation(name):
    assert parse_rule(name, [EmbeddedRules(rule_file(name, 3))]) == parse_rule(name)


def test_a_missing_rule_names_its_file_and_the_places(tmp_path, golly):
    with pytest.raises(MissingRuleError) as refusal:
        parse_rule("Lost:T9", [EmbeddedRules(rule_file("lost", 3)), RuleFolder(tmp_path)])
    for part in ("Lost.rule", "the pattern itself", tmp_path, user_rules_folder(), golly):
        assert str(part) in str(refusal.value)
    with pytest.raises(MissingRuleError, match="has no @TABLE or @TREE"):
        parse_rule("Lost", [write(tmp_path, "Lost.rule", "")])


def test_an_error_counts_lines_in_the_file_that_holds_the_rule(tmp_path):
    with pytest.raises(RuleFileError, match=r"Second\.rule in the pattern itself, line 22"):
        parse_rule("Second", [EmbeddedRules(rule_file("First", 3) + rule_file("Second", 3) + "oops", first_line=10)])
    with pytest.raises(RuleFileError, match=r"Old\.table, line 5") as refusal:
        parse_rule("Old", [write(tmp_path, "Old.table", table(3) + "oops")])
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


def test_a_file_is_read_again_when_it_changes(tmp_path):
    before, after = (parse_rule("Mine", [write(tmp_path, "Mine.rule", rule_file("Mine", n))]) for n in (3, 4))
    assert (before.states, after.states) == (3, 4)
    assert before != after


def test_a_rule_outlives_its_files(tmp_path):
    write(tmp_path, "A-B-C.table", table(3))
    write(tmp_path, "A-B-C.colors", "# old\ngradient=0 0 0 0 0 200\ncolor = 1  9 8 7 first\n")
    rule = parse_rule("A-B-C:T9", [write(tmp_path, "A-B-shared.rule", "@RULE x\n@COLORS\n1 1 1 1\n@NAMES\n2 Two")])
    for path in tmp_path.iterdir():
        path.unlink()
    for copy in (rule, pickle.loads(pickle.dumps(rule)), parse_rule(str(rule), rule.sources)):
        assert copy == rule
        assert (copy.look(1).colour, copy.look(2).colour, copy.look(2).name) == (0x090807, 200, "Two")
    assert parser.LIFE.rule_file is parse_rule("JvN29").rule_file is None


def test_the_same_table_under_another_name_acts_the_same():
    one, other, third = (
        parse_rule(name, [EmbeddedRules(rule_file(name, states))]).transition
        for name, states in (("One", 3), ("Other", 3), ("One", 4))
    )
    assert one.acts_as(other)
    assert not one.acts_as(third)


def test_a_file_without_a_table_restyles_the_rule_of_its_name(golly):
    write(golly, "Theirs.rule", rule_file("Theirs", 3) + "@COLORS\n1 1 1 1\n@NAMES\n1 Kept")
    for name in ("Theirs", "B3_S23", "WireWorld"):
        write(user_rules_folder(), f"{name}.rule", f"@RULE {name}\n@COLORS\n1 0 0 255")
    assert [parse_rule(name).look(1).colour for name in ("Theirs", "Life:T9", "wireworld")] == [255] * 3
    assert parse_rule("Theirs").look(1).name == "Kept"
    assert parse_rule("Life") == parser.LIFE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_file_as_an_editor_saves_it(tmp_path, encoding):
    text = rule_file("Mine", 3) + "@NAMES\n1 Tête"
    folder = write(tmp_path, "Mine.rule", text.replace("\n", "\r\n"), encoding)
    assert parse_rule("Mine", [folder]) == parse_rule("Mine", [EmbeddedRules(text)])


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "Huge.rule").open("wb") as stream:
        stream.truncate(MAX_RULE_FILE_BYTES + 1)
    with pytest.raises(PatternError, match="limit of 64 MB"):
        parse_rule("Huge", [RuleFolder(tmp_path)])


def test_adding_a_rule_checks_it_and_loses_nothing():
    rules = UserRules()
    assert rules.add("# mine\n" + rule_file("Mine", 3)) == ("Mine", [])
    for wrong in (rule_file("Mine", 3) + "oops", rule_file("C:Mine", 3), "x = 1, y = 1"):
        with pytest.raises(PatternError):
            rules.add(wrong)
    assert parse_rule("Mine").states == 3
    for states in (4, 5):
        rules.add(rule_file("Mine", states))
    assert parse_rule("Mine").states == 5
    assert users_files() == {
        "Mine.rule": rule_file("Mine", 5),
        "Mine.rule.old": rule_file("Mine", 3),
        "Mine.rule.old2": rule_file("Mine", 4),
    }
    assert rule_file_names()[0] == "Mine"


def users_files():
    return {path.name: path.read_text() for path in user_rules_folder().iterdir()}


def test_a_file_of_the_users_own_is_replaced_only_on_request_and_then_kept():
    write(user_rules_folder(), "Mine.rule", mine := rule_file("Mine", 3))
    rules, post = UserRules(), rule_file("Other", 2) + rule_file("Mine", 4)
    with pytest.raises(NameTakenError, match=r"Mine\.rule"):
        rules.add(post)
    rules.add(mine, original := Path("copy.rule"))  # which does not make the user's file ours
    with pytest.raises(NameTakenError):
        rules.add(post, original)
    assert users_files() == {"Mine.rule": mine}
    rules.add(post, may_replace=True)
    assert (users_files()["Mine.rule.old"], parse_rule("Mine").states, parse_rule("Other").states) == (mine, 4, 2)


def test_a_copy_follows_its_original_until_the_user_edits_it(tmp_path):
    rules, download = UserRules(), tmp_path / "download.rule"
    for states in (3, 4):
        rules.add(rule_file("Mine", states), download)
    assert users_files() == {"Mine.rule": rule_file("Mine", 4)}
    write(user_rules_folder(), "Mine.rule", edited := rule_file("Mine", 9))
    with pytest.raises(NameTakenError):
        rules.add(rule_file("Mine", 4), download)
    assert users_files() == {"Mine.rule": edited}
