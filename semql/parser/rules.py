"""The link between the grammar's named rules and the tree: `BUILD` makes a node, `take_apart` undoes it.

A rule's children are in the order of the grammar: a list for a list, None for an absent part, and for a terminal
its value (COLUMN a `ColumnRef`, STAR and TABLE a `TableRef`, STRING a `String`, COUNT an int, the others a str).
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from semql import tree as t


class Phrase(NamedTuple):
    """A rule that has no node of its own. Its parent's node absorbs it."""

    rule: str
    children: Sequence[Any]


COMPARISONS = {"eq": "=", "ne": "!=", "lt": "<", "gt": ">", "le": "<=", "ge": ">=", "like": "like"}
COMPARISONS["not_like"] = "not like"
OPERATORS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "modulo": "%", "concat": "||"}
AGGREGATES = ("count", "sum", "avg", "min", "max", "any", "group_concat")
_SORTS = {"asc": (False, False), "desc": (True, False), "asc_nulls_last": (False, True)}
_SORTS["desc_nulls_first"] = (True, True)
_NAMES: dict[Any, str] = {v: k for table in (COMPARISONS, OPERATORS, _SORTS) for k, v in table.items()}


def _select(distinct: bool, items: Any, condition: Any, ranking: Any, per: Phrase | None, via: Any) -> t.Select:
    grouping = per and (tuple(per.children[0]) if per.children else ())
    return t.Select(tuple(items), condition, ranking, grouping, tuple(via or ()), distinct)


def _aggregate(function: Any, argument: Any, separator: t.String | None = None) -> t.Aggregate:
    quantifier: Any
    quantifier, value = (argument[0], argument[1][0]) if type(argument) is Phrase else (None, argument)
    return t.Aggregate(function, value, quantifier, separator)


def _call(name: str, *children: Any) -> t.Call:
    arguments: list[Any] = []
    for child in children:
        arguments += child if type(child) is list else [] if child is None else [child]
    return t.Call(name, tuple(arguments))


def _phrase(rule: str, *children: Any) -> Phrase:
    return Phrase(rule, children)


BUILD: dict[str, Callable[..., Any]] = {
    "with": lambda definitions, body: t.With(tuple(definitions), body),
    "define": t.Definition,
    "union": partial(t.SetOperation, "union"),
    "union_all": partial(t.SetOperation, "union all"),
    "intersect": partial(t.SetOperation, "intersect"),
    "except": partial(t.SetOperation, "except"),
    "select": partial(_select, False),
    "select_distinct": partial(_select, True),
    "star": t.Star,
    "named": t.Named,
    "order": lambda keys, limit, offset: t.Order(tuple(keys), limit, offset),
    "most": partial(t.Superlative, "most"),
    "least": partial(t.Superlative, "least"),
    "most_n": lambda count, value: t.Superlative("most", value, count),
    "least_n": lambda count, value: t.Superlative("least", value, count),
    "first_n": partial(t.Order, ()),
    "skip_n": partial(t.Order, (), None),
    "via_key": t.ViaKey,
    "via_table": t.ViaTable,
    "inner_join": partial(t.Join, "inner"),
    "left_join": partial(t.Join, "left"),
    "right_join": partial(t.Join, "right"),
    "full_join": partial(t.Join, "full"),
    "cross_join": partial(t.Join, "cross"),
    "and": lambda *parts: t.Junction("and", parts),
    "or": lambda *parts: t.Junction("or", parts),
    "not": t.Not,
    "between": t.Between,
    "not_between": partial(t.Between, negated=True),
    "in": t.InQuery,
    "not_in": partial(t.InQuery, negated=True),
    "in_list": lambda value, options: t.InList(value, tuple(options)),
    "not_in_list": lambda value, options: t.InList(value, tuple(options), True),
    "is_null": t.IsNull,
    "is_not_null": partial(t.IsNull, negated=True),
    "exists": t.Exists,
    "negate": t.Negate,
    "number": t.Number,
    "string": lambda string: string,
    "null": partial(t.Constant, "null"),
    "true": partial(t.Constant, "true"),
    "false": partial(t.Constant, "false"),
    "output": t.Output,
    "subquery": t.Subquery,
    "case": lambda branches, otherwise: t.Case(tuple(branches), otherwise),
    "cast": t.Cast,
    "when": t.When,
    "column": lambda column: column,
    "path": t.Path,
    "count_rows": t.CountRows,
    "count_joined": t.CountRows,
    **{rule: partial(t.Compare, operator) for rule, operator in COMPARISONS.items()},  # type: ignore[arg-type]
    **{rule: partial(t.Arithmetic, operator) for rule, operator in OPERATORS.items()},  # type: ignore[arg-type]
    **{rule: partial(t.SortKey, descending=down, nulls_largest=nulls) for rule, (down, nulls) in _SORTS.items()},
    **{rule: partial(_aggregate, rule) for rule in AGGREGATES},
    **{rule: partial(_phrase, rule) for rule in ("distinct", "all", "per", "per_nothing")},
}


