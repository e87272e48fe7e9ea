"""The clauses of one SELECT, as a block that means what its SQL says: `plan.joins` is FROM, and `per` is GROUP BY."""

from __future__ import annotations

from collections.abc import Container
from typing import Protocol

from sqlglot import exp

from semql import tree as t
from semql.compiler.ir import bound as b
from semql.compiler.ir.blocks import Block, Plan, Relation
from semql.compiler.ir.bound import Expr, Field, JoinKind, JoinStep, Source
from semql.compiler.ir.walking import all_of, holds
from semql.errors import CompileError, UnknownNameError
from semql.lifter.reading.expressions import Expressions, Statement
from semql.lifter.reading.reads import TESTED
from semql.lifter.reading.scope import Defined, Outputs, Scope
from semql.lifter.reading.syntax import Sql, bare, only, refusal
from semql.schema import Schema, Table

RANKING = ("order", "limit", "offset")
_CLAUSES = {
    "expressions",
    "from_",
    "joins",
    "where",
    "group",
    "having",
    "distinct",
    "with_",
    "windows",
    "qualify",
    *RANKING,
}
_SIDES: dict[str, JoinKind] = {"": "inner", "LEFT": "left", "RIGHT": "right", "FULL": "full"}


class Tables(Statement, Protocol):
    schema: Schema

    def derived(
        self, node: Sql, alias: Sql, parent: Scope | None, defined: Defined, *, is_read_once: bool
    ) -> tuple[Table, Relation]: ...


