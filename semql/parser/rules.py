"""The link between the grammar's named rules and the tree: `builder` makes a node, and `take_apart` undoes it.

A rule's children are in the order of the grammar: a list for a list, None for an absent part, and for a terminal
its value (COLUMN a `ColumnRef`, STAR and TABLE a `TableRef`, STRING a `String`, COUNT an int, the others a str).
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple

from semql import tree as t
from semql.language import productions


class Phrase(NamedTuple):
    """A rule that has no node of its own. Its parent's node absorbs it."""

    rule: str
    children: Sequence[Any]


AGGREGATES = ("count", "sum", "avg", "min", "max", "any", "group_concat", "median", "percentile", "stddev")
LOOKS_BACK = ("previous", "change", "growth")
_COMPARISONS: dict[str, Any] = {
    "eq": "=",
    "ne": "!=",
    "lt": "<",
    "gt": ">",
    "le": "<=",
    "ge": ">=",
    "like": "like",
    "not_like": "not like",
}
_OPERATORS: dict[str, Any] = {
    "add": "+",
    "subtract": "-",
    "multiply": "*",
    "divide": "/",
    "modulo": "%",
    "concat": "||",
}
_SORTS = {  # whether descending, and whether NULL is largest
    "asc": (False, False),
    "desc": (True, False),
    "asc_nulls_last": (False, True),
    "desc_nulls_first": (True, True),
}
_RULE_OF: dict[Any, str] = {
    meaning: rule for table in (_COMPARISONS, _OPERATORS, _SORTS) for rule, meaning in table.items()
}


def per_keys(per: Phrase | None) -> tuple[t.Value, ...] | None:
    if per is None:
        return None
    return tuple(per.children[0]) if per.children else ()


def _select(distinct: bool, items: Any, condition: Any, ranking: Any, per: Phrase | None, via: Any) -> t.Select:
    return t.Select(tuple(items), condition, ranking, per_keys(per), tuple(via or ()), distinct)


def _aggregate(function: Any, argument: Any, option: t.String | str | None = None) -> t.Aggregate:
    """The `option` is the separator of `group_concat`, or the fraction of `percentile`."""
    quantifier: Any = None
    if type(argument) is Phrase:
        quantifier, argument = argument.rule, argument.children[0]
    if isinstance(option, str):
        return t.Aggregate(function, argument, quantifier, fraction=t.Number(option))
    return t.Aggregate(function, argument, quantifier, option)


def _call(name: str, *children: Any) -> t.Call:
    arguments: list[Any] = []
    for child in children:
        if type(child) is list:
            arguments += child
        elif child is not None:
            arguments.append(child)
    return t.Call(name, tuple(arguments))


def _series(function: Any, value: t.Value, along: list[t.Value]) -> t.Series:
    return t.Series(function, value, tuple(along))


def _series_n(function: Any, value: t.Value, places: int, along: list[t.Value]) -> t.Series:
    return t.Series(function, value, tuple(along), places)


def _phrase(rule: str, *children: Any) -> Phrase:
    return Phrase(rule, children)


_BUILD: dict[str, Callable[..., Any]] = {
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
    "within": lambda superlative, keys: replace(superlative, within=tuple(keys)),
    "with_ties": lambda superlative: replace(superlative, with_ties=True),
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
    "holds": lambda name: t.Output(name),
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
    "filtered": t.Filtered,
    "per_keys": lambda value, keys: t.Per(value, tuple(keys)),
    "per_all": lambda value: t.Per(value, ()),
    "percent": t.Percent,
    "share": t.Share,
    "share_within": lambda value, keys: t.Share(value, tuple(keys)),
    "over": lambda function, keys, order, frame: t.Window(function, tuple(keys or ()), tuple(order or ()), frame),
    "frame_between": lambda unit, start, end: t.Frame(unit.name, start, end),
    "frame_since": lambda unit, start: t.Frame(unit.name, start, t.Bound("current")),
    "all_preceding": partial(t.Bound, "preceding", None),
    "preceding": partial(t.Bound, "preceding"),
    "current_row": partial(t.Bound, "current"),
    "following": partial(t.Bound, "following"),
    "all_following": partial(t.Bound, "following", None),
    **{rule: partial(_series, rule) for rule in ("running", *LOOKS_BACK)},
    **{f"{rule}_n": partial(_series_n, rule) for rule in LOOKS_BACK},
    **{rule: partial(t.Compare, operator) for rule, operator in _COMPARISONS.items()},
    **{rule: partial(t.Arithmetic, operator) for rule, operator in _OPERATORS.items()},
    **{rule: partial(t.SortKey, descending=down, nulls_largest=nulls) for rule, (down, nulls) in _SORTS.items()},
    **{rule: partial(_aggregate, rule) for rule in AGGREGATES},
    **{rule: partial(_phrase, rule) for rule in ("distinct", "all", "per", "per_nothing")},
}


