"""Threads and memory heed the process's affinity and a container's limits, which are laid out here as files."""

import os
import subprocess
import sys

import psutil
import pytest

from engine.soup_search.workers import workers_for
from engine.system import capacity
from engine.system.folders import SOURCE_ROOT
from engine.system.work import Work
from tests.engine.containers import MB, VERSION_1_MOUNTS, VERSION_2_MOUNT, lay_out_machine

CONTAINERS = {
    "version 2, in its own namespace": {
        "proc/self/cgroup": "0::/",
        "proc/self/mountinfo": VERSION_2_MOUNT,
        "sys/fs/cgroup/memory.max": 900 * MB,
        "sys/fs/cgroup/memory.high": "max",
        "sys/fs/cgroup/cpu.max": "250000 100000",
    },
    "version 2, limited by a group further up": {
        "proc/self/cgroup": "0::/jobs.slice/a:b.scope",
        "proc/self/mountinfo": VERSION_2_MOUNT,
        "sys/fs/cgroup/jobs.slice/memory.high": 900 * MB,
        "sys/fs/cgroup/jobs.slice/cpu.max": "30000 10000",
        "sys/fs/cgroup/other.slice/memory.max": 100 * MB,
    },
    "version 1, with the whole hierarchy in sight": {
        "proc/self/cgroup": "4:memory:/jobs/7\n3:cpuset:/\n2:cpu,cpuacct:/jobs/7\n0::/",
        "proc/self/mountinfo": VERSION_1_MOUNTS.format(top="/"),
        "sys/fs/cgroup/memory/memory.limit_in_bytes": 9223372036854771712,
        "sys/fs/cgroup/memory/jobs/memory.limit_in_bytes": 1000 * MB,
        "sys/fs/cgroup/memory/jobs/7/memory.limit_in_bytes": 900 * MB,
        "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us": -1,
        "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us": 100000,
        "sys/fs/cgroup/cpu,cpuacct/jobs/7/cpu.cfs_quota_us": 300000,
        "sys/fs/cgroup/cpu,cpuacct/jobs/7/cpu.cfs_period_us": 100000,
    },
    "version 1, with only the container's group mounted": {
        "proc/self/cgroup": "4:memory:/my pod/inner\n2:cpu,cpuacct:/my pod",
        "proc/self/mountinfo": VERSION_1_MOUNTS.format(top=r"/my\040pod"),
        "sys/fs/cgroup/memory/inner/memory.limit_in_bytes": 900 * MB,
        "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us": 300000,
        "sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us": 100000,
    },
}
UNLIMITED = {
    "no control groups": {},
    "no limits": {**CONTAINERS["version 2, in its own namespace"], "sys/fs/cgroup/memory.max": "max"}
    | {"sys/fs/cgroup/cpu.max": "max 100000"},
    "nonsense": {**CONTAINERS["version 2, in its own namespace"], "sys/fs/cgroup/memory.max": "-x"}
    | {"sys/fs/cgroup/cpu.max": "5 0"},
}


@pytest.mark.skipif(os.name == "nt", reason="Linux's paths")
@pytest.mark.parametrize("name", CONTAINERS)
def test_work_keeps_within_a_containers_limits(name, tmp_path, monkeypatch):
    lay_out_machine(tmp_path, monkeypatch, CONTAINERS[name])
    assert (capacity.usable_memory(), capacity.usable_processors()) == (900 * MB, 3)
    resources = Work.alone().resources
    assert (resources.memory, resources.threads) == (450 * MB, 3)
    assert workers_for(resources) < 3


@pytest.mark.parametrize("name", UNLIMITED)
def test_without_limits_the_whole_machine_is_usable(name, tmp_path, monkeypatch):
    lay_out_machine(tmp_path, monkeypatch, UNLIMITED[name])
    assert capacity.usable_memory() == psutil.virtual_memory().total
    assert (capacity.usable_processors(), capacity.usable_cores()) == (16, 8)


@pytest.mark.parametrize(("allowed", "cores"), [({0, 8}, 1), ({0, 1}, 2), ({2, 3, 4, 10}, 3)])
def test_only_the_allowed_cores_count_even_after_a_change(allowed, cores, tmp_path, monkeypatch):
    lay_out_machine(tmp_path, monkeypatch, {})
    assert Work.alone().resources.threads == 8
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: allowed)
    assert (capacity.usable_processors(), Work.alone().resources.threads) == (len(allowed), cores)


@pytest.mark.skipif(not hasattr(psutil.Process, "cpu_affinity"), reason="this system has no affinity")
def test_a_process_that_is_really_pinned_gets_one_thread():
    program = (
        "import psutil; from engine.system.work import Work; me = psutil.Process();"
        "me.cpu_affinity(me.cpu_affinity()[:1]); print(Work.alone().resources.threads)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=SOURCE_ROOT).strip() == b"1"
