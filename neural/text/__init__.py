"""English without a schema: words, numbers, periods and other names for a value."""
