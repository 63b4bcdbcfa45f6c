import psutil

from app.desktop.error_reports import ErrorReports
from engine.steppers.gpu.field import Field
from tests.app.driver import GLIDER, cells_of
from tests.engine.steppers.gpu.conftest import webgpu  # noqa: F401


def test_the_status_line_names_the_adapter_and_a_run_outlives_its_child(app, webgpu, request):  # noqa: F811
    request.addfinalizer(ErrorReports(app.window, app.bench.notices).close)
    app.wait_until(app.bench.preparation.is_ready)  # until then a glider would run on a stand-in
    others = set(psutil.Process().children())
    app.bench.settings.change(engine="gpu")
    app.load(GLIDER)
    app.press(*["Space"] * 4)
    assert webgpu.call(Field.adapter).name in app.frame.engine
    assert app.shows_alive((2, 1)) and not app.shows_alive((1, 0))

    [child] = set(psutil.Process().children()) - others
    child.kill()
    app.press(*["Space"] * 4)
    app.wait_until(lambda: "on the processor" in app.notice)
    assert app.cells() == cells_of(GLIDER, 2, 2) and "gpu" not in app.frame.engine
