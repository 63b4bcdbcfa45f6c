"""The one core that tells objects apart, follows them, and runs scenes until they have settled.

The census, Identify, the builder's tools and the soup search all call it, so they agree. `cells` and `sparse_rule` hold
and step lists of cells, which `splitting` takes apart. An `orbit` is an object's cycle, and a `body` its path through
space and time. `meetings` runs bodies only through the spans in which their boxes overlap, so a collision that is 10^12
generations away costs nothing.

`settling` has two paths, which the tests compare scene by scene: the compiled `field`, and the `careful` one, which
splits at growing intervals until it finds only objects that never meet, and then bisects.
"""

from engine.system.lazy import load_lazily

load_lazily(__name__, "brief_runs", "rewinding", "settling", "ships", "splitting")
