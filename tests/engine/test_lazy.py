import threading
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import SourceFileLoader

from engine.system.lazy import lazy_module, lazy_property


def test_one_instance_does_not_wait_for_anothers_property():
    entered, finish = threading.Event(), threading.Event()

    class Counted:
        @lazy_property
        def total(self):
            if self is slow:
                entered.set()
                assert finish.wait(60)
            return object()

    slow, quick = Counted(), Counted()
    thread = threading.Thread(target=lambda: slow.total)
    thread.start()
    entered.wait(60)
    assert quick.total is quick.total and thread.is_alive()
    finish.set()
    thread.join()


def test_one_thread_may_start_on_a_package_and_another_on_a_module_within_it(tmp_path, monkeypatch):
    def create_slowly(_, spec):
        """The package is locked now but not yet listed, so the other thread would lock the module and then wait."""
        if spec.name == "slow_package":
            begun.set()
            time.sleep(0.3)

    (tmp_path / "slow_package").mkdir()
    (tmp_path / "slow_package" / "__init__.py").write_text("from slow_package.part import answer")
    (tmp_path / "slow_package" / "part.py").write_text("answer = 42")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(SourceFileLoader, "create_module", create_slowly)
    begun = threading.Event()
    with ThreadPoolExecutor(2) as threads:
        from_package = threads.submit(lambda: lazy_module("slow_package").answer)
        assert begun.wait(60)
        from_part = threads.submit(lambda: lazy_module("slow_package.part").answer)
        assert from_package.result() == from_part.result() == 42
