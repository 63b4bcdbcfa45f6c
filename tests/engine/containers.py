"""A machine of 8 cores and 16 processors, as the files by which Linux describes it and its containers."""

import os

from engine.system import capacity

MB = 1 << 20
VERSION_2_MOUNT = "35 24 0:30 / /sys/fs/cgroup rw,nosuid shared:9 - cgroup2 cgroup2 rw,nsdelegate"
VERSION_1_MOUNTS = """\
36 27 0:32 / /sys/fs/cgroup rw,relatime - tmpfs tmpfs rw,mode=755
37 36 0:33 {top} /sys/fs/cgroup/cpu,cpuacct rw,relatime - cgroup cgroup rw,cpu,cpuacct
39 36 0:35 {top} /sys/fs/cgroup/cpuset rw,relatime - cgroup cgroup rw,cpuset
40 36 0:36 {top} /sys/fs/cgroup/memory rw,relatime master:4 - cgroup cgroup rw,memory
46 36 0:42 / /sys/fs/cgroup/unified rw,relatime - cgroup2 cgroup2 rw"""


def lay_out_machine(root, monkeypatch, files):
    siblings = {
        f"sys/devices/system/cpu/cpu{n}/topology/thread_siblings_list": f"{n % 8},{n % 8 + 8}" for n in range(16)
    }
    for name, text in (siblings | files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f"{text}\n")
    monkeypatch.setattr(capacity, "SYSTEM_ROOT", root)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(16)), raising=False)


def enter_container(root, monkeypatch, megabytes, processors):
    limits = {"sys/fs/cgroup/memory.max": megabytes * MB, "sys/fs/cgroup/cpu.max": f"{processors}00000 100000"}
    lay_out_machine(root, monkeypatch, {"proc/self/cgroup": "0::/", "proc/self/mountinfo": VERSION_2_MOUNT} | limits)
