import re
import sys

import contents
from environment import PROJECT


def test_the_manual_lists_what_bundles_leave_out_of_the_standard_library():
    manual = (PROJECT / "docs" / "scripting.md").read_text(encoding="utf-8")
    listed = set(re.findall(r"`(\w+)`", re.search(r"standard library but for (.*?)\.\s", manual, re.DOTALL)[1]))
    left_out = {name for name in contents.UNUSED_MODULES if not name.startswith("_")}
    assert left_out & sys.stdlib_module_names <= listed <= left_out
