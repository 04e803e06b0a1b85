"""Invented charts in Yahoo's format, which end on the day of `QUOTE`."""

import math

from tests.builders import QUOTE

LENGTH = 400


def stamp(index):
    return QUOTE["time"] - (LENGTH - 1 - index) * 86_400


def true_closes(last=10.0):
    """Moves of about 1% a day."""
    return [last * (1 + 0.02 * math.sin(back * 0.7) + back / 4000) for back in range(LENGTH - 1, -1, -1)]


def scaled(closes, factor, start=0, end=LENGTH):
    return [close * factor if start <= index < end else close for index, close in enumerate(closes)]


def chart(closes, splits=None, volumes=(), currency="USD", price=None, dividends=None):
    """`splits` and `dividends` are by index."""
    events = {
        "splits": {
            day: {"date": stamp(day), "numerator": ratio, "denominator": 1} for day, ratio in (splits or {}).items()
        },
        "dividends": {day: {"date": stamp(day), "amount": amount} for day, amount in (dividends or {}).items()},
    }
    return {
        "meta": {"currency": currency, "regularMarketPrice": price or closes[-1], "regularMarketTime": QUOTE["time"]},
        "timestamp": [stamp(index) for index in range(len(closes))],
        "indicators": {"quote": [{"close": closes, "volume": list(volumes)}]},
        "events": events,
    }
