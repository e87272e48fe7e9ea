"""Rule 5: an aggregate sees each row of its own table once per group, however the join repeats it."""

from semql.compiler.planner.rule5_grain.frames import Grain, identities, repeats, sees_padding

__all__ = ["Grain", "identities", "repeats", "sees_padding"]
