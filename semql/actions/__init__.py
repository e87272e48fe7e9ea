"""Trees as sequences of decoder actions, and what may come next after any prefix."""

from semql.actions.grammar import Rule, Slot, rules
from semql.actions.masks import Mask, Masks
from semql.actions.repertoire import model_rules
from semql.actions.transitions import (
    Action,
    ActionError,
    ApplyRule,
    End,
    FollowKey,
    SelectColumn,
    SelectDefinition,
    SelectTable,
    State,
    WriteValue,
    from_actions,
    to_actions,
)

__all__ = [
    "Action",
    "ActionError",
    "ApplyRule",
    "End",
    "FollowKey",
    "Mask",
    "Masks",
    "Rule",
    "SelectColumn",
    "SelectDefinition",
    "SelectTable",
    "Slot",
    "State",
    "WriteValue",
    "from_actions",
    "model_rules",
    "rules",
    "to_actions",
]