def builder(rule: str) -> Callable[..., Any]:
    if rule.startswith("call_"):
        return partial(_call, rule.removeprefix("call_"))
    if rule.startswith("word_"):
        return partial(t.Word, rule.removeprefix("word_"))
    return BUILD[rule]


def take_apart(node: t.Node | Phrase) -> tuple[str, Sequence[Any]]:
    """The rule that builds `node`, and its children. A call's arguments come as they are, one child each."""
    match node:
        case Phrase():
            return node
        case t.ColumnRef():
            return "column", [node]
        case t.String():
            return "string", [node]
        case t.Select(items, condition, ranking, per, via, distinct):
            grouping = None if per is None else Phrase("per", [per]) if per else Phrase("per_nothing", [])
            return "select_distinct" if distinct else "select", [items, condition, ranking, grouping, via]
        case t.Compare(operator, left, right) | t.Arithmetic(operator, left, right):
            return _NAMES[operator], [left, right]
        case t.SetOperation(name, first, second):
            return name.replace(" ", "_"), [first, second]
        case t.Junction(word, parts):
            return word, [parts[0], t.Junction(word, parts[1:]) if len(parts) > 2 else parts[1]]
        case t.Aggregate(function, value, quantifier, separator):
            argument = Phrase(quantifier, [value]) if quantifier else value
            return function, [argument, separator] if function == "group_concat" else [argument]
        case t.CountRows(table):
            return ("count_rows", [table]) if table else ("count_joined", [])
        case t.Order(keys, limit, offset):
            if keys:
                return "order", [keys, limit, offset]
            return ("skip_n", [offset]) if limit is None else ("first_n", [limit, offset])
        case t.Superlative(direction, value, count):
            return (direction, [value]) if count == 1 else (f"{direction}_n", [count, value])
        case t.SortKey(value, descending, nulls_largest):
            return _NAMES[descending, nulls_largest], [value]
        case t.Join(kind, table, alias, on):
            return f"{kind}_join", [table, alias] if kind == "cross" else [table, alias, on]
        case t.Call(called, arguments):
            return f"call_{called}", arguments
        case t.Word(text):
            return f"word_{text}", []
        case t.Constant(constant):
            return constant, []
    children = [getattr(node, field) for field in node.__match_args__]
    if type(node) in _NEGATABLE:
        return _NEGATABLE[type(node)][children[-1]], children[:-1]
    return _PLAIN[type(node)], children


_NEGATABLE: dict[type, tuple[str, str]] = {
    t.Between: ("between", "not_between"),
    t.InQuery: ("in", "not_in"),
    t.InList: ("in_list", "not_in_list"),
    t.IsNull: ("is_null", "is_not_null"),
}
_PLAIN: dict[type, str] = {build: rule for rule, build in BUILD.items() if isinstance(build, type)}
_PLAIN |= {t.With: "with", t.Case: "case"}
