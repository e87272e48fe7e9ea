"""The one list of what the model cannot write."""

from __future__ import annotations

from functools import cache

from semql.actions.grammar import rules

# These bring names, joins or rules of their own, which the masks cannot vouch for, so the masks refuse them.
UNMASKED = frozenset(
    {"with", "define", "named", "inner_join", "right_join", "full_join", "cross_join", "over", "call_format_date"}
)
# The masks allow these, but no question needs them: they are accidents of SQL, or rare.
_UNTAUGHT = frozenset(
    {"exists", "count_joined", "all", "any", "per_nothing", "null"}
    | {f"call_{name}" for name in ("like_exact", "typed_div", "sign", "ln", "exp", "sin", "cos", "acos", "radians")}
    | {f"call_{name}" for name in ("datetime", "epoch", "from_epoch", "julian_day", "add_months")}
)


@cache
def model_rules() -> tuple[str, ...]:
    """The rules that a new model learns, in the order of the grammar. One that stands only in another goes with it."""
    left_out = UNMASKED | _UNTAUGHT
    reached = ["start"]
    for name in reached:
        inside = {inner for slot in rules()[name].slots for inner in slot.rules}
        reached += inside.difference(left_out, reached)
    return tuple(name for name in rules() if name in reached)
