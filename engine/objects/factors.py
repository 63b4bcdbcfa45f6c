"""The factors of a period."""

from collections.abc import Callable, Iterator


def prime_factors(number: int) -> Iterator[int]:
    """Yields each as often as it divides the number."""
    factor = 2
    while number > 1:
        factor = factor if factor * factor <= number else number
        if number % factor:
            factor += 1
        else:
            number //= factor
            yield factor


def most_parts(number: int, can_be_cut: Callable[[int], bool]) -> int:
    """Returns the greatest divisor of a number that passes a test, which must pass just that one's divisors."""
    parts = 1
    for factor in prime_factors(number):
        parts *= factor if can_be_cut(parts * factor) else 1
    return parts
