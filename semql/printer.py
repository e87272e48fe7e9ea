"""A tree to SemQL text that parses back to the same tree, with no parenthesis or quote that is not needed."""

from __future__ import annotations

import re
from collections.abc import Iterable

from semql import tree as t
from semql.language import keywords

_PLAIN = re.compile(r"[^\W\d]\w*")
_BINDING = {"or": 1, "and": 2, "||": 1, "+": 2, "-": 2, "*": 3, "/": 3, "%": 3}
_TIGHTEST = 4


def quote(name: str, *, bare: bool = False) -> str:
    """A name as SemQL writes it. Keywords need quotes only in a `bare` name, one with no dot beside it."""
    if _PLAIN.fullmatch(name) and not (bare and name.lower() in keywords()):
        return name
    return '"' + name.replace('"', '""') + '"'


def _dotted(namespace: str | None, table: str) -> str:
    if namespace is None:
        return quote(table)
    return f'"{namespace}".{quote(table)}' if namespace.lower() == "outer" else f"{quote(namespace)}.{quote(table)}"


def _list(nodes: Iterable[t.Node]) -> str:
    return ", ".join(map(show, nodes))


def _operand(node: t.Node, binding: int) -> str:
    binds_less = isinstance(node, t.Arithmetic | t.Junction) and _BINDING[node.operator] < binding
    return f"({show(node)})" if binds_less else show(node)


def _optional(keyword: str, part: object) -> str:
    return "" if part is None else f" {keyword} {part}"


def _listed(keyword: str, nodes: tuple[t.Node, ...]) -> str:
    return f" {keyword} {_list(nodes)}" if nodes else ""


def _per(keys: tuple[t.Value, ...] | None) -> str:
    return "" if keys is None else f" per {_list(keys) or '()'}"


def _negatable(keyword: str, negated: bool) -> str:
    return f"not {keyword}" if negated else keyword


def show(node: t.Node) -> str:
    return _value(node) or _step(node) or _condition(node) or _clause(node)


def _value(node: t.Node) -> str | None:
    match node:
        case t.ColumnRef(table, name, namespace, outer):
            return f"{'outer.' * outer}{_dotted(namespace, table)}.{quote(name)}"
        case t.Path(key, name):
            return f"{show(key)}->{quote(name)}"
        case t.Output(name):
            return quote(name, bare=True)
        case t.Number(text) | t.Constant(text) | t.Word(text):
            return text
        case t.String(text):
            return "'" + text.replace("'", "''") + "'"
        case t.Negate(value):
            return f"-({show(value)})" if isinstance(value, t.Negate) else f"-{_operand(value, _TIGHTEST)}"
        case t.Arithmetic(operator, left, right):
            return f"{_operand(left, _BINDING[operator])} {operator} {_operand(right, _BINDING[operator] + 1)}"
        case t.Call(name, arguments):
            return f"{name}({_list(arguments)})"
        case t.Cast(value, type):
            return f"cast({show(value)} as {type.name})"
        case t.Case(branches, otherwise):
            return f"case {' '.join(map(show, branches))}{_optional('else', otherwise)} end"
        case t.When(condition, value):
            return f"when {show(condition)} then {show(value)}"
        case t.CountRows() | t.Aggregate() | t.Filtered() | t.Per():
            return _scoped(node)
        case t.Subquery(query):
            return f"({show(query)})"
    return None


def _scoped(value: t.Value) -> str:
    """An aggregate holds its own `filter` and `per`. Any other value goes with them in parentheses."""
    scope = ""
    if isinstance(value, t.Per):
        scope, value = _per(value.keys), value.value
    if isinstance(value, t.Filtered):
        scope, value = f" filter {show(value.condition)}{scope}", value.value
    match value:
        case t.CountRows(counted):
            return f"count({show(t.Star(counted)) if counted else '*'}{scope})"
        case t.Aggregate(function, argument, quantifier, separator, fraction):
            text = f"{quantifier} {show(argument)}" if quantifier else show(argument)
            if option := separator or fraction:
                text += f", {show(option)}"
            return f"{function}({text}{scope})"
    return f"({show(value)}{scope})"


