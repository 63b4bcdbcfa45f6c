"""How long submissions take, and how a card is rated, on a simulated card whose clock only its own work moves."""

import pytest

from engine.rules import LIFE
from engine.steppers.gpu import self_check, timing
from engine.steppers.gpu.allowance import LONGEST_SECONDS
from engine.steppers.gpu.device import Tiling
from engine.steppers.gpu.field import TILE_OVERHEAD, Field

TILING = Tiling(rows=128, depth=8)
LAYOUT = self_check.tube(LIFE, 16 * TILING.kept_width, 146 * TILING.kept_height)
TRILLION = 1e12  # cells a second


class SimulatedCard:
    """It computes nothing. Each wait for it takes a round trip, and then the next of the `delays`."""

    def __init__(self, round_trip, cells_a_second=TRILLION, delays=()):
        self.now, self.round_trip, self.delays = 0.0, round_trip, list(delays)
        self.cells_a_second, self.longest_work = cells_a_second, 0.0

    def build(self, _rule):
        return TILING

    def allocate(self, _nbytes):
        return None

    def free(self, _buffer):
        pass

    def write(self, _buffer, _offset, _data):
        pass

    def read(self, _buffer, _nbytes):
        self.now += self.round_trip + (self.delays.pop(0) if self.delays else 0)

    def run(self, kernel, job, _source, _target, groups, passes):
        if kernel == "step":
            generations = (job[-3] + TILE_OVERHEAD) * TILING.depth / (TILING.depth + TILE_OVERHEAD)
            cells = passes * groups[0] * groups[1] * TILING.kept_width * TILING.kept_height
            self.now += (seconds := generations * cells / self.cells_a_second)
            self.longest_work = max(self.longest_work, seconds)


def field_on(card):
    field = Field(card, lambda: card.now)
    field.start(LAYOUT)
    return field


def share_of_its_speed(card, field, seconds=10, generations_a_request=1 << 20):
    started, generations = card.now, 0
    while card.now < started + seconds:
        generations += field.advance(generations_a_request, 0)
    return generations * LAYOUT.rect.width * LAYOUT.rect.height / (card.now - started) / card.cells_a_second


@pytest.mark.parametrize("cells_a_second", [0.01 * TRILLION, TRILLION])
@pytest.mark.parametrize(("round_trip", "least_share"), [(0.0001, 0.95), (0.002, 0.8), (0.008, 0.8), (0.016, 0.7)])
def test_a_slow_round_trip_costs_little_of_the_speed(round_trip, least_share, cells_a_second):
    card = SimulatedCard(round_trip, cells_a_second)
    assert share_of_its_speed(card, field_on(card)) > least_share
    assert card.longest_work <= 1.01 * LONGEST_SECONDS


def test_the_submissions_follow_a_round_trip_that_changes():
    card = SimulatedCard(0.001)
    field = field_on(card)
    for card.round_trip, least_share in [(0.001, 0.9), (0.009, 0.8), (0.04, 0.5), (0.001, 0.9)]:
        assert share_of_its_speed(card, field) > least_share
    card.longest_work = 0
    share_of_its_speed(card, field)
    assert card.longest_work < 0.016, "with a quick driver, the desktop draws at every frame"


@pytest.mark.parametrize("waits", [1, 2, 5])
def test_a_stall_neither_slows_the_run_for_long_nor_makes_a_submission_long(waits):
    card = SimulatedCard(0.002)
    field = field_on(card)
    share_of_its_speed(card, field, 1)
    card.delays = [1.0] * waits
    share_of_its_speed(card, field, waits)
    assert share_of_its_speed(card, field, 2) > 0.8
    assert card.longest_work < 5 * LONGEST_SECONDS


def test_a_request_for_one_generation_does_not_shrink_the_next_submission():
    field = field_on(card := SimulatedCard(0.008))
    share_of_its_speed(card, field, 1)
    usual = field.advance(1 << 20, 0)
    assert field.advance(1, 0) == 1
    assert field.advance(1 << 20, 0) >= usual > 100


@pytest.mark.parametrize("round_trip", [0.0001, 0.002, 0.008])
@pytest.mark.parametrize("delays", [[], [0.5], [0.06] * 8, [0] * 20 + [0.3]], ids=["none", "first", "waking", "later"])
def test_a_slow_round_does_not_spoil_the_rating(round_trip, delays):
    card = SimulatedCard(round_trip, delays=delays)
    cells_a_second = 8 / timing.seconds_a_byte(Field(card, lambda: card.now), LIFE)
    assert 0.7 * TRILLION < cells_a_second <= TRILLION
    assert card.now < 2 + sum(delays)
