from tests.engine.formats.fuzzing import fuzz


def test_damaged_files_are_refused_or_read_and_nothing_else():
    outcomes, _ = fuzz(2500, seed=1)
    assert set(outcomes) == {"refused", "rle", "macrocell", "plaintext", "life105", "life106", "mcell", "apgcode"}
