"""Units of measure, as questions say them and as the names of columns abbreviate them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple


class Unit(NamedTuple):
    """`size` is in the dimension's base unit, so that a cent has 0.01 and a minute 60."""

    name: str
    dimension: str
    size: Decimal


# Each unit is its size, its name, and its other spellings. Currencies are not converted into each other.
_TABLE = {
    "money": """1 dollars dollar $ usd bucks € eur euro euros £ gbp pound pounds quid ¥ yen ₹ rupees chf francs;
        0.01 cents cent ¢ pence penny pennies; 0.000001 micros""",
    "time": """0.000000001 nanoseconds nanosecond ns nanos; 0.000001 microseconds microsecond µs usec;
        0.001 milliseconds millisecond ms msec msecs millis; 1 seconds second s sec secs; 60 minutes minute min mins m;
        3600 hours hour h hr hrs; 86400 days day d; 604800 weeks week wk wks w; 1209600 fortnights fortnight;
        2629800 months month mo mos mths; 7889400 quarters quarter; 31557600 years year yr yrs y;
        315576000 decades decade""",
    "mass": """0.001 milligrams milligram mg; 1 grams gram g grammes; 1000 kilograms kilogram kg kgs kilo kilos;
        1000000 tonnes tonne ton tons t; 28.349523125 ounces ounce oz; 453.59237 pounds pound lb lbs""",
    "length": """0.001 millimetres millimetre millimeters millimeter mm;
        0.01 centimetres centimetre centimeters centimeter cm; 1 metres metre meters meter m;
        1000 kilometres kilometre kilometers kilometer km kms; 0.0254 inches inch; 0.3048 feet foot ft;
        0.9144 yards yard yd yds; 1609.344 miles mile mi""",
    "area": "1 sqm; 0.09290304 sqft; 10000 hectares hectare ha; 4046.8564224 acres acre",
    "volume": """0.001 millilitres millilitre milliliters milliliter ml; 0.01 centilitres cl;
        1 litres litre liters liter l; 3.785411784 gallons gallon gal""",
    "data": """1 bytes byte; 1024 kilobytes kilobyte kb kib; 1048576 megabytes megabyte mb mib megs;
        1073741824 gigabytes gigabyte gb gib gigs; 1099511627776 terabytes terabyte tb tib""",
    "speed": "1 kph kmh; 1.609344 mph; 1.852 knots",
    "power": "1 watts watt w; 1000 kilowatts kilowatt kw; 1000000 megawatts megawatt mw",
    "energy": "1 wh; 1000 kwh; 1000000 mwh; 1000000000 gwh",
    "ratio": "1 fraction; 0.01 percent % pct percentage; 0.0001 bps",
}
# In a column's name these are more often something else: a part of a date, a minimum, a coordinate, a meter.
_NOT_IN_NAMES = frozenset(
    """year yr y quarter month mo week wk w day d hour hr h minute second decade fortnight
    t l meter yard mile foot""".split()  # noqa: SIM905
)
_ONLY_AT_THE_END = frozenset({"min", "m", "s", "g", "sec", "mi", "ha", "cl", "ms", "mm", "ft", "ns", "gal", "tb"})


def _read_table() -> dict[str, list[Unit]]:
    units = defaultdict(list)
    for dimension, entries in _TABLE.items():
        for entry in entries.split(";"):
            size, *spellings = entry.split()
            for spelling in spellings:
                units[spelling].append(Unit(spellings[0], dimension, Decimal(size)))
    return dict(units)


UNITS = _read_table()  # a spelling may have several meanings: "m", "pounds"


def units_in_name(words: Sequence[str]) -> list[Unit]:
    """What the unit in a column's name may be: `duration_ms`, `weight_in_kg`, `minutes_played`."""
    if "per" in words:  # `cents_per_km` is in cents
        words = words[: words.index("per")]
    for place, word in reversed(list(enumerate(words))):
        is_suffix = place > 0 and place == len(words) - 1
        if word in UNITS and word not in _NOT_IN_NAMES and (is_suffix or word not in _ONLY_AT_THE_END):
            return UNITS[word]
    return []