def _step(node: t.Node) -> str | None:
    match node:
        case t.Percent(value):
            return f"percent({show(value)})"
        case t.Share(value, within):
            return f"share({show(value)}{_listed('within', within)})"
        case t.Series(form, value, along, places):
            distance = "" if places is None else f", {places}"
            return f"{form}({show(value)}{distance} along {_list(along)})"
        case t.Window(function, partition, order, frame):
            window = _listed("partition by", partition) + _listed("order by", order)
            if frame:
                window += f" {show(frame)}"
            return f"{show(function)} over ({window.lstrip()})"
        case t.Frame(unit, start, end):
            return f"{unit} between {show(start)} and {show(end)}"
        case t.Bound("current"):
            return "current row"
        case t.Bound(side, rows):
            return f"{'unbounded' if rows is None else rows} {side}"
    return None


def _condition(node: t.Node) -> str | None:
    match node:
        case t.Compare(operator, left, right):
            return f"{show(left)} {operator} {show(right)}"
        case t.Junction(word, parts):
            return f" {word} ".join(_operand(part, _BINDING[word]) for part in parts)
        case t.Not(condition):
            return f"not {_operand(condition, _TIGHTEST)}"
        case t.Between(value, low, high, negated):
            return f"{show(value)} {_negatable('between', negated)} {show(low)} and {show(high)}"
        case t.InQuery(value, query, negated):
            return f"{show(value)} {_negatable('in', negated)} ({show(query)})"
        case t.InList(value, options, negated):
            return f"{show(value)} {_negatable('in', negated)} ({_list(options)})"
        case t.IsNull(value, negated):
            return f"{show(value)} is {_negatable('null', negated)}"
        case t.Exists(query):
            return f"exists ({show(query)})"
    return None


def _clause(node: t.Node) -> str:
    match node:
        case t.Select(items, condition, ranking, per, via, distinct):
            text = f"{'select distinct' if distinct else 'select'} {_list(items)}{_optional('filter', condition)}"
            if ranking:
                text += f" {show(ranking)}"
            return text + _per(per) + _listed("via", via)
        case t.SetOperation(operator, left, right):
            return f"{show(left)} {operator} " + (show(right) if isinstance(right, t.Select) else f"({show(right)})")
        case t.With(definitions, body):
            return f"with {_list(definitions)} {show(body)}"
        case t.Definition(name, query):
            return f"{quote(name)} as ({show(query)})"
        case t.Star(table):
            return f"{_dotted(table.namespace, table.name)}.*"
        case t.TableRef(name, namespace):
            return quote(name, bare=True) if namespace is None else _dotted(namespace, name)
        case t.Named(value, name):
            return f"{show(value)} as {quote(name)}"
        case t.Order(keys, limit, offset):
            text = f"order {_list(keys)}" if keys else ""
            return f"{text}{_optional('limit', limit)}{_optional('offset', offset)}".lstrip()
        case t.SortKey(value, descending, nulls_largest):
            direction, nulls = ("desc", "first") if descending else ("asc", "last")
            return f"{show(value)} {direction} nulls {nulls}" if nulls_largest else f"{show(value)} {direction}"
        case t.Superlative(direction, value, count, within, with_ties):
            text = show(value)
            if text[0] in "-.0123456789":  # which would read as the count
                text = f"({text})"
            text = f"{direction} {text}" if count == 1 else f"{direction} {count} {text}"
            text += _listed("within", within)
            return f"{text} with ties" if with_ties else text
        case t.ViaKey(part) | t.ViaTable(part):
            return show(part)
        case t.Join(kind, table, alias, on):
            text = f"join {show(table)}" if kind == "inner" else f"{kind} join {show(table)}"
            return f"{text}{'' if alias is None else ' as ' + quote(alias)}{_optional('on', on)}"
    raise TypeError(f"{type(node).__name__} is not a SemQL node")