class Clauses(Expressions):
    def __init__(self, statement: Tables, scope: Scope) -> None:
        super().__init__(statement, scope)
        self.tables, self.block = statement, scope.block

    def read(self, node: Sql) -> Block:
        parts, block = only(node, _CLAUSES), self.block
        joins = self._from(parts) if parts.get("from_") else []
        self.windows = {window.name.casefold(): window for window in parts.get("windows") or ()}
        self.scope.sees_outputs = Outputs.AFTER_COLUMNS if self.dialect == "duckdb" else Outputs.LAST
        self._items(node)
        self.scope.sees_outputs = Outputs.LAST if self.dialect in ("postgres", "mysql") else Outputs.AFTER_COLUMNS
        if parts.get("where"):
            block.where += self.conjuncts(parts["where"].this)
        self.scope.sees_outputs = Outputs.AFTER_COLUMNS
        if parts.get("group"):
            block.per = self._keys(parts["group"])
        if block.measures or block.has_steps:
            on = [condition for step in joins for condition in step.on or ()]
            if holds([*block.where, *(block.per or ()), *on], b.Measure, b.Over):
                raise CompileError("WHERE, ON and GROUP BY cannot hold an aggregate or a window function.")
        if parts.get("having"):
            block.having = self._having(parts["having"])
        if parts.get("qualify"):
            block.qualify = self._qualify(parts["qualify"])
        self.ranking(node)
        if block.has_steps and self.dialect == "mysql":  # MySQL and MariaDB disagree
            for window in node.find_all(exp.Window):
                if window.parent_select is node:
                    self._check_unambiguous(window)
        if parts.get("distinct"):
            self._distinct(parts["distinct"])
        block.plan = Plan(joins, block.where)
        return block

    def _keys(self, group: Sql) -> list[Expr] | None:
        keys = only(group, ("expressions", "all")).get("expressions")
        if group.args.get("all") and not keys:
            return self._all_keys(group)
        if not keys:
            raise CompileError("GROUP BY lists nothing.")
        return [self._numbered(key) or self.value(key) for key in keys]

    def _all_keys(self, group: Sql) -> list[Expr] | None:
        """GROUP BY ALL."""
        keys = [item for item in self.block.items if holds([item], Field) and not holds([item], b.Measure, b.Over)]
        if any(holds([item], Field) and item not in keys for item in self.block.items):
            raise refusal(group, "GROUP BY ALL, where an item holds both a column and an aggregate,")
        return keys or None

    def _having(self, clause: Sql) -> list[Expr]:
        if self.dialect not in TESTED:
            self._check_unambiguous(clause)
        rules = {"duckdb": Outputs.AFTER_KEYS, "mysql": Outputs.AFTER_KEYS, "postgres": Outputs.LAST}
        self.scope.sees_outputs = rules.get(self.dialect, Outputs.AFTER_COLUMNS)
        tests = self.conjuncts(clause.this)
        self.scope.sees_outputs = Outputs.AFTER_COLUMNS
        if self.block.has_steps and holds(tests, b.Over):
            raise CompileError("HAVING cannot hold a window function.")
        return tests

    def _check_unambiguous(self, clause: Sql) -> None:
        """For a clause in which it is not known whether the engine takes a column or a selected name first."""
        for column in clause.find_all(exp.Column):
            output = None if column.table else self.scope.outputs.get(column.name.casefold())
            if output and not column.find_ancestor(exp.AggFunc) and self.scope.own(column.name) not in (None, output):
                raise refusal(clause, f"{column.name}, which is both a column and a selected name,")

    def _distinct(self, clause: Sql) -> None:
        """DISTINCT ON keeps the first row for each of its keys, by ORDER BY."""
        block, on = self.block, only(clause, ("on",)).get("on")
        if not on:
            block.distinct = True
            return
        keys = tuple(map(self._sorted_value, on.expressions if type(on) is exp.Tuple else [on]))
        order = tuple(key for key in block.order if key.value not in keys)
        if block.qualify or holds([*keys, *(key.value for key in order)], b.Over):
            raise refusal(clause, "DISTINCT ON that depends on a window function")
        block.qualify, block.has_steps = [b.Compare("=", b.Over("row_number", (), keys, order), b.ONE)], True

    def _qualify(self, clause: Sql) -> list[Expr]:
        tests = self.conjuncts(clause.this)
        if all(holds([test], b.Over) for test in tests):
            return tests
        if not holds(tests, b.Over):
            raise refusal(clause, "A QUALIFY that tests no window function")
        return [b.Not(b.Not(all_of(tests)))]  # as one part, or SemQL would make some of the tests before the windows

    def _from(self, parts: dict[str, Sql]) -> list[JoinStep]:
        first, joins = parts["from_"].this, parts.get("joins") or []
        while type(first) is exp.Subquery and type(first.this) in (exp.Table, exp.Subquery) and not first.alias:
            first = only(first, ("this",))["this"]  # FROM (a JOIN b) JOIN c
            joins = [*(first.args.pop("joins", None) or ()), *joins]
        steps = [JoinStep(self._source(first), "inner", [])]
        for join in joins:
            given = only(join, ("this", "on", "using", "side", "kind", "method"))
            if join.kind not in ("", "INNER", "OUTER", "CROSS") or join.method not in ("", "NATURAL"):
                raise refusal(join, "This kind of join")
            before, kind = list(self.scope.sources), _SIDES[join.side]
            if kind in ("right", "full") and self.dialect != "sqlite" and any(map(_is_comma, joins)):
                raise refusal(join, "A right or full join beside a comma join")
            source = self._source(join.this)
            shared = [column.name for column in given.get("using") or ()]
            if join.method:
                shared = [c.name for c in source.table.columns if any(s.table.find(c.name) for s in before)]
            if shared and kind in ("right", "full"):
                raise refusal(join, "USING or NATURAL in a right or full join")
            steps.append(JoinStep(source, kind, [self._shared(name, before, source) for name in shared]))
        for step, join in zip(steps[1:], joins, strict=True):  # SQLite lets an inner join's ON name later tables
            if join.args.get("on") and step.on is not None:
                step.on.extend(self.conjuncts(join.args["on"]))
        return steps

    def _shared(self, name: str, before: list[Source], source: Source) -> Expr:
        left = self.scope.own(name, before)
        if left is None:
            raise UnknownNameError(f"USING names {name}, which the tables before {source.table.name} lack.")
        right = source.named(name)
        self.scope.merged.add(right)
        return b.Compare("=", left, right)

    def _source(self, node: Sql) -> Source:
        alias, scope = node.args.get("alias"), self.scope
        if type(node) is exp.Table and type(node.this) is exp.Identifier and not (alias and alias.columns):
            only(node, ("this", "db", "alias"))
            name, namespace = node.name, node.db or None
            if namespace and self.dialect == "sqlite" and namespace.lower() == "main":
                namespace = None
            table = None if node.db else scope.defined.get(name.casefold())
            table = table or self.tables.schema.table(name, namespace)
        elif type(node) is exp.Subquery:
            name = ""
            table, relation = self.tables.derived(node, alias, scope.parent, scope.defined, is_read_once=True)
            self.block.definitions[table] = relation
            self.block.outer.update(relation.outer)
        else:
            raise refusal(node, "This kind of table")
        source = Source(table, alias.name if alias else None)
        scope.sources[source] = (source.alias or name).casefold()
        return source

    def _items(self, node: Sql) -> None:
        block, scope = self.block, self.scope
        if not node.expressions:
            raise CompileError("SELECT lists nothing.")
        for item in node.expressions:
            if type(item) is exp.Star:
                if not scope.sources or (scope.merged and self.dialect not in ("sqlite", "duckdb")):
                    raise refusal(node, "* without FROM, or beside USING,")
                left_out = scope.merged | self._excluded(item)
                for source in scope.sources:
                    self.select_all(source, left_out)
            elif type(item) is exp.Column and type(item.this) is exp.Star:
                only(item.this, ())
                if not (sources := scope.named(item.table, item.db)):
                    raise scope.unknown("*", item.table)
                for source in sources:
                    self.select_all(source)
            else:
                block.items.append(self._as_shown(self.value(item.this if type(item) is exp.Alias else item)))
                if type(item) is exp.Alias:
                    block.names[len(block.items) - 1] = item.alias
                    scope.outputs.setdefault(item.alias.casefold(), block.items[-1])

    def _excluded(self, star: Sql) -> set[Field]:
        """`* EXCLUDE (a, b)`."""
        fields = [self.value(column) for column in only(star, ("except_",)).get("except_") or ()]
        return {field for field in fields if type(field) is Field}

    def _as_shown(self, value: Expr) -> Expr:
        """MySQL shows a quotient of exact numbers, or their average, with only four more digits."""
        number = self.types.of(value) if self.dialect == "mysql" else None
        if number is None or not number.is_quotient or number.scale is None:
            return value
        return self.types.note(
            b.Call("round", (value, t.Number(str(number.scale)))), number._replace(is_quotient=False)
        )

    def select_all(self, source: Source, left_out: Container[Field] = ()) -> None:
        self.block.stars[len(self.block.items)] = source
        self.block.items += [field for field in source.all_fields() if field not in left_out]

    def _numbered(self, node: Sql) -> Expr | None:
        node = bare(node)
        if not (type(node) is exp.Literal and node.is_int):
            return None
        if not 0 < int(node.this[:9]) <= len(self.block.items):
            raise CompileError(f"There is no selected column number {node.this[:20]}.")
        return self.block.items[int(node.this) - 1]

    def ranking(self, node: Sql) -> None:
        block = self.block
        for key in only(node.args["order"], ("expressions",))["expressions"] if node.args.get("order") else ():
            is_all = type(key.this) is exp.Var and key.name.upper() == "ALL"
            block.order += [
                self.sort_key(key, value) for value in (block.items if is_all else [self._sorted_value(key.this)])
            ]
        block.limit, block.offset = self._count(node.args.get("limit")), self._count(node.args.get("offset"))

    def _sorted_value(self, node: Sql) -> Expr:
        return self._numbered(node) or self._output(bare(node)) or self.value(node)

    def _output(self, node: Sql) -> Expr | None:
        """In ORDER BY, a bare name is first of all the name of a selected item."""
        if type(node) is not exp.Column or node.table:
            return None
        name = node.name.casefold()
        if name in self.scope.outputs or self.dialect == "sqlite":
            return self.scope.outputs.get(name)
        plain = (item for index, item in enumerate(self.block.items) if index not in self.block.names)
        return next((item for item in plain if type(item) is Field and item.column.name.casefold() == name), None)

    def _count(self, clause: Sql) -> int | None:
        if clause is None:
            return None
        options = clause.args.get("limit_options")
        if options:
            only(options, ("rows",))
        parts = only(clause, ("expression", "count", "direction", "limit_options"))
        number = bare(parts.get("expression") or parts.get("count") or exp.Literal.number(1))
        if type(number) is exp.Neg and number.is_int and self.dialect == "sqlite" and number.to_py():
            return None
        if not (type(number) is exp.Literal and number.is_int and len(number.this) < 19):
            raise refusal(clause, "A count of rows that is no plain number")
        return int(number.this)


def _is_comma(join: Sql) -> bool:
    return not any(map(join.args.get, ("on", "using", "side", "kind", "method")))
