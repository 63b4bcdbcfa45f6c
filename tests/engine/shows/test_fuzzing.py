import pytest

from tests.engine.shows import fuzzing


@pytest.mark.parametrize("seed", [*range(60), 957, 2341, 3755, 6077, 6550, 6649, 7860, 10508])
def test_any_script_is_read_and_has_the_same_future_after_saving(seed):
    fuzzing.check(seed)
