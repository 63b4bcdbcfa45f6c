"""Owns a TileField's memory. That starts as one small block, as reserving addresses costs more than a short run.

Of the memory allowed, it leaves enough for a snapshot, so a run that has stopped for want of memory can be kept.
"""

import ctypes
import math
from typing import Any, NamedTuple

import numpy as np

from engine.errors import MemoryLimitError
from engine.native.callbacks import CACHE_LINE
from engine.native.memory import Reservation
from engine.native.pointers import Ids, Words, address_of
from engine.steppers.tiles.directory import free_idle_tiles, refile
from engine.steppers.tiles.layout import CHUNK, SIDE, Alarm, Phase, Tile, TileField
from engine.system.work import Resources

FIRST_LIMIT = 128
FEWEST_TILES, MOST_TILES = 256, 1 << 30  # whatever the memory allowed
SNAPSHOT_BYTES, SNAPSHOT_BYTES_A_PLANE = 1200, 1400  # at its peak, for each tile that is full of cells
SLACK = CHUNK * Alarm.SIZE  # alarms are scanned a whole chunk at a time


class _Array(NamedTuple):
    """Names a pointer in a TileField or a Phase, and says how many bytes it needs for each tile."""

    owner: Any
    name: str
    bytes_a_tile: float

    def size(self, tiles: int) -> int:
        return math.ceil((tiles * self.bytes_a_tile + SLACK) / CACHE_LINE) * CACHE_LINE


class Storage:
    def __init__(self, planes: int, resources: Resources) -> None:
        self.field = TileField.new(planes=planes, tile_words=planes * SIDE, end=1, sweep_at=FIRST_LIMIT // 2)
        self.address, self._resources, self._phases = address_of(self.field), resources, (Phase.new(), Phase.new())
        self.field.present, self.field.future = map(address_of, self._phases)
        in_phase = {"cells": planes * SIDE * Words.SIZE, "alarms": Alarm.SIZE, "awake_chunks": 1 / CHUNK}
        in_field = {"tiles": Tile.SIZE, "buckets": 2 * Ids.SIZE, "chunks": Ids.SIZE / CHUNK}
        in_field |= {"wanting": Ids.SIZE, "bordering": Ids.SIZE}
        self._arrays = [_Array(phase, *item) for phase in self._phases for item in in_phase.items()]
        self._arrays += [_Array(self.field, *item) for item in in_field.items()]
        bytes_a_tile = 2 * sum(in_phase.values()) + sum(in_field.values())
        self._bytes_a_tile = math.ceil(bytes_a_tile) + SNAPSHOT_BYTES + planes * SNAPSHOT_BYTES_A_PLANE
        self._capacity = self._tiles_in(resources.memory)
        self._reservations: list[Reservation] = []
        self._share_out_first_block()
        self._set_limit(FIRST_LIMIT)

    @property
    def spare_capacity(self) -> int:
        return int(self._capacity - self.field.count)

    def _tiles_in(self, memory: int) -> int:
        return min(max(memory // self._bytes_a_tile, FEWEST_TILES), MOST_TILES)

    def make_room(self, may_free: bool) -> None:
        field = self.field
        limit = min(2 * field.limit, self._tiles_in(self._resources.claim(2 * field.limit * self._bytes_a_tile)))
        if field.limit < limit:
            self._grow(limit)
            return
        before = field.count
        if may_free and not field.listed:
            free_idle_tiles(self.address)
        if field.count == before:
            raise MemoryLimitError.over(self._resources.memory)

    def _share_out_first_block(self) -> None:
        sizes = [array.size(FIRST_LIMIT) for array in self._arrays]
        self._first_block = np.zeros(sum(sizes) + CACHE_LINE, np.uint8)
        start = address_of(self._first_block)
        start += -start % CACHE_LINE
        for array, size in zip(self._arrays, sizes, strict=True):
            setattr(array.owner, array.name, start)
            start += size

    def _grow(self, limit: int) -> None:
        reservations = self._reservations or [Reservation(array.size(self._capacity)) for array in self._arrays]
        for array, reservation in zip(self._arrays, reservations, strict=True):
            reservation.commit(array.size(limit))
        if not self._reservations:
            self._move_into(reservations)
        self._set_limit(limit)

    def _move_into(self, reservations: list[Reservation]) -> None:
        for array, reservation in zip(self._arrays, reservations, strict=True):
            ctypes.memmove(reservation.address, getattr(array.owner, array.name), array.size(FIRST_LIMIT))
            setattr(array.owner, array.name, reservation.address)
        self._reservations = reservations
        del self._first_block

    def _set_limit(self, limit: int) -> None:
        self.field.limit, self.field.bucket_mask = limit, (1 << limit.bit_length()) - 1
        refile(self.address)
