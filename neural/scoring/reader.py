"""Read SQL into `Clauses`. It shares nothing with SemQL's compilers, so that it can judge them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

from neural.scoring.clauses import Clauses, Conditions, Term
from semql.errors import LimitError, ParseError, UnsupportedError
from semql.schema import Schema

Outputs = Mapping[str, Term]  # what each column name of a table or subquery stands for
Relation = tuple[Term, Outputs]


def read_clauses(sql: str, schema: Schema) -> Clauses:
    """The clauses of one query in the schema's dialect."""
    try:
        return _read_query(_parse(sql, schema.dialect), _Scope(schema))[0]
    except RecursionError:
        raise LimitError("The SQL is nested too deeply to score.") from None


def column_term(table: str, column: str) -> Term:
    return Term("column", name=f"{table}.{column}".casefold())


def _parse(sql: str, dialect: str) -> exp.Expr:
    try:
        statements = [s for s in sqlglot.parse(sql, dialect) if s and not isinstance(s, exp.Semicolon)]
    except SqlglotError as error:
        raise _not_sql(sql, error) from None
    if len(statements) != 1:
        raise UnsupportedError(f"Expected one query, found {len(statements)}.")
    return statements[0]


def _not_sql(sql: str, error: SqlglotError) -> ParseError:
    """sqlglot gives the line and column at which the offending token ends, or no place at all."""
    if not (places := getattr(error, "errors", None)) or not places[0].get("line"):
        return ParseError("this is not SQL. Is a quote left open?", sql)
    line_start = sum(len(line) + 1 for line in sql.split("\n")[: places[0]["line"] - 1])
    return ParseError("this is not SQL.", sql, max(0, line_start + places[0]["col"] - len(places[0]["highlight"])))


@dataclass
class _Scope:
    """The names that one SELECT can see."""

    schema: Schema
    outer: _Scope | None = None
    ctes: dict[str, Relation] = field(default_factory=dict)
    sources: dict[str, Outputs] = field(default_factory=dict)
    aliases: dict[str, Term] = field(default_factory=dict)

    def inner(self) -> _Scope:
        return _Scope(self.schema, self, dict(self.ctes))

    def find(self, table: str, name: str) -> Term | None:
        visible = [self.sources.get(table, {})] if table else [*self.sources.values(), self.aliases]
        found = next((outputs[name] for outputs in visible if name in outputs), None)
        return found or (self.outer.find(table, name) if self.outer else None)


def _read_query(node: exp.Expr, outer: _Scope) -> tuple[Clauses, Outputs]:
    """SELECTs that set operators combine become a chain. The last one takes the ORDER BY and LIMIT."""
    scope = outer.inner()
    node = node.unnest()
    for cte in node.ctes if isinstance(node, exp.Query) else ():
        scope.ctes[cte.alias.casefold()] = _read_derived(cte, scope)
    if isinstance(node, exp.Select):
        return _read_select(node, scope)
    if not isinstance(node, exp.SetOperation):
        raise UnsupportedError("Only a SELECT can be scored.")
    (first, outputs), (last, _) = _read_query(node.this, scope), _read_query(node.expression, scope)
    scope.aliases = dict(outputs)
    if node.args.get("order") or node.args.get("limit"):
        last = _with_order(last, node, scope)
    return _chain(first, node.key if node.args.get("distinct") else f"{node.key} all", last), outputs


def _chain(first: Clauses, operator: str, last: Clauses) -> Clauses:
    if first.rest:
        return replace(first, rest=_chain(first.rest, operator, last))
    return replace(first, set_operator=operator, rest=last)


def _read_select(node: exp.Select, scope: _Scope) -> tuple[Clauses, Outputs]:
    joins = node.args.get("joins") or []
    tables = tuple(_add_source(part.this, scope) for part in [node.args.get("from_"), *joins] if part)
    select = tuple(_term(item, scope) for item in node.expressions)
    scope.aliases = {item.alias_or_name.casefold(): term for item, term in zip(node.expressions, select, strict=True)}
    group = node.args.get("group")
    clauses = Clauses(
        select,
        distinct=bool(node.args.get("distinct")),
        tables=tables,
        outer_joins=sum(bool(join.side) for join in joins),
        on=_conditions((join.args.get("on") for join in joins), scope),
        where=_conditions([node.args.get("where")], scope),
        group=tuple(_key(item, select, scope) for item in (group.expressions if group else ())),
        having=_conditions([node.args.get("having")], scope),
    )
    starred = scope.sources.values() if node.is_star else ()
    outputs = {name: term for source in starred for name, term in source.items()} | scope.aliases
    return _with_order(clauses, node, scope), outputs


