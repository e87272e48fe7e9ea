"""English without a schema: words, numbers, units, times, periods and other names for a value."""
