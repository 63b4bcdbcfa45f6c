"""Blends colours, which are integers of the form 0xRRGGBB."""

from collections.abc import Sequence


def blend(first: int, second: int, share: float) -> int:
    """Returns the colour that lies `share` of the way from the first to the second."""
    channels = (((first >> shift) & 255, (second >> shift) & 255, shift) for shift in (0, 8, 16))
    return sum(round(one + (other - one) * share) << shift for one, other, shift in channels)


def along(stops: Sequence[int], share: float) -> int:
    """Returns the colour that lies `share` of the way along a gradient of evenly spaced stops."""
    place = share * (len(stops) - 1)
    return blend(stops[int(place)], stops[min(int(place) + 1, len(stops) - 1)], place % 1)
