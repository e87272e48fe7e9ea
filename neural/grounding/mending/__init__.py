"""The network's query, put right where the question's words leave no doubt.

The result is a *label*, in the conventions of corpus/README.md: its literals are still the question's own words.
"""

from __future__ import annotations

from neural.grounding.columns import Columns
from neural.grounding.findings import Findings
from neural.grounding.follow_ups import with_earlier_conditions
from neural.grounding.mending.changes import with_change
from neural.grounding.mending.comparisons import Restater
from neural.grounding.mending.cycles import with_cycles
from neural.grounding.mending.definitions import with_definitions
from neural.grounding.mending.groups import with_groups
from neural.grounding.mending.measures import with_measures
from neural.grounding.mending.negations import with_negation, with_opposite_flags
from neural.grounding.mending.operations import with_operations, with_text_ends
from neural.grounding.mending.rankings import with_rankings
from neural.grounding.mending.roles import with_named_roles
from neural.grounding.trees import without_repeats
from neural.grounding.wording import Wording
from semql import tree as t


def mend(proposed: t.Query, wording: Wording, columns: Columns, findings: Findings) -> t.Query:
    query = with_definitions(proposed, wording, columns)
    query = with_text_ends(query, wording, columns)
    query = Restater(query, wording, columns, findings).restated()
    query = with_earlier_conditions(query, wording, columns)
    query = with_negation(query, wording, columns)
    query = with_opposite_flags(query, wording, columns, findings)
    query = with_change(query, wording, columns, findings)
    query = with_operations(query, wording, columns)
    query = with_groups(query, wording, columns)
    query = with_cycles(query, wording, columns, findings)
    query = with_measures(query, wording, columns, findings)
    query = with_rankings(query, wording, columns, findings)
    return without_repeats(with_named_roles(query, wording, columns.catalog))
