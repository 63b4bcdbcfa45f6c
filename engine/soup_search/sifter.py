"""Runs a range of soups on this thread: by the fast path, and with care where that gives up."""

from __future__ import annotations

import threading
import time
from dataclasses import replace
from functools import lru_cache
from typing import cast

import numpy as np
from numpy.typing import NDArray

from engine.native.pointers import address_of
from engine.objects.fate import CutOff, field_refusal
from engine.objects.field.layout import BLOCK_HEIGHT, BLOCK_WIDTH, EXPLODED, SETTLED
from engine.objects.field.loop import first_settled_look
from engine.objects.field.runner import FieldRunner
from engine.objects.field.shapes import MOST_CODES, sparse_table
from engine.objects.kernels import Integers
from engine.objects.sparse_rule import sparse_rule_of
from engine.pattern import Pattern
from engine.rules import LIFE, Rule
from engine.soup_search import careful
from engine.soup_search.batches import LARGEST_SIDE, SOUP_BITS, Batch, ObjectCounter, run_batch
from engine.soup_search.haul import RECORDS, Haul, SoupRecord
from engine.soup_search.recipe import SoupRecipe
from engine.soups.catagolue import SIDE, Layout, layout_of, soup_cells, soup_hash
from engine.state import State
from engine.steppers.processor_engines import stepwise_engine
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work

BATCH_SOUPS = 256  # between two looks at the clock
CAREFUL_BYTES = 256 << 20  # far more than a soup can need before it is cut off
_NO_RECORD = -1
_on_this_thread = threading.local()


class Sifter:
    """It keeps what it has learnt of a rule's objects from one range to the next."""

    def __init__(self, rule: Rule, work: Work) -> None:
        self._rule, self._work = rule, work
        self._runner = None if field_refusal(rule) else FieldRunner(sparse_rule_of(rule), work)
        self._counters = sparse_table(MOST_CODES, ObjectCounter.LAYOUT)

    def sift(self, recipe: SoupRecipe, soups: range, seconds: float) -> Haul:
        """Runs as many of the first soups as there is time for, and at least one."""
        deadline, layout = time.perf_counter() + seconds, layout_of(recipe.symmetry, self._rule)
        if self._runner and (rows_of_bits := _rows_of_bits(layout)) is not None:
            return self._sift_on_field(self._runner, rows_of_bits, recipe, soups, deadline)
        haul = Haul()
        for number in soups:
            haul += self._judge(recipe, number)
            if time.perf_counter() > deadline:
                break
        return haul

    def _sift_on_field(
        self, runner: FieldRunner, rows_of_bits: NDArray[np.uint32], recipe: SoupRecipe, soups: range, deadline: float
    ) -> Haul:
        self._take_counts(runner)  # a range that failed halfway has left some, and its soups will be run again
        if runner.table.is_nearly_full:
            runner.forget()
        hashes = np.frombuffer(b"".join(map(soup_hash, map(recipe.soup_id, soups))), np.uint8)
        lifespans, ashes = np.full((2, len(soups)), _NO_RECORD, np.int64)
        batch = Batch.new(
            first=soups.start,
            hashes=address_of(hashes),
            strips=rows_of_bits.shape[1],
            rows=rows_of_bits.shape[2],
            rows_of_bits=address_of(rows_of_bits),
            counters=address_of(self._counters),
            lifespans=address_of(lifespans),
            ashes=address_of(ashes),
        )
        set_aside = Haul()
        while batch.done < len(soups):
            batch.count = min(len(soups), batch.done + BATCH_SOUPS)
            if (ending := runner.run(run_batch, address_of(batch))) != SETTLED:
                number = soups[batch.done]
                is_lost = ending == EXPLODED
                set_aside += careful.cut_off_haul(number, CutOff.EXPLODES) if is_lost else self._judge(recipe, number)
                batch.done += 1
            if batch.done and (time.perf_counter() > deadline or runner.table.is_nearly_full):
                break
        census, samples = self._take_counts(runner)
        counted = Haul((), census, samples, _records(soups, lifespans), _records(soups, ashes))
        return replace(counted + set_aside, ranges=(soups[: batch.done],))

    def _take_counts(self, runner: FieldRunner) -> tuple[dict[str, int], dict[str, tuple[int, ...]]]:
        """Returns the census and the samples since the last call."""
        codes = list(runner.table.codes)
        counters = self._counters[: len(codes)]
        seen = np.flatnonzero(counters["count"])
        counts, kept, samples = (counters[name][seen].tolist() for name in ("count", "sample_count", "samples"))
        counters["count"] = counters["sample_count"] = 0
        codes = [codes[index] for index in seen]
        soups = (tuple(numbers[:length]) for numbers, length in zip(samples, kept, strict=True))
        return dict(zip(codes, counts, strict=True)), dict(zip(codes, soups, strict=True))

    def _judge(self, recipe: SoupRecipe, number: int) -> Haul:
        cells = soup_cells(recipe.symmetry, recipe.soup_id(number), self._rule)
        return careful.judge(number, State(Pattern.from_array(cells), self._rule), self._work)


def allow(work: Work) -> None:
    """Sets the memory and the interrupt of this thread's sifters, which otherwise have a process to themselves."""
    _on_this_thread.work = work


def sifter_for(recipe: SoupRecipe) -> Sifter:
    """Returns this thread's sifter, which is kept for as long as the rule stays the same."""
    rule = recipe.rule, recipe.rule_file
    if getattr(_on_this_thread, "rule", None) != rule:
        parsed, alone = recipe.parsed_rule(), Work(Interrupt(), Resources(CAREFUL_BYTES, threads=1))
        work = getattr(_on_this_thread, "work", alone)
        load_code(parsed)
        _on_this_thread.sifter, _on_this_thread.rule = Sifter(parsed, work), rule
    return cast(Sifter, _on_this_thread.sifter)


def load_code(rule: Rule) -> None:
    """Compiles or loads all that a search would otherwise stop for."""
    Sifter(LIFE, Work.alone()).sift(SoupRecipe(str(LIFE), "C1", ""), range(1), 0)
    first_settled_look(address_of(np.zeros(1, np.int64)), 0, 0)
    engine = stepwise_engine(rule)
    engine.load(rule)
    engine.compile(rule)


@lru_cache(maxsize=4)
def _rows_of_bits(layout: Layout) -> NDArray[np.uint32] | None:
    """Returns the `rows_of_bits` of a Batch, with the soup in their middle, or None if it is too large for that."""
    squares = np.unpackbits(np.packbits(np.eye(SOUP_BITS, dtype=np.uint8), 1, "little"), 1).reshape(-1, SIDE, SIDE)
    height, width = layout.soup(squares[0]).shape
    if max(height, width) > LARGEST_SIDE:
        return None
    spare_rows, spare_columns = -height % (2 * BLOCK_HEIGHT), -width % BLOCK_WIDTH
    margins = [(spare // 2, spare - spare // 2) for spare in (spare_rows, spare_columns)]
    rows = [np.packbits(np.pad(layout.soup(square), margins), 1, "little").view(np.uint32) for square in squares]
    return np.ascontiguousarray(np.swapaxes(rows, 1, 2))


def _records(soups: range, sizes: Integers) -> tuple[SoupRecord, ...]:
    largest = np.argsort(-sizes, kind="stable")[:RECORDS].tolist()
    return tuple(SoupRecord(soups[index], int(sizes[index])) for index in largest if sizes[index] != _NO_RECORD)