def builder(rule: str) -> Callable[..., Any]:
    prefix, _, name = rule.partition("_")
    if prefix in ("call", "window"):
        return partial(_call, name)
    if prefix == "word":
        return partial(t.Word, name)
    return _BUILD[rule]


@cache
def window_functions() -> frozenset[str]:
    """The functions that are no aggregates, and stand only before `over`."""
    return frozenset(symbols[0][1:] for origin, _, symbols in productions() if origin == "window_function")


def take_apart(node: t.Node | Phrase) -> tuple[str, Sequence[Any]]:
    """The rule that builds `node`, and its children. A call's arguments come as they are, one child each."""
    if isinstance(node, Phrase):
        return node
    if found := _value_apart(node) or _clause_apart(node):
        return found
    children = [getattr(node, field) for field in node.__match_args__]
    if type(node) in _NEGATABLE:
        *children, negated = children
        plain_rule, negated_rule = _NEGATABLE[type(node)]
        return negated_rule if negated else plain_rule, children
    return _PLAIN[type(node)], children


def _value_apart(node: t.Node) -> tuple[str, Sequence[Any]] | None:
    match node:
        case t.ColumnRef():
            return "column", [node]
        case t.String():
            return "string", [node]
        case t.Compare(operator, left, right) | t.Arithmetic(operator, left, right):
            return _RULE_OF[operator], [left, right]
        case t.Aggregate(function, value, quantifier, separator, fraction):
            argument = Phrase(quantifier, [value]) if quantifier else value
            if fraction:
                return function, [argument, fraction.text]
            return function, [argument, separator] if function == "group_concat" else [argument]
        case t.CountRows(table):
            return ("count_rows", [table]) if table else ("count_joined", [])
        case t.Call(called, arguments):
            return f"window_{called}" if called in window_functions() else f"call_{called}", arguments
        case t.Word(text):
            return f"word_{text}", []
        case t.Constant(constant):
            return constant, []
        case t.Per(value, keys):
            return ("per_keys", [value, keys]) if keys else ("per_all", [value])
        case t.Share(value, keys):
            return ("share_within", [value, keys]) if keys else ("share", [value])
        case t.Series(form, value, along, places):
            return (form, [value, along]) if places is None else (f"{form}_n", [value, places, along])
    return None


def _clause_apart(node: t.Node) -> tuple[str, Sequence[Any]] | None:
    match node:
        case t.Select(items, condition, ranking, per, via, distinct):
            return "select_distinct" if distinct else "select", [items, condition, ranking, _per_phrase(per), via]
        case t.SetOperation(name, first, second):
            return name.replace(" ", "_"), [first, second]
        case t.Junction(word, parts):
            return word, [parts[0], t.Junction(word, parts[1:]) if len(parts) > 2 else parts[1]]
        case t.Order(keys, limit, offset):
            if keys:
                return "order", [keys, limit, offset]
            return ("skip_n", [offset]) if limit is None else ("first_n", [limit, offset])
        case t.Superlative(direction, value, count, within, with_ties):
            if with_ties:
                return "with_ties", [replace(node, with_ties=False)]
            if within:
                return "within", [replace(node, within=()), within]
            return (direction, [value]) if count == 1 else (f"{direction}_n", [count, value])
        case t.SortKey(value, descending, nulls_largest):
            return _RULE_OF[descending, nulls_largest], [value]
        case t.Join(kind, table, alias, on):
            return f"{kind}_join", [table, alias] if kind == "cross" else [table, alias, on]
        case t.Frame(unit, start, end):
            return "frame_between", [t.Word(unit), start, end]
        case t.Bound("current"):
            return "current_row", []
        case t.Bound(side, distance):
            return (f"all_{side}", []) if distance is None else (side, [distance])
    return None


def _per_phrase(keys: tuple[t.Value, ...] | None) -> Phrase | None:
    if keys is None:
        return None
    return Phrase("per", [keys]) if keys else Phrase("per_nothing", [])


_NEGATABLE: dict[type, tuple[str, str]] = {
    t.Between: ("between", "not_between"),
    t.InQuery: ("in", "not_in"),
    t.InList: ("in_list", "not_in_list"),
    t.IsNull: ("is_null", "is_not_null"),
}
# The nodes whose fields are their rule's children.
_PLAIN: dict[type, str] = {build: rule for rule, build in _BUILD.items() if isinstance(build, type)}
_PLAIN |= {t.With: "with", t.Case: "case", t.Window: "over"}
