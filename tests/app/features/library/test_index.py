import psutil
import pytest

from app.features.library import examiner, folders
from app.features.library.examiner import Examiner
from engine.analysis import examining
from engine.library.catalogue import built_in
from engine.library.contents import Contents
from engine.system.work import Work
from tests.app.driver import GLIDER
from tests.app.features.library.steps import choose_shelf, list_folder, open_library


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """A folder of the user's, with no other files in the library."""
    monkeypatch.setattr(folders, "golly_folders", lambda _: ())
    monkeypatch.setattr(folders, "RESOURCES", tmp_path / "nowhere")
    (folder := tmp_path / "mine").mkdir()
    (folder / "a.rle").write_text("x = 0, y = 0\n" + built_in().named("Gosper glider gun").rle)
    (folder / "b.rle").write_text(f"#C Seen on a Tuesday.\n{GLIDER}")
    (folder / "c.rle").write_text("2o8b3o$2o!")
    (folder / "d.rle").write_text("#C Torn on a Monday\nx = 3, y = 3\nbo$2b{o")
    (folder / "e.py").write_text("# Written on a Friday\nraise SystemExit")
    return folder


def files_found(app, page, query):
    page.search.clear()
    page.search.setText(query)
    app.settle()
    app.wait_until(lambda: not page.is_indexing)
    return " ".join(item.path.stem for item in page.list.items if hasattr(item, "path"))


def test_files_are_found_by_what_they_hold_and_are_not_read_again_after_a_restart(launch, mine, monkeypatch):
    others = set(psutil.Process().children())  # such as multiprocessing's tracker, which lives as long as we do
    app = launch()
    page = list_folder(app, mine)
    expected = {"p30 gun": "a", "c/4 p4 tuesday": "b", "xs4_33 p1": "c", "monday": "d", "friday": "e", "p2": "c"}
    assert {query: files_found(app, page, query) for query in expected} == expected
    assert files_found(app, page, "xp2_7") == "c"
    assert page.list.summary_of(page.list.items[-1]) == "Holds: oscillator, period 2\nmine"
    choose_shelf(page, "mine")
    assert [page.list.summary_of(item).splitlines()[0] for item in page.list.items[:3]] == [
        "Gun, period 30",
        "c/4 diagonal spaceship, period 4",
        "2 different objects",
    ]
    app.window.close_without_asking()
    assert set(psutil.Process().children()) <= others

    monkeypatch.setattr(Examiner, "examine", lambda *_: pytest.fail("it was known"))
    app = launch()
    assert files_found(app, open_library(app), "p30 gun") == "a"


def test_the_results_follow_new_changed_and_removed_files_and_keep_the_choice(app, mine, monkeypatch):
    monkeypatch.setattr(examiner, "LEAST_BUDGET_FOR_A_CHILD", 1 << 62)
    page = list_folder(app, mine)
    assert files_found(app, page, "xp2_7") == "c"
    (mine / "b.rle").write_text("3o!")
    (mine / "c.rle").unlink()
    (mine / "f.rle").write_text("o$o$o!")
    assert files_found(app, page, "xp2_7") == "b f"
    page.list.choose(len(page.list.items) - 1)
    (mine / "a.rle").write_text("3o!")
    page._timer.start(0)
    app.wait_until(lambda: len(page.list.items) == 4)
    assert page.list.chosen.name == "f.rle"


def spin(*_):
    while True:
        pass


def test_a_file_that_holds_the_child_up_costs_only_that_child(mine, monkeypatch, full_compile_cache):
    monkeypatch.setattr(examiner.warmup, "USUAL_STAGES", ())
    monkeypatch.setattr(examiner, "_LOWEST_PRIORITY", psutil.Process().nice())
    stuck = Examiner(Work.alone(), has_child=True)
    try:
        stuck._start_child()
        child = stuck._child
        monkeypatch.setattr(examining, "examine_alone", spin)
        monkeypatch.setattr(examiner, "MOST_SECONDS", 0.2)
        assert stuck.examine(mine / "b.rle", True) == Contents("Seen on a Tuesday.")
        assert not child.is_running()
    finally:
        stuck.close()


def test_the_conduits_come_before_the_files_that_are_called_herschel(app, mine, monkeypatch):
    monkeypatch.setattr(examiner, "LEAST_BUDGET_FOR_A_CHILD", 1 << 62)
    (folder := mine / "herschel").mkdir()
    (folder / "herschel.rle").write_text(GLIDER)
    page = list_folder(app, folder)
    assert files_found(app, page, "herschel") == "herschel"
    names = [item.name for item in page.list.items]
    assert {"Herschel", "Fx77", "R64", "Rx202"} <= set(names[: names.index("herschel.rle")])
