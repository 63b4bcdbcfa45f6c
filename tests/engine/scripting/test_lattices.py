"""Golly's calls in rules that Golly does not run."""

import pytest


@pytest.mark.parametrize(
    ("rule", "call", "reason"),
    [("B4/S456L", "rotate(0)", "right angle"), ("BBM", "advance(0, 1)", "even"), ("Phoenix", "advance(1, 3)", "even")],
)
def test_what_would_change_a_patterns_future_is_refused(run, rule, call, reason):
    result = run(f"""
        g.new(""); g.setrule("{rule}"); g.setcell(0, 0, 1); g.select([0, 0, 4, 4])
        try:
            g.{call}
        except RuntimeError as error:
            assert "{reason}" in str(error) and g.getcells(g.getrect()) == [0, 0]
            g.show("refused")
    """)
    assert result.shown == ["refused"]
