"""The forms of several steps. Each becomes a window, or a lookup in a further block that the six rules plan."""
