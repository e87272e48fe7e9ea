"""SQL's queries as bound relations: WITH, set operations, and the order in which blocks are read and settled."""

from __future__ import annotations

from dataclasses import replace

from sqlglot import exp

from semql.compiler.binder.queries import combine, define
from semql.compiler.ir.blocks import Block, Plan, Relation
from semql.compiler.ir.bound import JoinStep, Source
from semql.compiler.planner.derived import derived_table
from semql.errors import CompileError, LimitError
from semql.lifter.flattening import merge
from semql.lifter.overrides import settle
from semql.lifter.reading.clauses import RANKING, Clauses
from semql.lifter.reading.number_types import NumberTypes
from semql.lifter.reading.scope import Defined, Scope
from semql.lifter.reading.syntax import Sql, only, refusal
from semql.limits import MAX_EXPANSION
from semql.schema import Schema, Table

_OPERATORS = {exp.Union: "union", exp.Intersect: "intersect", exp.Except: "except"}


class Reader:
    def __init__(self, sql: str, schema: Schema, dialect: str) -> None:
        self.sql, self.schema, self.dialect = sql, schema, dialect
        self.types = NumberTypes(dialect)
        self._definition_names: set[str] = set()
        self._budget = len(sql) + MAX_EXPANSION  # some forms are read twice, and nesting multiplies that
        self._unsettled: dict[Table, Block] = {}  # the derived tables that their one reader may yet merge
        self._merged: set[Table] = set()

    def spend(self, parts: int) -> None:
        self._budget -= parts
        if self._budget < 0:
            raise LimitError(f"Written in SemQL, the query would grow by more than {MAX_EXPANSION:,} parts.")

    def query(self, node: Sql, parent: Scope | None, defined: Defined) -> Relation:
        relation, is_settled = self._read(node, parent, defined)
        return relation if is_settled else settle(relation.first, self.schema)

    def derived(
        self, node: Sql, alias: Sql, parent: Scope | None, defined: Defined, *, is_read_once: bool
    ) -> tuple[Table, Relation]:
        """A subquery in FROM, or a CTE. `alias` may list new names for its columns."""
        relation, is_settled = self._read(node, parent, defined)
        block = relation.first
        if alias and alias.columns:
            if len(alias.columns) != len(block.items):
                raise CompileError(f"{alias.name} names {len(alias.columns)} of {len(block.items)} columns.")
            block.names = {index: column.name for index, column in enumerate(alias.columns)}
        if not is_settled and not is_read_once:
            settle(block, self.schema)
        table = self._table(alias.name if alias and alias.name else "result", relation)
        if not is_settled and is_read_once:
            self._unsettled[table] = block
        return table, relation

    def _read(self, node: Sql, parent: Scope | None, defined: Defined) -> tuple[Relation, bool]:
        """The relation, and whether it is settled. If it is not, it is one block that still means what its SQL says."""
        definitions: dict[Table, Relation] = {}
        if node.args.get("with_"):
            defined = self._with(node, parent, defined, definitions)
        is_settled = True
        if type(node) is exp.Select:
            body: Relation = self._select(node, Scope(parent, defined))
            is_settled = False
        elif type(node) in (exp.Subquery, exp.Paren):
            only(node, ("this", "alias", "with_", *RANKING))
            body, is_settled = self._read(node.this, parent, defined)
        elif type(node) in _OPERATORS:
            body = self._set_operations(node, parent, defined)
        else:
            raise refusal(node)
        if type(node) is not exp.Select and any(map(node.args.get, RANKING)):
            body = self._ranked(node, body if is_settled else settle(body.first, self.schema), Scope(parent, defined))
            is_settled = False
        for table in definitions:
            if table in self._unsettled:
                settle(self._unsettled.pop(table), self.schema)
        kept = {table: relation for table, relation in definitions.items() if table not in self._merged}
        return define(kept, body) if kept else body, is_settled

    def _with(self, node: Sql, parent: Scope | None, defined: Defined, definitions: dict[Table, Relation]) -> Defined:
        clause = node.args["with_"]
        for cte in only(clause, ("expressions", "recursive"))["expressions"]:
            only(cte, ("this", "alias", "materialized"))
            name = cte.alias.casefold()
            if (self.dialect == "sqlite" or clause.recursive) and _uses_of(name, cte.this):
                raise refusal(cte, "A recursive CTE")
            uses = _uses_of(name, node)
            readers = [node, *(other.this for other in clause.expressions)]
            is_read_once = len(uses) == 1 and any(uses[0].parent_select is reader for reader in readers)
            table, relation = self.derived(cte.this, cte.args["alias"], parent, defined, is_read_once=is_read_once)
            definitions[table] = relation
            defined = {**defined, name: table}
        return defined

    def _table(self, name: str, relation: Relation) -> Table:
        """Its name differs from every table's and every other definition's, so that it can move outwards."""
        candidate, number = name, 1
        while candidate.casefold() in self._definition_names or self.schema.find(candidate):
            number += 1
            candidate = f"{name}_{number}"
        self._definition_names.add(candidate.casefold())
        table = derived_table(candidate, relation)
        self.types.note_columns(table.columns, relation)
        return table

    def _select(self, node: Sql, scope: Scope) -> Block:
        block = Clauses(self, scope).read(node)
        if self.dialect != "sqlite" and node.parent:
            self.types.note_items(block)
        for source in [step.source for step in block.plan.joins if step.source.table in self._unsettled]:
            table, inner = source.table, self._unsettled.pop(source.table)
            if merge(block, source, inner):
                self._merged.add(table)
                block.definitions.pop(table, None)
            else:  # its keys are those that the compiler will find in the settled block
                source.table = replace(table, unique=derived_table(table.name, settle(inner, self.schema)).unique)
        block.plan = block.plan._replace(keys=block.per or ())
        return block

    def _ranked(self, node: Sql, relation: Relation, scope: Scope) -> Block:
        """A set operation, or a query in parentheses, under its own ORDER BY or LIMIT."""
        block, source = scope.block, Source(self._table("result", relation))
        block.definitions[source.table] = relation
        block.outer.update(relation.outer)
        block.plan = Plan([JoinStep(source, "inner", [])], [])
        scope.sources[source] = ""
        clauses = Clauses(self, scope)
        clauses.select_all(source)
        for key in node.args["order"].expressions if node.args.get("order") else ():
            key.set("this", _position(key.this, node))
        clauses.ranking(node)
        self.types.note_items(block)
        return block

    def _set_operations(self, node: Sql, parent: Scope | None, defined: Defined) -> Relation:
        """sqlglot groups them from the left, as SQLite does. Elsewhere INTERSECT binds more tightly."""
        steps: list[tuple[str, Sql]] = []
        known: tuple[str, ...] = ("with_", *RANKING)  # of the outermost, whose caller reads them
        while not steps or (type(node) in _OPERATORS and not node.args.get("with_")):
            operator = _OPERATORS[type(node)]
            if not only(node, ("this", "expression", "distinct", *known)).get("distinct"):
                if operator != "union":
                    raise refusal(node, f"{operator.upper()} ALL")
                operator = "union all"
            steps.append((operator, node.expression))
            node, known = node.this, ()
        terms = [("", self.query(node, parent, defined))]
        for operator, operand in reversed(steps):
            right = self.query(operand, parent, defined)
            if operator == "intersect" and self.dialect != "sqlite":
                terms[-1] = terms[-1][0], combine(operator, terms[-1][1], right)
            else:
                terms.append((operator, right))
        relation = terms[0][1]
        for operator, right in terms[1:]:
            relation = combine(operator, relation, right)
        return relation


def _uses_of(name: str, node: Sql) -> list[Sql]:
    return [table for table in node.find_all(exp.Table) if table.name.casefold() == name and not table.db]


def _position(key: Sql, compound: Sql) -> Sql:
    """A sort key of a set operation, as the number of the item that spells it, if one does."""
    for select in compound.find_all(exp.Select, bfs=False):
        if select.parent_select is compound.parent_select and not select.is_star and not _is_in_cte(select, compound):
            for number, item in enumerate(select.expressions, 1):
                is_named = type(key) is exp.Column and not key.table and item.alias_or_name.lower() == key.name.lower()
                if not key.is_int and (is_named or item.unalias() == key):
                    return exp.Literal.number(number)
    return key


def _is_in_cte(select: Sql, compound: Sql) -> bool:
    return select.find_ancestor(exp.CTE) is not compound.find_ancestor(exp.CTE)
