"""A program that uses Glidery may fork at any moment, and the child then computes what the parent would."""

import subprocess
import sys

import pytest

from tests.conftest import PROJECT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks safely with threads running")


@pytest.mark.parametrize(
    "moment",
    [
        "just_after_a_first_advance",
        "while_a_rule_compiles",
        "while_numba_compiles",
        "while_a_pattern_is_edited",
        "while_a_module_loads",
        "while_one_lock_is_held_and_the_next_is_needed",
        "while_a_child_process_starts",
        "with_steppers_whose_threads_have_worked",
        "never_in_the_middle_of_an_import",
    ],
)
def test_a_fork(moment):
    subprocess.run([sys.executable, "-m", "tests.engine.forks", moment], cwd=PROJECT, check=True)
