import threading
from contextlib import ExitStack

import pytest

from app.runtime.budget import PROGRAM_BYTES, Budget, Share
from app.runtime.jobs import POOL_THREADS
from app.runtime.preparation import queues_for
from engine import warmup
from engine.system.interrupt import Interrupt
from engine.system.work import Resources
from tests.app.driver import GLIDER

SPARE = 8 << 30


def test_leases_never_add_up_to_more_than_the_budget_and_come_back():
    budget = Budget()
    budget.total = Resources(PROGRAM_BYTES + SPARE, 4)
    given = []
    for _ in range(2):
        with ExitStack() as stack:
            shares = [Share.SMALL, Share.LARGE, Share.SMALL, Share.WHOLE, Share.LARGE]
            leases = [stack.enter_context(budget.work(share, Interrupt())).resources for share in shares]
            assert sum(each.memory for each in leases) + budget.stepper.memory + budget.history <= SPARE
        given.append(leases)
    assert given[0] == given[1] and budget.stepper == Resources(SPARE * 3 // 8, 4)
    assert [each.threads for each in leases] == [1, 4, 1, 4, 4] and leases[3].memory > SPARE // 3


@pytest.mark.parametrize(("megabytes", "processors", "count"), [(512, 8, 1), (1024, 8, 2), (8192, 2, 2), (8192, 8, 3)])
def test_only_as_many_children_compile_as_fit_and_they_leave_no_stage_out(megabytes, processors, count):
    queues = queues_for(megabytes << 20, processors)
    assert len(queues) == count
    assert sorted(stage for queue in queues for stage in queue) == sorted(stage.__name__ for stage in warmup.STAGES)


def test_the_jobs_and_the_edit_of_a_window_share_one_quarter(app):
    app.bench.documents.worker.configure(Resources(PROGRAM_BYTES + 16 * SPARE, 2), "auto")
    together, given = threading.Barrier(POOL_THREADS, timeout=60), []

    def meet(work):
        given.append(work.resources.memory)
        together.wait()

    for _ in range(POOL_THREADS - 2):
        app.bench.jobs.start("Waiting", lambda job: meet(job.work), needs="editing")
    app.bench.jobs.quick(meet)
    app.document.edit("Waiting", lambda scene, work: meet(work) or scene)
    app.settle()
    assert len(given) == POOL_THREADS and 3 * SPARE < sum(given) <= 4 * SPARE


def test_the_stepper_makes_way_for_a_whole_lease(app):
    app.load(GLIDER)
    app.press("Space")
    assert app.frame.engine
    with app.bench.budget.work(Share.WHOLE, Interrupt()):
        app.wait_until(lambda: app.document.frame.engine is None)
    assert app.frame.generation == 1
