"""An outer join whose unmatched rows a later condition removes again.

before:  FROM customer c LEFT JOIN orders o ON o.customer_id = c.id WHERE o.status = 'paid'
after:   FROM customer LEFT JOIN orders ON orders.customer_id = customer.id AND orders.status = 'paid'
"""

from __future__ import annotations

from semql.checks.blocks import is_lookup, rejects_nulls
from semql.checks.findings import name_of, spelled
from semql.checks.inspection import Inspection
from semql.checks.multiplicity import is_witness
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, padded_sources
from semql.compiler.ir.bound import Expr, Field, Source
from semql.compiler.ir.walking import fields_in, roots_of


def check_outer_joins(block: Block, inspection: Inspection) -> None:
    joins = block.plan.joins
    for place, step in enumerate(joins):
        if step.kind in ("inner", "cross"):
            continue
        padded = padded_sources([*(earlier._replace(kind="inner") for earlier in joins[:place]), step])
        if any(_asks_for_a_match(condition, padded, block) for condition in block.where):
            continue
        for condition in [condition for condition in block.where if rejects_nulls(condition, padded)]:
            is_mended = not _finds_parent(step, inspection) and _move_to_join(condition, place, block)
            advice = "Put the test in ON to keep them, or write an inner join."
            inspection.report("outer_join_undone", _message("WHERE", condition, step, advice), is_mended=is_mended)
        for later in range(place + 1, len(joins)):
            undoing = [condition for condition in joins[later].on or () if rejects_nulls(condition, padded)]
            if joins[later].kind == "inner" and undoing:
                is_mended = step.kind == "left" and _is_joined_only_to(later, padded, block)
                if is_mended:
                    joins[later] = joins[later]._replace(kind="left")
                advice = f"Join {name_of(joins[later].source)} with an outer join too."
                message = _message("The inner join on", undoing[0], step, advice)
                inspection.report("outer_join_undone", message, is_mended=is_mended)


def _message(clause: str, condition: Expr, step: b.JoinStep, advice: str) -> str:
    return (
        f"{clause} {spelled(condition)} fails for the unmatched rows that the {step.kind} join of "
        f"{name_of(step.source)} keeps, so they are dropped after all. {advice}"
    )


def _asks_for_a_match(condition: Expr, padded: set[Source], block: Block) -> bool:
    """`WHERE o.id IS NOT NULL` drops the unmatched rows on purpose."""
    match condition:
        case b.IsNull(Field() as field, True):
            return field.source in padded and is_witness(field, block)
    return False


def _finds_parent(step: b.JoinStep, inspection: Inspection) -> bool:
    """In `orders LEFT JOIN customer ... WHERE country = 'IE'`, the test is as likely meant as the join's kind is."""
    matched = {field.column.name for field in fields_in(step.on or ()) if field.source is step.source}
    is_child = any(matched.issuperset(key.columns) for key in inspection.schema.keys_from(step.source.table))
    return step.kind == "left" and not step.source.table.is_view and is_lookup(step) and not is_child


def _move_to_join(condition: Expr, place: int, block: Block) -> bool:
    joins = block.plan.joins
    later = {step.source for step in joins[place + 1 :]}
    is_padded_again = any(step.kind in ("right", "full") for step in joins[place + 1 :])
    if joins[place].kind == "full" or is_padded_again or later.intersection(roots_of([condition])):
        return False
    block.where.remove(condition)
    joins[place] = joins[place]._replace(on=[*(joins[place].on or ()), condition])
    return True


def _is_joined_only_to(place: int, padded: set[Source], block: Block) -> bool:
    step = block.plan.joins[place]
    return set(roots_of(step.on or ())) <= {step.source, *padded}
