"""What a total is split by.

"A vs B"             sum(x) filter K in (A, B)                   becomes    K, sum(x) filter K in (A, B)
"on day A and B"     sum(x filter d = A), sum(x filter d = B)               sum(x) filter d = A or d = B
"for each order"     orders.total, sum(x)                                   orders.id, orders.total, sum(x)
"""

from __future__ import annotations

from dataclasses import replace

from neural.grounding.columns import Columns
from neural.grounding.mending.operations import is_time, label_of
from neural.grounding.trees import change_answering_blocks, either, tested, with_conditions
from neural.grounding.wording import Wording
from semql import tree as t

_ONE_TOTAL = "how many|how much|count|number of|total|sum of"
_APART = r"vs?|versus|compar\w+|against|each|per|by|separate\w*|respectively|side|columns?|split|breakdown|two|both"


def with_groups(query: t.Query, wording: Wording, columns: Columns) -> t.Query:
    def change(block: t.Select) -> t.Select:
        block = _side_by_side(_days_together(block, wording, columns), wording, columns)
        return _for_each_row(block, wording, columns)

    return change_answering_blocks(query, change)


def _side_by_side(block: t.Select, wording: Wording, columns: Columns) -> t.Select:
    is_one_total = len(block.items) == 1 and isinstance(block.items[0], t.Aggregate | t.CountRows)
    if not is_one_total or block.per is not None or not wording.find("split|breakdown|vs|versus|respectively"):
        return block
    for part in t.conjuncts(block.filter):
        tests = part.parts if isinstance(part, t.Junction) else (part,)
        is_list = isinstance(part, t.InList) and not part.negated
        is_choice = len(tests) > 1 and all(isinstance(test, t.Compare) and test.operator == "=" for test in tests)
        value, *others = dict.fromkeys(map(tested, tests))
        if (is_list or is_choice) and isinstance(value, t.ColumnRef) and not others and not is_time(value, columns):
            return replace(block, items=(value, *block.items))
    return block


def _days_together(block: t.Select, wording: Wording, columns: Columns) -> t.Select:
    parts = [item for item in block.items if isinstance(item, t.Filtered)]
    if len(parts) < 2 or len(parts) < len(block.items) or len({part.value for part in parts}) > 1:
        return block
    if len(wording.find(_ONE_TOTAL)) != 1 or len(wording.find("on")) != 1 or wording.find(_APART):
        return block
    tests = [part.condition for part in parts]
    day, *others = {test.left if isinstance(test, t.Compare) and test.operator == "=" else None for test in tests}
    if day is None or others or not is_time(day, columns):
        return block
    return with_conditions(replace(block, items=(parts[0].value,)), either(*tests))


def _for_each_row(block: t.Select, wording: Wording, columns: Columns) -> t.Select:
    """Grouped by an amount alone, two rows with the same amount would be added up."""
    plain = [item for item in block.items if not columns.is_aggregated(item)]
    if len(plain) != 1 or len(block.items) == 1 or block.per is not None:
        return block
    catalog, stored = columns.catalog, columns.of(plain[0])
    if stored is None or not stored.holds_numbers or catalog.is_key[stored.item] or stored.item in catalog.key_of:
        return block
    table_words = wording.naming([catalog.tables[stored.table]])
    column_words = wording.naming([stored.item])
    # "Each order total" names the column, and "each order, the total" the table.
    nouns = [span.last + 1 for span in wording.find("each|every|per")]
    is_asked = any(place in table_words and column_words.keys().isdisjoint((place, place + 1)) for place in nouns)
    label = label_of(stored.table, columns) if is_asked else None
    return replace(block, items=(label, *block.items)) if label and label not in plain else block
