"""Runs a range of soups on this thread: by the fast path, and with care where that gives up."""

from __future__ import annotations

import threading
import time
from dataclasses import replace
from functools import cache
from typing import cast

import numpy as np
from numpy.typing import NDArray

from engine.circuits.circuit import circuits_of
from engine.circuits.vectors import host_target
from engine.native.callbacks import CACHE_LINE
from engine.native.pointers import Ids, address_of
from engine.objects.cells import Cells
from engine.objects.fate import CutOff
from engine.objects.field import layout
from engine.objects.field.layout import BLOCK_WIDTH, SOUP_BITS, SOUP_ROWS, STRIP_ROWS, STRIPS, Batch, SoupField
from engine.objects.field.loop import first_settled_look, run_batch
from engine.objects.field.shapes import ShapeTable
from engine.objects.field.vectors import compile_round
from engine.objects.kernels import Integers
from engine.objects.sparse_rule import sparse_rule_of
from engine.pattern import Pattern
from engine.rules import LIFE, Rule
from engine.soup_search import careful
from engine.soup_search.haul import RECORDS, Haul, SoupRecord
from engine.soup_search.recipe import SoupRecipe
from engine.soups.catagolue import SIDE, arranged, layout_of, soup_cells, soup_hash
from engine.state import State
from engine.steppers.processor_engines import TILES
from engine.system.interrupt import Interrupt
from engine.system.work import Resources, Work

BATCH_SOUPS = 256  # between two looks at the clock
CAREFUL_BYTES = 256 << 20  # far more than a soup can need before it is cut off
_PLANE_BYTES = STRIPS * STRIP_ROWS * Ids.SIZE + 21 * CACHE_LINE  # staggered, as the strips are
_NO_RECORD = -1
_on_this_thread = threading.local()


class Sifter:
    """It keeps what it has learnt of a rule's objects from one range to the next."""

    def __init__(self, rule: Rule, work: Work) -> None:
        self._rule, self._work = rule, work
        self._code = compile_round(circuits_of(rule.transition, host_target().has_ternary)[0])
        self._planes = np.zeros(3 * _PLANE_BYTES + CACHE_LINE, np.uint8)
        start = address_of(self._planes) + -address_of(self._planes) % CACHE_LINE
        even, odd, envelope = (start + plane * _PLANE_BYTES for plane in range(3))
        self._field = SoupField.new(kernel=self._code.address, even=even, odd=odd, envelope=envelope)
        self._forget()

    def sift(self, recipe: SoupRecipe, soups: range, seconds: float) -> Haul:
        """As many of the first soups as there is time for, and at least one."""
        deadline = time.perf_counter() + seconds
        if self._table.is_nearly_full:
            self._forget()
        self._table.take_counts()  # a range that failed halfway has left some, and its soups will be run again
        hashes = np.frombuffer(b"".join(map(soup_hash, map(recipe.soup_id, soups))), np.uint8)
        lifespans, ashes = np.full((2, len(soups)), _NO_RECORD, np.int64)
        batch = Batch.new(
            first=soups.start,
            hashes=address_of(hashes),
            rows_of_bits=address_of(_rows_of_bits(layout_of(recipe.symmetry, self._rule))),
            counters=address_of(self._table.counters),
            lifespans=address_of(lifespans),
            ashes=address_of(ashes),
        )
        set_aside = Haul()
        while batch.done < len(soups):
            self._work.check()
            batch.count = min(len(soups), batch.done + BATCH_SOUPS)
            ending = run_batch(address_of(self._field), address_of(batch))
            if ending != layout.SETTLED and not self._learn(ending):
                set_aside += self._judge(recipe, soups[batch.done], ending)
                batch.done += 1
            if batch.done and (time.perf_counter() > deadline or self._table.is_nearly_full):
                break
        census, samples = self._table.take_counts()
        counted = Haul((), census, samples, _records(soups, lifespans), _records(soups, ashes))
        return replace(counted + set_aside, ranges=(soups[: batch.done],))

    def _forget(self) -> None:
        self._table = ShapeTable(sparse_rule_of(self._rule), self._work.resources.memory // 4)
        self._field.shapes = address_of(self._table.shapes)

    def _learn(self, ending: int) -> bool:
        """Whether the fast path should now try the soup again."""
        if ending not in (layout.UNKNOWN_ASH, layout.UNKNOWN_SHIP) or self._table.is_nearly_full:
            return False
        keys = np.sort(np.frombuffer(self._field.clump.cells, np.int64, self._field.clump.size))
        learn = self._table.learn_ash if ending == layout.UNKNOWN_ASH else self._table.learn_ship
        return learn(Cells(keys, np.ones(len(keys), np.uint8)), self._work)

    def _judge(self, recipe: SoupRecipe, number: int, ending: int) -> Haul:
        if ending == layout.EXPLODED:
            return careful.cut_off_haul(number, CutOff.EXPLODES)
        cells = soup_cells(recipe.symmetry, recipe.soup_id(number), self._rule)
        return careful.judge(number, State(Pattern.from_array(cells), self._rule), self._table.code_of, self._work)


def allow(work: Work) -> None:
    """Sets the memory and the interrupt of this thread's sifters, which otherwise have a process to themselves."""
    _on_this_thread.work = work


def sifter_for(recipe: SoupRecipe) -> Sifter:
    """This thread's, which is kept for as long as the rule stays the same."""
    rule = recipe.rule, recipe.rule_file
    if getattr(_on_this_thread, "rule", None) != rule:
        parsed, alone = recipe.parsed_rule(), Work(Interrupt(), Resources(CAREFUL_BYTES, threads=1))
        work = getattr(_on_this_thread, "work", alone)
        load_code(parsed)
        _on_this_thread.sifter, _on_this_thread.rule = Sifter(parsed, work), rule
    return cast(Sifter, _on_this_thread.sifter)


def load_code(rule: Rule) -> None:
    """All that a search would otherwise stop to compile or load."""
    field, batch, block = SoupField.new(), Batch.new(), Pattern.from_array(np.ones((2, 2), np.uint8))
    run_batch(address_of(field), address_of(batch))
    first_settled_look(address_of(field.populations), 0, 0)
    ShapeTable(sparse_rule_of(LIFE)).learn_ash(Cells.from_pattern(block), Work.alone())
    TILES.load(rule)
    TILES.compile(rule)


@cache
def _rows_of_bits(layout_name: str) -> NDArray[np.uint32]:
    """What a Batch says, with the soup in the middle of its rows and of its strip."""
    rows = np.zeros((SOUP_BITS, SOUP_ROWS), np.uint32)
    for bit, square in enumerate(np.unpackbits(np.packbits(np.eye(SOUP_BITS, dtype=np.uint8), 1, "little"), 1)):
        cells = arranged(layout_name, square.reshape(SIDE, SIDE))
        height, width = cells.shape
        top, left = (SOUP_ROWS - height) // 2, (BLOCK_WIDTH - width) // 2
        rows[bit, top : top + height] = cells @ (1 << np.arange(left, left + width))
    return rows


def _records(soups: range, sizes: Integers) -> tuple[SoupRecord, ...]:
    largest = np.argsort(-sizes, kind="stable")[:RECORDS].tolist()
    return tuple(SoupRecord(soups[index], int(sizes[index])) for index in largest if sizes[index] != _NO_RECORD)
