"""Finds how much of the machine this process may use, given its affinity and the limits of its container.

A container's limits are those of its Linux control groups, in version 1 or 2. A child process inherits them all.
"""

import os
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePosixPath

import psutil

SYSTEM_ROOT = Path("/")
_MEMORY_LIMITS = ("memory.max", "memory.high", "memory.limit_in_bytes")  # the last is of version 1


def usable_memory() -> int:
    """Returns the bytes that the machine has, or the container's limit if that is less."""
    return _memory(SYSTEM_ROOT)


def usable_processors() -> int:
    """Returns how many threads can run at once. A core with two hardware threads counts twice."""
    return _within_quota(len(_allowed_processors()))


def usable_cores() -> int:
    """Returns how many threads can run at once with a physical core each."""
    return _within_quota(_cores_among(_allowed_processors(), SYSTEM_ROOT))


def _allowed_processors() -> frozenset[int]:
    """Returns the processors that it may run on. It asks each time, as a program may pin itself at any moment."""
    if hasattr(os, "sched_getaffinity"):
        return frozenset(os.sched_getaffinity(0))
    affinity = getattr(psutil.Process(), "cpu_affinity", None)  # macOS has none
    return frozenset((affinity() if affinity else None) or range(os.cpu_count() or 1))


def _within_quota(count: int) -> int:
    return min(count, _processor_quota(SYSTEM_ROOT) or count)


@cache
def _cores_among(processors: frozenset[int], root: Path) -> int:
    folder = root / "sys/devices/system/cpu"
    cores = {_text_of(folder / f"cpu{number}/topology/thread_siblings_list") for number in processors}
    if "" in cores:  # only Linux says which processors share a core
        return min(len(processors), psutil.cpu_count(logical=False) or 1)
    return len(cores)


@cache
def _memory(root: Path) -> int:
    limits = (_text_of(group / name) for group in _control_groups("memory", root) for name in _MEMORY_LIMITS)
    return min([psutil.virtual_memory().total, *(int(limit) for limit in limits if limit.isdecimal())])


@cache
def _processor_quota(root: Path) -> int | None:
    """Returns the processors' worth of time that the container has, rounded up, or None if it has no limit."""
    quotas = []
    for group in _control_groups("cpu", root):
        version_1 = f"{_text_of(group / 'cpu.cfs_quota_us')} {_text_of(group / 'cpu.cfs_period_us')}"
        if limit := re.fullmatch(r"([1-9]\d*) ([1-9]\d*)", _text_of(group / "cpu.max") or version_1):
            quotas.append(-(-int(limit[1]) // int(limit[2])))
    return min(quotas, default=None)


def _control_groups(controller: str, root: Path) -> Iterator[Path]:
    """Yields the folders of this process's group and of those above it, since the limits of each apply."""
    memberships = {}
    for names, path in re.findall(r"^\d+:([^:\n]*):(.*)$", _text_of(root / "proc/self/cgroup"), re.MULTILINE):
        if not names or controller in names.split(","):
            memberships["cgroup" if names else "cgroup2"] = PurePosixPath(path)
    mounts = _text_of(root / "proc/self/mountinfo")
    for top, place, kind, options in re.findall(r"^(?:\S+ ){3}(\S+) (\S+) .* - (\S+) \S+ (\S+)$", mounts, re.MULTILINE):
        if kind in memberships and (kind == "cgroup2" or controller in options.split(",")):
            # A container often has only its own group mounted, as the top of the hierarchy.
            own, top = memberships[kind], _unescaped(top)
            below = own.relative_to(top) if own.is_relative_to(top) and ".." not in own.parts else PurePosixPath()
            yield from (root / _unescaped(place).lstrip("/") / group for group in (below, *below.parents))


def _unescaped(path: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda octal: chr(int(octal[1], 8)), path)


def _text_of(file: Path) -> str:
    try:
        return os.fsdecode(file.read_bytes()).strip()
    except OSError:
        return ""
