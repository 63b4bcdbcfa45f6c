"""The memory behind a Field."""

from engine.errors import MemoryLimitError
from engine.native.memory import Reservation
from engine.native.pointers import address_of
from engine.steppers.tiles.directory import free_idle_tiles, refile
from engine.steppers.tiles.layout import CHUNK, SIDE, Field, Phase, Tile

FIRST_LIMIT = 256
MOST_TILES = 1 << 30
SLACK = 256  # flags are scanned in whole blocks


class Storage:
    def __init__(self, planes: int, memory: int) -> None:
        self.field = Field.new(planes=planes, tile_words=planes * SIDE, end=1, sweep_at=FIRST_LIMIT // 2)
        self.address = address_of(self.field)
        self._memory, self._phases = memory, (Phase.new(), Phase.new())
        self.field.present, self.field.future = map(address_of, self._phases)
        phase_sizes = {"cells": 8 * planes * SIDE, "awake": 2, "awake_chunks": 1 / CHUNK}
        field_sizes = {"tiles": Tile.SIZE, "buckets": 8, "chunks": 4 / CHUNK, "wanting": 4, "bordering": 4}
        self._bytes_a_tile = 2 * sum(phase_sizes.values()) + sum(field_sizes.values())
        self._capacity = min(max(int(memory / self._bytes_a_tile), FIRST_LIMIT), MOST_TILES)
        self._regions: list[tuple[Reservation, float]] = []
        for owner, sizes in ((self._phases[0], phase_sizes), (self._phases[1], phase_sizes), (self.field, field_sizes)):
            for name, size in sizes.items():
                self._regions.append((Reservation(int(self._capacity * size) + SLACK), size))
                setattr(owner, name, self._regions[-1][0].address)
        self._set_limit(FIRST_LIMIT)

    @property
    def nbytes(self) -> int:
        return int(self.field.limit * self._bytes_a_tile)

    @property
    def spare_capacity(self) -> int:
        return int(self._capacity - self.field.count)

    def make_room(self, may_free: bool) -> None:
        field = self.field
        if field.limit < self._capacity:
            self._set_limit(min(2 * field.limit, self._capacity))
            return
        before = field.count
        if may_free and not field.listed:
            free_idle_tiles(self.address)
        if field.count == before:
            raise MemoryLimitError(f"the pattern does not fit in the {self._memory >> 20} MB allowed")

    def _set_limit(self, limit: int) -> None:
        for region, size in self._regions:
            region.commit(int(limit * size) + SLACK)
        self.field.limit, self.field.bucket_mask = limit, (1 << limit.bit_length()) - 1
        refile(self.address)
