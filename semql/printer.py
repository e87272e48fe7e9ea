"""A tree to SemQL text that parses back to the same tree, with no parenthesis or quote that is not needed."""

from __future__ import annotations

import re
from collections.abc import Iterable

from semql import tree as t
from semql.parser import keywords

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
    loose = isinstance(node, t.Arithmetic | t.Junction) and _BINDING[node.operator] < binding
    return f"({show(node)})" if loose else show(node)


def _optional(keyword: str, part: object) -> str:
    return "" if part is None else f" {keyword} {part}"


def show(node: t.Node) -> str:
    return _value(node) or _condition(node) or _clause(node)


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
        case t.CountRows(counted):
            return f"count({show(t.Star(counted)) if counted else '*'})"
        case t.Aggregate(function, value, quantifier, separator):
            argument = f"{quantifier} {show(value)}" if quantifier else show(value)
            return f"{function}({argument}, {show(separator)})" if separator else f"{function}({argument})"
        case t.Subquery(query):
            return f"({show(query)})"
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
            return f"{show(value)} {'not ' * negated}between {show(low)} and {show(high)}"
        case t.InQuery(value, query, negated):
            return f"{show(value)} {'not ' * negated}in ({show(query)})"
        case t.InList(value, options, negated):
            return f"{show(value)} {'not ' * negated}in ({_list(options)})"
        case t.IsNull(value, negated):
            return f"{show(value)} is {'not ' * negated}null"
        case t.Exists(query):
            return f"exists ({show(query)})"
    return None


def _clause(node: t.Node) -> str:
    match node:
        case t.Select(items, condition, ranking, per, via, distinct):
            text = f"select {'distinct ' * distinct}{_list(items)}{_optional('filter', condition)}"
            text += f" {show(ranking)}" if ranking else ""
            text += "" if per is None else f" per {_list(per) or '()'}"
            return f"{text} via {_list(via)}" if via else text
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
            nulls = "" if not nulls_largest else " nulls first" if descending else " nulls last"
            return f"{show(value)} {'desc' if descending else 'asc'}{nulls}"
        case t.Superlative(direction, value, count):
            text = show(value)
            text = f"({text})" if text[0] in "-.0123456789" else text  # or it would read as the count
            return f"{direction} {text}" if count == 1 else f"{direction} {count} {text}"
        case t.ViaKey(part) | t.ViaTable(part):
            return show(part)
        case t.Join(kind, table, alias, on):
            text = f"join {show(table)}" if kind == "inner" else f"{kind} join {show(table)}"
            return f"{text}{'' if alias is None else ' as ' + quote(alias)}{_optional('on', on)}"
    raise TypeError(f"{type(node).__name__} is not a SemQL node")
