import random

from engine.analysis.counting import count, stride_for
from engine.analysis.series import BUCKETS, Sample, Series, to_csv
from engine.system.work import Work
from tests.engine.analysis.scenes import scene


def test_a_short_run_is_counted_at_every_generation():
    series = Series(0, count(scene("R-pentomino"), 1103, stride_for(1103, 116), Work.alone()))
    assert [sample.generation for sample in series.samples()] == list(range(1104))
    assert max(series.samples(), key=lambda sample: sample.population) == (821, 319)
    assert to_csv(series.before(3).samples()) == "generation,population\n0,5\n1,6\n2,7\n"


def test_a_vast_run_is_sampled():
    samples = list(count(scene("Gosper glider gun"), 2**100, stride_for(2**100, 10**29), Work.alone()))
    assert len(samples) == 257
    assert samples[-1] == (2**100, 211_275_100_038_038_233_582_783_867_604)


def test_memory_is_bounded_and_extremes_are_kept():
    chance = random.Random(2)
    samples = [Sample(7 + 3 * time, chance.randrange(10**9)) for time in range(10 * BUCKETS)] + [Sample(2**200, 5000)]
    series = Series(7, samples[:-1])
    assert BUCKETS < len(series.samples()) <= 2 * BUCKETS + 2
    series.add(samples[-1])
    for extreme in (min, max):
        assert extreme(samples, key=lambda sample: sample.population) in series.samples()
        assert extreme(samples) in series.samples()