def _with_order(clauses: Clauses, node: exp.Expr, scope: _Scope) -> Clauses:
    """Spider gives an ORDER BY one direction: the last that is written."""
    keys = node.args["order"].expressions if node.args.get("order") else []
    written = [key.args["desc"] for key in keys if key.args.get("desc") is not None]
    order = tuple(scope.aliases.get(_bare_name(key.this)) or _key(key.this, clauses.select, scope) for key in keys)
    limit = node.args.get("limit")
    count = Term("value", value=limit.text("expression")) if limit else None
    return replace(clauses, order=order, descending=bool(written and written[-1]), limit=count)


def _bare_name(node: exp.Expr) -> str:
    return node.name.casefold() if isinstance(node, exp.Column) and not node.table else "."


def _key(node: exp.Expr, select: tuple[Term, ...], scope: _Scope) -> Term:
    """A term of GROUP BY or ORDER BY, where a number is a position in the SELECT."""
    if node.is_number and node.name.isdecimal() and 1 <= int(node.name) <= len(select):
        return select[int(node.name) - 1]
    return _term(node, scope)


def _add_source(node: exp.Expr, scope: _Scope) -> Term:
    if isinstance(node, exp.Subquery) and isinstance(node.unnest(), exp.Query):
        term, outputs = _read_derived(node, scope)
    elif isinstance(node, exp.Table) and node.name:
        term, outputs = scope.ctes.get(node.name.casefold()) or _read_table(node, scope.schema)
    else:
        term, outputs = Term("table", name=node.sql().casefold()), {}
    scope.sources[node.alias_or_name.casefold() or str(len(scope.sources))] = outputs
    return term


def _read_table(node: exp.Table, schema: Schema) -> Relation:
    table = schema.find(node.name, node.db or None) or schema.find(node.name)
    if table is None:
        return Term("table", name=node.name.casefold()), {}
    outputs = {column.name.casefold(): column_term(table.full_name, column.name) for column in table.columns}
    return Term("table", name=table.full_name.casefold()), outputs


def _read_derived(node: exp.Expr, scope: _Scope) -> Relation:
    clauses, outputs = _read_query(node.this, scope)
    renamed = {name.casefold(): term for name, term in zip(node.alias_column_names, clauses.select, strict=False)}
    return Term("query", query=clauses), renamed or outputs


def _conditions(nodes: Iterable[exp.Expr | None], scope: _Scope) -> Conditions:
    """The tests of a WHERE, a HAVING or several ONs. sqlglot reads a JOIN without ON as ON TRUE."""
    bodies = [n.this if isinstance(n, exp.Where | exp.Having) else n for n in nodes if n and n != exp.true()]
    tests: list[Term] = []
    connectives = ["and"] * (len(bodies) - 1)
    while bodies:
        node = bodies.pop(0)
        if isinstance(node, exp.Paren | exp.And | exp.Or):
            bodies[:0] = node.iter_expressions()
            connectives += [] if isinstance(node, exp.Paren) else [node.key]
        else:
            tests.append(_term(node, scope))
    return Conditions(tuple(tests), tuple(connectives))


def _term(node: exp.Expr, scope: _Scope) -> Term:
    if isinstance(node, exp.Paren | exp.Alias):
        return _term(node.this, scope)
    if isinstance(node, exp.Query):
        return Term("query", query=_read_query(node, scope)[0])
    if isinstance(node, exp.Star | exp.Column):
        return _column(node, scope)
    if node.is_number or node.is_string or isinstance(node, exp.Boolean):
        return Term("value", value=node.name if node.is_string else node.sql())
    term = _operation(node, scope)
    return Term("not", (term,)) if node.args.get("negate") else term


def _column(node: exp.Expr, scope: _Scope) -> Term:
    """A double-quoted name that is no column is a string, as in SQLite."""
    if node.is_star:
        return Term("column", name="*")
    table = node.text("table").casefold()
    found = scope.find(table, node.name.casefold())
    if found is None and not table and node.this.args.get("quoted"):
        return Term("value", value=node.name)
    return found or column_term("", node.name)


def _operation(node: exp.Expr, scope: _Scope) -> Term:
    """Any operator or function: its operands, and its other settings as a name."""
    operands: list[Term] = []
    settings: list[Any] = []
    for name in node.arg_types:
        held = node.args.get(name)
        for part in held if isinstance(held, list) else [held]:
            if isinstance(part, exp.Expr):
                operands.append(_term(part, scope))
            elif part and name != "negate":
                settings.append(part)
    term = Term(node.key, tuple(operands), " ".join(map(str, settings)).casefold())
    return _without_values(term) if isinstance(node, exp.Predicate) else term


def _without_values(test: Term) -> Term:
    """Spider takes all that a test compares with for a value, even a column, unless it is a subquery."""
    left, *right = test.args
    if not right or any(part.query for term in right for part in term.walk()):
        return test
    return replace(test, args=(left, Term("value", value=tuple(right))))
